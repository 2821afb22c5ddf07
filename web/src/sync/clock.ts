// The server's time, as near as the device can tell. It chooses what to show and to fetch;
// whether a result is in time is for the server alone to say.

import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { transact } from "../storage/database";
import { day } from "../storage/records";
import { instant, request } from "./api";
import { dayOf } from "./days";

let skew = 0;

export const now = (): number => Date.now() + skew;

const date = signal(dayOf(now()));
export const today: ReadonlySignal<string> = date;

export function checkDay(): void {
  date.value = dayOf(now());
}

/** Applies what was learnt of the device's clock when the server last answered. */
export async function loadClock(): Promise<void> {
  skew = (await transact((tx) => tx.get("server", "about")))?.skew ?? 0;
  checkDay();
}

const about = v.object({
  now: instant,
  contact: v.nullable(v.string()),
  open_dates: v.optional(v.array(day)),
});

/** Asks the server for its time and contact address, and keeps both for use offline. */
export async function fetchAbout(): Promise<v.InferOutput<typeof about>> {
  const reply = await request("/about", about);
  // Measured on arrival, so that our midnight never comes before the server's.
  const learnt = { contact: reply.contact, skew: reply.now - Date.now() };
  await transact((tx) => tx.put("server", "about", learnt));
  await loadClock();
  return reply;
}
