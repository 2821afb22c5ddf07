import type { GameRef } from "../engine/types";
import { coach as say } from "../messages/coach";
import { markConsulted } from "../storage/games";
import { askCoach, type CoachedGame } from "./askCoach";
import type { PlayServices } from "./services";

type SolvedGame = CoachedGame & { date: string | null };

/** A deal's winning log: the one that set par or came with it, or else one that the coach finds. */
export async function solutionOf(
  services: PlayServices,
  game: SolvedGame,
  until: AbortSignal,
): Promise<GameRef> {
  const { variant, deck } = game;
  let log = game.solution ?? (await lineThatSetPar(services, game));
  if (!log) {
    const { proof, hopeless } = await askCoach(services, "solution", game, until);
    if (!proof) throw new Error(hopeless ? say.hopeless : say.noSolution);
    log = proof;
  }
  await markConsulted(services.db, variant, deck);
  return { variant, deck, log };
}

async function lineThatSetPar(services: PlayServices, { variant, deck, date }: SolvedGame) {
  const log = date && (await (await services.loadSync()).dailySolution(date, variant));
  if (!log) return null;
  // A server that has lost its database deals the day anew.
  const { status } = await services.engine.ask("verify", { game: { variant, deck, log } });
  return status === "won" ? log : null;
}
