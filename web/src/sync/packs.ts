import * as v from "valibot";
import { transact } from "../storage/database";
import { day, type Pack, variant } from "../storage/records";
import { instant, isRefused, request } from "./api";

const deal = v.object({
  variant,
  deck: v.pipe(v.string(), v.regex(/^\w\w( \w\w)+$/)),
  par: v.pipe(v.number(), v.minValue(0)),
});

const packOf = (date: string) =>
  v.object({
    date: v.pipe(day, v.value(date)),
    closes_at: instant,
    deals: v.pipe(v.array(deal), v.nonEmpty()),
  });

export const savedPack = (date: string): Promise<Pack | null> =>
  transact((tx) => tx.get("packs", date));

/** Downloads a pack and saves it. Null if the server has none for that date. */
export async function fetchPack(date: string): Promise<Pack | null> {
  try {
    const { closes_at, deals } = await request(`/daily/${date}`, packOf(date));
    const pack = { date, closesAt: closes_at, deals };
    await transact((tx) => tx.put("packs", date, pack));
    return pack;
  } catch (error) {
    if (isRefused(error, "no_such_deal")) return null;
    throw error;
  }
}

/** Makes sure that the device has these dates' packs, as far as the server does. Newest first. */
export async function fetchPacks(dates: string[]): Promise<void> {
  const saved = await Promise.all(dates.map(savedPack));
  await replaceIfRedealt(saved.filter((pack) => pack !== null));
  for (const [n, date] of dates.entries()) if (!saved[n]) await fetchPack(date);
}

/**
 * A server that has lost its database, or gone back to a backup, deals the days it lacks afresh.
 * Those are always the latest, so the newest saved pack shows whether that has happened.
 */
async function replaceIfRedealt([newest, ...older]: Pack[]): Promise<void> {
  if (!newest) return;
  const check = await request(`/daily/${newest.date}`, packOf(newest.date)).catch((error) => {
    if (!isRefused(error, "no_such_deal")) throw error;
  });
  if (check?.deals[0]?.deck === newest.deals[0]?.deck) return;
  // The newest is saved last, so that an interrupted download is taken up again.
  for (const { date } of [...older, newest]) await fetchPack(date);
}
