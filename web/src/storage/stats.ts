import type { Level } from "../engine/bundled";
import type { FinishedGame, Mode } from "./games";
import type { Transaction } from "./transaction";

/** A game from its first action on. One that is neither won nor abandoned is in progress. */
export interface Attempt {
  id: string;
  variant: string;
  mode: Mode;
  level: Level | null;
  date: string | null;
  won: boolean;
  abandoned: boolean;
  actions: number;
  hints: number;
  seconds: number;
  /** When it was last played, in milliseconds since 1970. */
  endedAt: number;
  /** The first release did not count them. */
  undos?: number;
  /** Only the latest games that are over have it. */
  game?: FinishedGame;
}

/** Oldest first. */
export async function listAttempts(tx: Transaction): Promise<Attempt[]> {
  return (await tx.all("attempts")).sort((a, b) => a.endedAt - b.endedAt);
}
