// What the rest of the app needs from the server. All of it works, or fails kindly, offline.

import { transact } from "../storage/vault";
import { greetServer, loadClock, now } from "./clock";
import { isDay } from "./days";
import { fetchPack, savedPack } from "./packs";

export { fetchReplay } from "./boards";
export { startSync } from "./rounds";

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
  const saved = await transact((shelves) => shelves.get("server", "about"));
  return (saved ?? (await greetServer().catch(() => null)))?.contact ?? null;
}
