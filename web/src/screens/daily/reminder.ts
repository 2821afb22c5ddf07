// A daily event for the player's own calendar, as an iCalendar file (RFC 5545).

import { daily } from "../../messages/daily";

const say = daily.reminder;

/** The time of day of `now`, back to the half hour, on the next day. */
export function firstReminder(now: Date): Date {
  const minutes = now.getMinutes() < 30 ? 0 : 30;
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1, now.getHours(), minutes);
}

export function reminderFile(site: URL, now: Date): string {
  const start = firstReminder(now);
  const address = new URL("/daily", site).href;
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Sevenfold//Daily reminder//EN",
    "BEGIN:VEVENT",
    // Always the same, so that adding it again moves the event and makes no second one.
    `UID:daily-reminder@${site.host}`,
    `DTSTAMP:${stamp(now.getTime())}Z`,
    // With no zone it keeps to the local clock, through summer time and travel.
    `DTSTART:${stamp(start.getTime() - start.getTimezoneOffset() * 60_000)}`,
    "DURATION:PT15M",
    "RRULE:FREQ=DAILY",
    "TRANSP:TRANSPARENT",
    `SUMMARY:${say.event}`,
    `DESCRIPTION:${address}`,
    `URL:${address}`,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${say.event}`,
    "TRIGGER:PT0S",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${fold(line)}\r\n`).join("");
}

const stamp = (time: number): string => new Date(time).toISOString().replace(/[-:]|\..*/g, "");

/** A line holds 75 bytes, and goes on in the next after a space. These are all ASCII. */
const fold = (line: string): string => line.replace(/.{74}(?=.)/g, "$&\r\n ");
