import { expect, onTestFinished, test, vi } from "vitest";
import { reminderFile } from "../../web/src/screens/daily/reminder";

test("the reminder comes daily by the local clock, in lines that calendars accept", () => {
  vi.stubEnv("TZ", "Pacific/Auckland");
  onTestFinished(() => void vi.unstubAllEnvs());
  const site = `https://${"long.".repeat(30)}example`;
  // 19:47 there, on the eve of summer time.
  const file = reminderFile(new URL(site), new Date("2026-09-26T07:47:10Z"));
  expect(file.split("\r\n").filter((line) => line.length > 75 || line.includes("\n"))).toEqual([]);
  expect(file.replaceAll("\r\n ", "").split("\r\n")).toEqual(
    expect.arrayContaining([
      "DTSTAMP:20260926T074710Z",
      "DTSTART:20260927T193000",
      "RRULE:FREQ=DAILY",
      `URL:${site}/daily`,
    ]),
  );
});
