// New deals. A few Gentle ones wait ready for each variant and level, so that nobody waits for one.

import { type Level, starters } from "../engine/bundled";
import { ask } from "../engine/client";
import type { Opening } from "../engine/types";
import { claimStarter, countReserved, reserve, takeReserved } from "../storage/reserve";
import { CHOICES } from "../storage/settings";

const KEPT_READY = 2;
const IDLE_AFTER = 2000;

/** Any deal number. */
const randomNumber = (): number => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) >>> 1 || 1;

export function classicDeal(variant: string, number = randomNumber()): Promise<Opening> {
  return ask("deal", { variant, number });
}

export async function gentleDeal(variant: string, level: Level): Promise<Opening> {
  const ready = (await takeReserved(variant, level)) ?? (await takeStarter(variant, level));
  return ready ?? ask("gentle", { variant, level, seed: randomNumber() });
}

async function takeStarter(variant: string, level: Level): Promise<Opening | null> {
  const bundled = await starters(variant).catch(() => null);
  for (const opening of bundled?.[level] ?? []) {
    if (await claimStarter(variant, opening.number ?? 0)) return opening;
  }
  return null;
}

const lowOnDeals = new Set<string>();
let refilling: AbortController | null = null;

/** Top up a variant's reserve in a quiet moment. */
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
        for (let ready = await countReserved(variant, level); ready < KEPT_READY; ready++) {
          const starter = await takeStarter(variant, level);
          const search = () => ask("gentle", { variant, level, seed: randomNumber() }, signal);
          await reserve(level, starter ?? (await search()));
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
