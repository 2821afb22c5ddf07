// Stars depend on par, and old packs are pruned. So each day's pars are kept apart, for good.

import type { Database } from "../storage/database";
import type { Transaction } from "../storage/transaction";
import { downloadPack, parsOf, savedPack } from "./packs";

/** By date, then variant, for the dates that start with `prefix`. */
export async function readPars(tx: Transaction, prefix: string) {
  const pars = new Map(await tx.entries("pars", prefix));
  for (const pack of await tx.all("packs", prefix)) pars.set(pack.date, parsOf(pack));
  return pars;
}

/** The first release did not keep them, so its wins and its backups come without. */
export async function fetchMissingPars(db: Database): Promise<void> {
  const missing = await db.transact(async (tx) => {
    const dates = new Set((await tx.keys("wins")).map((key) => key.slice(0, key.indexOf("/"))));
    for (const date of await tx.keys("pars")) dates.delete(date);
    return dates;
  });
  for (const date of missing) {
    const pack = (await savedPack(db, date)) ?? (await downloadPack(date));
    await db.transact((tx) => tx.put("pars", date, pack ? parsOf(pack) : {}));
  }
}
