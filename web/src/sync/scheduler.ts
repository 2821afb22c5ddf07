// When to talk to the server. The page does it itself: few browsers have Background Sync.

import { type ReadonlySignal, signal } from "@preact/signals";
import { onChange, transact } from "../storage/database";
import { prune } from "../storage/prune";
import { isRefused, Refused, Unreachable } from "./api";
import { checkDay, fetchAbout, loadClock, now, today } from "./clock";
import { DAY, openDays } from "./days";
import { sendOutbox } from "./outbox";
import { fetchPacks, savedPack } from "./packs";
import { fetchServerResults } from "./serverResults";

const FIRST_RETRY = 1000;
const LONGEST_RETRY = 60_000;
/** A server that has just started makes today's pack within seconds, and missed days after that. */
const LONGEST_WAIT_FOR_TODAY = 4000;
const WAIT_FOR_MISSED_DAYS = 600_000;
/** Spreads everyone's requests for the new pack. */
const MIDNIGHT_SPREAD = 10_000;

export type Connection = "unknown" | "connected" | "unreachable";

const state = signal<Connection>("unknown");
export const connection: ReadonlySignal<Connection> = state;

let timer: ReturnType<typeof setTimeout> | undefined;
let running = false;
let wanted = false;
let failures = 0;
let stop: (() => void) | undefined;

/** Syncs now, on resume, on reconnecting, after a win and at midnight UTC. Returns a way to stop. */
export function startSync(): () => void {
  if (stop) return stop;
  const onResume = () => document.visibilityState === "visible" && syncNow();
  document.addEventListener("visibilitychange", onResume);
  addEventListener("online", syncNow);
  const stopListening = onChange((changes) => {
    const toSend = changes.some(
      ({ store, key, deleted }) => (store === "outbox" && !deleted) || key === "postResults",
    );
    if (toSend) syncNow();
  });
  stop = () => {
    document.removeEventListener("visibilitychange", onResume);
    removeEventListener("online", syncNow);
    stopListening();
    clearTimeout(timer);
    stop = undefined;
  };
  void loadClock().then(syncNow).then(prune);
  return stop;
}

/** Syncs without waiting out the backoff. A `Retry-After` still holds. */
export function syncNow(): void {
  failures = 0;
  void run();
}

async function run(): Promise<void> {
  checkDay();
  wanted = running;
  if (running || !stop) return;
  clearTimeout(timer);
  running = true;
  let wait = LONGEST_RETRY;
  try {
    wait = (await pauseLeft()) || (await syncOnce());
  } finally {
    running = false;
    const midnight = DAY - (now() % DAY) + Math.random() * MIDNIGHT_SPREAD;
    timer = setTimeout(run, wanted ? 0 : Math.min(wait, midnight));
  }
}

/** Returns the time until the next sync is needed. */
async function syncOnce(): Promise<number> {
  try {
    const { open_dates } = await fetchAbout();
    state.value = "connected";
    const dates = openDays(today.peek());
    const published = dates.filter((date) => open_dates?.includes(date) ?? true);
    await eachOf(sendOutbox, () => fetchPacks(published), fetchServerResults);
    if (!(await savedPack(today.peek()))) return backOff(LONGEST_WAIT_FOR_TODAY);
    failures = 0;
    return published.length < dates.length ? WAIT_FOR_MISSED_DAYS : DAY;
  } catch (error) {
    if (error instanceof Refused) return backOff(LONGEST_RETRY);
    if (!(error instanceof Unreachable)) throw error;
    state.value = "unreachable";
    const pause = { from: Date.now(), until: Date.now() + error.pause };
    if (error.pause) await transact((tx) => tx.put("pauses", "server", pause));
    return error.pause + backOff(LONGEST_RETRY);
  }
}

/** Runs every step even if one fails, unless the server sends `Retry-After`; then throws the failure. */
async function eachOf(...steps: (() => Promise<void>)[]): Promise<void> {
  const errors = [];
  for (const step of steps) {
    try {
      await step();
    } catch (error) {
      if (error instanceof Unreachable && error.pause) throw error;
      if (!isRefused(error, "banned", "erased")) errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

function backOff(longest: number): number {
  const wait = Math.min(FIRST_RETRY * 2 ** failures++, longest);
  return wait * (0.5 + Math.random() / 2);
}

/** A pause is stored, so that it binds every tab and outlasts a restart. */
async function pauseLeft(): Promise<number> {
  const pause = await transact((tx) => tx.get("pauses", "server"));
  // One that has not begun is from before the clock was put back, and might last for years.
  if (!pause || Date.now() < pause.from || Date.now() >= pause.until) return 0;
  if (state.peek() === "unknown") state.value = "unreachable";
  return pause.until - Date.now() + Math.random() * FIRST_RETRY;
}
