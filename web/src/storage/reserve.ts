// Gentle deals found while idle, so that "New deal" never waits.

import { type Level, viewShape } from "../engine/bundled";
import type { Opening } from "../engine/types";
import { transact } from "./vault";

// An opening holds a view, so those that another release made are passed over, and tidied away.
const pile = (variant: string, level: Level): string => `${viewShape}/${variant}/${level}/`;

/** No two callers get the same deal, whichever tabs they are in. */
export function takeReserved(variant: string, level: Level): Promise<Opening | null> {
  return transact(async (shelves) => {
    const [first] = await shelves.entries("reserve", pile(variant, level));
    if (!first) return null;
    shelves.delete("reserve", first[0]);
    return first[1] as unknown as Opening;
  });
}

export function reserve(level: Level, opening: Opening): Promise<void> {
  const key = `${pile(opening.variant, level)}${opening.number}`;
  return transact((shelves) => shelves.put("reserve", key, { ...opening }));
}

export async function countReserved(variant: string, level: Level): Promise<number> {
  return (await transact((shelves) => shelves.keys("reserve", pile(variant, level)))).length;
}

type Starter = Pick<Opening, "variant" | "number">;

const markOf = ({ variant, number }: Starter): string => `starter/${variant}/${number}`;

export async function countUnclaimed(starters: Starter[]): Promise<number> {
  const claimed = await transact((shelves) => shelves.keys("marks", "starter/"));
  return starters.filter((starter) => !claimed.includes(markOf(starter))).length;
}

/** True the first time only: a deal that came with the app is dealt once. */
export function claimStarter(starter: Starter): Promise<boolean> {
  const key = markOf(starter);
  return transact(async (shelves) => {
    if (await shelves.get("marks", key)) return false;
    await shelves.put("marks", key, true);
    return true;
  });
}
