// What the rest of the app needs from the server. All of it works, or fails with a message, offline.

import { transact } from "../storage/database";
import { fetchAbout, loadClock, now } from "./clock";
import { isDay } from "./days";
import { fetchPack, savedPack } from "./packs";

export { fetchReplay } from "./leaderboards";
export { startSync } from "./scheduler";

/** From the saved pack, or else from the server. Null if neither has it. */
export async function dailyDeal(
  date: string,
  variant: string,
): Promise<{ deck: string; par: number; closed: boolean } | null> {
  if (!isDay(date)) return null;
  const pack = (await savedPack(date)) ?? (await fetchPack(date).catch(() => null));
  const deal = pack?.deals.find((deal) => deal.variant === variant);
  if (!pack || !deal) return null;
  await loadClock();
  return { deck: deal.deck, par: deal.par, closed: now() >= pack.closesAt };
}

/** Where the operator wants to hear of problems, if anywhere. */
export async function contactAddress(): Promise<string | null> {
  const saved = await transact((tx) => tx.get("server", "about"));
  return (saved ?? (await fetchAbout().catch(() => null)))?.contact ?? null;
}
