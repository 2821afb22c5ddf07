// When to talk to the server. The page does it itself: few browsers have Background Sync.

import { computed, signal } from "@preact/signals";
import { prune } from "../storage/prune";
import type { Sync } from ".";
import { checkBan } from "./account";
import { isRefused, type Outage, outageOf, Refused, Unreachable } from "./api";
import { sendChosenName } from "./chosenName";
import { claimWins } from "./claims";
import { DAY, openDays } from "./days";
import { sendOutbox } from "./outbox";
import { fetchPacks, savedPack } from "./packs";
import { fetchMissingPars } from "./pars";
import { fetchServerResults } from "./serverResults";

const FIRST_RETRY = 1000;
const LONGEST_RETRY = 60_000;
/** A server that has just started makes today's pack within seconds, and missed days after that. */
const LONGEST_WAIT_FOR_TODAY = 4000;
const WAIT_FOR_MISSED_DAYS = 600_000;
/** Spreads everyone's requests for the new pack. */
const MIDNIGHT_SPREAD = 10_000;

export type Connection = "unknown" | "connected" | Outage;

export class SyncScheduler {
  readonly connection = signal<Connection>("unknown");
  readonly outage = computed<Outage | null>(() => {
    const now = this.connection.value;
    return now === "unreachable" || now === "failing" ? now : null;
  });
  private timer: ReturnType<typeof setTimeout> | undefined;
  private started = false;
  private running = false;
  private wanted = false;
  private failures = 0;
  private readonly unanswered = new Map<string, number>();

  constructor(private readonly parts: Sync) {}

  /** Syncs now, on resume, on reconnecting, after a win and at midnight UTC. */
  start(): void {
    if (this.started) return;
    this.started = true;
    const onResume = () => document.visibilityState === "visible" && this.syncNow();
    document.addEventListener("visibilitychange", onResume);
    addEventListener("online", () => this.syncNow());
    this.parts.db.onChange((changes) => {
      const toSend = changes.some(
        ({ store, key, deleted }) => (store === "outbox" && !deleted) || key === "postResults",
      );
      if (toSend) this.syncNow();
    });
    void this.parts.clock
      .load()
      .then(() => this.syncNow())
      .then(() => prune(this.parts.db));
  }

  /** Syncs without waiting out the backoff. A `Retry-After` still holds. */
  syncNow(): void {
    this.failures = 0;
    void this.run();
  }

  private async run(): Promise<void> {
    this.parts.clock.checkDay();
    this.wanted = this.running;
    if (this.running || !this.started) return;
    clearTimeout(this.timer);
    this.running = true;
    let wait = LONGEST_RETRY;
    try {
      wait = (await this.pauseLeft()) || (await this.syncOnce());
    } finally {
      this.running = false;
      const midnight = DAY - (this.parts.clock.now() % DAY) + Math.random() * MIDNIGHT_SPREAD;
      this.timer = setTimeout(() => this.run(), this.wanted ? 0 : Math.min(wait, midnight));
    }
  }

  /** Returns the time until the next sync is needed. */
  private async syncOnce(): Promise<number> {
    try {
      const { open_dates } = await this.parts.clock.fetchAbout();
      this.connection.value = "connected";
      const dates = openDays(this.parts.clock.today.peek());
      const published = dates.filter((date) => open_dates?.includes(date) ?? true);
      let sendAgain = false;
      await eachOf(
        () => checkBan(this.parts),
        () => sendChosenName(this.parts),
        () => claimWins(this.parts),
        () => sendOutbox(this.parts, this.unanswered),
        () => fetchPacks(this.parts.db, published),
        async () => {
          sendAgain = await fetchServerResults(this.parts);
        },
        () => fetchMissingPars(this.parts.db),
      );
      if (sendAgain) return this.backOff(LONGEST_RETRY);
      if (!(await savedPack(this.parts.db, this.parts.clock.today.peek())))
        return this.backOff(LONGEST_WAIT_FOR_TODAY);
      this.failures = 0;
      return published.length < dates.length ? WAIT_FOR_MISSED_DAYS : DAY;
    } catch (error) {
      if (error instanceof Refused) return this.backOff(LONGEST_RETRY);
      if (!(error instanceof Unreachable)) throw error;
      this.connection.value = outageOf(error);
      const pause = { from: Date.now(), until: Date.now() + error.pause };
      if (error.pause) await this.parts.db.transact((tx) => tx.put("pauses", "server", pause));
      return error.pause + this.backOff(LONGEST_RETRY);
    }
  }

  private backOff(longest: number): number {
    const wait = Math.min(FIRST_RETRY * 2 ** this.failures++, longest);
    return wait * (0.5 + Math.random() / 2);
  }

  /** A pause is stored, so that it binds every tab and outlasts a restart. */
  private async pauseLeft(): Promise<number> {
    const pause = await this.parts.db.transact((tx) => tx.get("pauses", "server"));
    // One that has not begun is from before the clock was put back, and might last for years.
    if (!pause || Date.now() < pause.from || Date.now() >= pause.until) return 0;
    if (this.connection.peek() === "unknown") this.connection.value = "failing";
    return pause.until - Date.now() + Math.random() * FIRST_RETRY;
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
