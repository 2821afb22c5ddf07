import type { GameRef } from "../../engine/types";
import { coach as say } from "../../messages/coach";
import type { PlayServices } from "../../play/services";
import { markConsulted } from "../../storage/games";

/** A deal's winning log: the one that came with it, or else one that the coach finds. */
export async function solutionOf(
  { engine, db }: PlayServices,
  { variant, deck, solution }: { variant: string; deck: string; solution?: string | null },
  until: AbortSignal,
): Promise<GameRef> {
  const game = { variant, deck, log: "" };
  const log = solution ?? (await engine.ask("outlook", { game, proofs: [] }, until)).proof;
  if (!log) throw new Error(say.noSolution);
  await markConsulted(db, variant, deck);
  return { ...game, log };
}
