// New deals. A few Gentle ones wait ready for each variant and level, so that nobody waits for one.

import { type Level, starters } from "../engine/bundled";
import { ask } from "../engine/client";
import type { Opening } from "../engine/types";
import {
  cacheDeal,
  claimStarter,
  countCachedDeals,
  countUnclaimed,
  takeCachedDeal,
} from "../storage/dealCache";
import { CHOICES } from "../storage/settings";

const KEPT_READY = 2;
const IDLE_AFTER = 2000;

/** Any deal number. */
const randomNumber = (): number => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) >>> 1 || 1;

export function classicDeal(variant: string, number = randomNumber()): Promise<Opening> {
  return ask("deal", { variant, number });
}

export async function gentleDeal(variant: string, level: Level): Promise<Opening> {
  const ready = (await takeCachedDeal(variant, level)) ?? (await takeStarter(variant, level));
  return ready ?? ask("gentle", { variant, level, seed: randomNumber() });
}

const startersOf = async (variant: string, level: Level): Promise<Opening[]> =>
  (await starters(variant).catch(() => null))?.[level] ?? [];

async function takeStarter(variant: string, level: Level): Promise<Opening | null> {
  for (const opening of await startersOf(variant, level)) {
    if (await claimStarter(opening)) return opening;
  }
  return null;
}

/** Starters are not copied into the cache: a deal asked for during the copy would miss one. */
async function countReady(variant: string, level: Level): Promise<number> {
  const unclaimed = await countUnclaimed(await startersOf(variant, level));
  return unclaimed + (await countCachedDeals(variant, level));
}

const lowOnDeals = new Set<string>();
let refilling: AbortController | null = null;

/** Refill a variant's deal cache when the app is idle. */
export function refillSoon(variant: string): void {
  lowOnDeals.add(variant);
  setTimeout(refill, IDLE_AFTER);
}

async function refill(): Promise<void> {
  if (refilling || document.hidden) return;
  refilling = new AbortController();
  const { signal } = refilling;
  try {
    for (const variant of lowOnDeals) {
      for (const level of CHOICES.level) {
        // Bounded, for storage that keeps nothing would otherwise never fill.
        for (let ready = await countReady(variant, level); ready < KEPT_READY; ready++) {
          const seed = randomNumber();
          await cacheDeal(level, await ask("gentle", { variant, level, seed }, signal));
        }
      }
      lowOnDeals.delete(variant);
    }
  } catch {
    // The page was hidden, or there is no engine. What is still low is tried again later.
  } finally {
    refilling = null;
  }
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) refilling?.abort();
  else if (lowOnDeals.size) setTimeout(refill, IDLE_AFTER);
});
