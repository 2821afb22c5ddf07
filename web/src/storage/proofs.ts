// What the coach has proved. It is kept by deal, so every attempt and every review shares it.

import type { Proofs } from "../engine/types";
import type { Database } from "./database";
import { dealKey } from "./keys";

type Deal = Parameters<typeof dealKey>[0];

export async function loadProofs(db: Database, deal: Deal): Promise<Proofs> {
  const kept = await db.transact((tx) => tx.get("proofs", dealKey(deal)));
  return { wins: kept?.wins ?? [], losses: kept?.losses ?? [] };
}

export function saveProofs(db: Database, deal: Deal, { wins, losses }: Proofs): Promise<void> {
  return db.transact((tx) => tx.put("proofs", dealKey(deal), { wins, losses }));
}
