// Pack dates are UTC days, written 2026-12-25. No time zone or summer time touches them.

import * as v from "valibot";
import { day } from "../storage/records";

export const DAY = 86_400_000;
export const DAYS_OPEN = 8;

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const startOf = (date: string): number => Date.parse(`${date}T00:00:00Z`);

export const addDays = (date: string, days: number): string => dayOf(startOf(date) + days * DAY);

export const mondayOf = (date: string): string =>
  addDays(date, -((new Date(startOf(date)).getUTCDay() + 6) % 7));

export const isDay = (text: string): boolean => v.is(day, text);

export const closingTime = (date: string): number => startOf(date) + DAYS_OPEN * DAY;

export const isClosed = (date: string, today: string): boolean =>
  closingTime(date) <= startOf(today);

/** The dates that still take results, today first. */
export const openDays = (today: string): string[] =>
  Array.from({ length: DAYS_OPEN }, (_, back) => addDays(today, -back));

export interface Streak {
  current: number;
  best: number;
}

/** A streak is alive while it ends today or yesterday. */
export function streakOf(daysWon: Iterable<string>, today: string): Streak {
  const streak = { current: 0, best: 0 };
  let run = 0;
  let previous = "";
  for (const date of [...new Set(daysWon)].sort()) {
    run = addDays(date, -1) === previous ? run + 1 : 1;
    previous = date;
    streak.best = Math.max(streak.best, run);
  }
  // A date after today is a real pack, so it is the device's clock that is behind.
  if (previous >= addDays(today, -1)) streak.current = run;
  return streak;
}
