// New deals. A few Gentle ones wait ready for each variant and level, so that nobody waits for one.

import { type Level, starters } from "../engine/bundled";
import type { EngineClient } from "../engine/client";
import { NoAnswer } from "../engine/transport";
import type { Opening } from "../engine/types";
import type { Database } from "../storage/database";
import {
  cacheDeal,
  claimStarter,
  countCachedDeals,
  countClaimed,
  type ReadyDeal,
  takeCachedDeal,
} from "../storage/dealCache";
import { CHOICES } from "../storage/settings";

const READY_WITHOUT_STARTERS = 4;
/** The most starters that a level has. It ends a refill whose deals are not being kept. */
const MOST_ROUNDS = 16;
const SEEDS_ON_SERVICE = 12;
const IDLE_AFTER = 2000;

/** Any deal number. */
const randomNumber = (): number => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) >>> 1 || 1;

const startersOf = async (variant: string, level: Level): Promise<Opening[]> =>
  (await starters(variant).catch(() => null))?.[level] ?? [];

export class Dealer {
  private readonly lowOnDeals = new Set<string>();
  private refilling: AbortController | null = null;

  constructor(
    private readonly db: Database,
    private readonly engine: EngineClient,
  ) {}

  /** Stop refilling while the page is hidden, and go on when it shows. */
  start(): void {
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.refilling?.abort();
      else if (this.lowOnDeals.size) setTimeout(() => this.refill(), IDLE_AFTER);
    });
  }

  classicDeal(variant: string, number: number | string = randomNumber()): Promise<Opening> {
    return this.engine.ask("deal", { variant, number });
  }

  async gentleDeal(variant: string, level: Level): Promise<ReadyDeal> {
    const ready =
      (await takeCachedDeal(this.db, variant, level)) ?? (await this.takeStarter(variant, level));
    if (ready) return ready;
    // The player is waiting, so this search shares the engine with no other.
    this.refilling?.abort();
    for (let tries = 1; ; tries++) {
      try {
        return await this.engine.ask("gentle", { variant, level, seed: randomNumber() });
      } catch (fault) {
        // The service gives up on a long search, and another seed may be quicker.
        const { cause } = fault as Error;
        const isDeclined = cause instanceof NoAnswer && cause.reason === "declined";
        if (!isDeclined || tries === SEEDS_ON_SERVICE) throw fault;
      }
    }
  }

  /** Refill a variant's deal cache when the app is idle. */
  refillSoon(variant: string): void {
    this.lowOnDeals.add(variant);
    setTimeout(() => this.refill(), IDLE_AFTER);
  }

  private async takeStarter(variant: string, level: Level): Promise<Opening | null> {
    const starters = await startersOf(variant, level);
    // From any of them on, so that not every visitor begins with the same deal.
    const first = randomNumber() % starters.length;
    for (const opening of [...starters.slice(first), ...starters.slice(0, first)]) {
      if (await claimStarter(this.db, opening)) return opening;
    }
    return null;
  }

  /**
   * As many are kept ready as there are starters, so one is made for each that is taken.
   * Starters are not copied into the cache: a deal asked for during the copy would miss one.
   */
  private async countWanted(variant: string, level: Level): Promise<number> {
    const starters = await startersOf(variant, level);
    const taken = starters.length ? await countClaimed(this.db, starters) : READY_WITHOUT_STARTERS;
    return taken - (await countCachedDeals(this.db, variant, level));
  }

  private async refill(): Promise<void> {
    if (this.refilling || document.hidden) return;
    this.refilling = new AbortController();
    const { signal } = this.refilling;
    try {
      // The device alone fills its cache.
      await this.engine.start();
      for (const variant of this.lowOnDeals) {
        // First, so that a deal taken meanwhile brings the variant round again.
        this.lowOnDeals.delete(variant);
        await this.fill(variant, signal).catch((fault) => {
          this.lowOnDeals.add(variant);
          throw fault;
        });
      }
    } catch {
      // The page was hidden, or there is no engine. What is still low is tried again later.
    } finally {
      this.refilling = null;
    }
  }

  private async fill(variant: string, until: AbortSignal): Promise<void> {
    const levels = new Set(CHOICES.level);
    // By turns, so that no level waits for another to be full.
    for (let round = 0; round < MOST_ROUNDS; round++) {
      for (const level of levels) {
        if ((await this.countWanted(variant, level)) <= 0) {
          levels.delete(level);
          continue;
        }
        try {
          const args = { variant, level, seed: randomNumber() };
          await cacheDeal(this.db, level, await this.engine.ask("gentle", args, until));
        } catch (fault) {
          if (until.aborted || this.engine.state.peek().phase !== "ready") throw fault;
          // The engine found no deal of this level, which must not starve the others.
          levels.delete(level);
        }
      }
    }
  }
}
