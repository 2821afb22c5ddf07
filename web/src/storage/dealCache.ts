// Gentle deals found while idle, so that "New deal" never waits.

import { type Level, viewShape } from "../engine/bundled";
import type { Opening, View } from "../engine/types";
import type { Database } from "./database";
import { mark } from "./merge";
import type { Transaction } from "./transaction";

/** The name that the store has in every database already made. */
const DEAL_CACHE = "reserve";

const prefixOf = (variant: string, level: Level): string => `${variant}/${level}/`;

/** A deal that another release made has no view, as its own might no longer fit. */
export type ReadyDeal = Omit<Opening, "view"> & { view: View | null };

/** No two callers get the same deal, whichever tabs they are in. */
export function takeCachedDeal(
  db: Database,
  variant: string,
  level: Level,
): Promise<ReadyDeal | null> {
  return db.transact(async (tx) => {
    const [first] = await tx.entries(DEAL_CACHE, prefixOf(variant, level));
    if (!first) return null;
    tx.delete(DEAL_CACHE, first[0]);
    const { shape, view, ...deal } = first[1] as unknown as Opening & { shape: string };
    return { ...deal, view: shape === viewShape ? view : null };
  });
}

export function cacheDeal(db: Database, level: Level, opening: Opening): Promise<void> {
  const key = `${prefixOf(opening.variant, level)}${opening.code}`;
  return db.transact((tx) => tx.put(DEAL_CACHE, key, { ...opening, shape: viewShape }));
}

export async function countCachedDeals(
  db: Database,
  variant: string,
  level: Level,
): Promise<number> {
  return (await db.transact((tx) => tx.keys(DEAL_CACHE, prefixOf(variant, level)))).length;
}

/** Before 0.3.0 a key began with a view's shape. Those deals look stacked, and are never dealt. */
export async function pruneDealCache(tx: Transaction): Promise<void> {
  for (const key of await tx.keys(DEAL_CACHE)) {
    if (key.split("/").length > 3) tx.delete(DEAL_CACHE, key);
  }
}

type Starter = Pick<Opening, "variant" | "code">;

const markOf = ({ variant, code }: Starter): string => `starter/${variant}/${code}`;

export async function countClaimed(db: Database, starters: Starter[]): Promise<number> {
  const claimed = await db.transact((tx) => tx.keys("marks", "starter/"));
  return starters.filter((starter) => claimed.includes(markOf(starter))).length;
}

/** True the first time only: a deal that came with the app is dealt once. */
export function claimStarter(db: Database, starter: Starter): Promise<boolean> {
  const key = markOf(starter);
  return db.transact(async (tx) => {
    if (await tx.get("marks", key)) return false;
    await mark(tx, key);
    return true;
  });
}
