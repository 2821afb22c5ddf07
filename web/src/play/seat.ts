// The game that is on the table now, and the ways to change it for another.

import { batch, signal } from "@preact/signals";
import { navigate } from "../router";
import { setGameAside } from "../storage/games";
import { refillSoon } from "./dealer";
import { type Game, Session } from "./session";
import { addressOf, isDamaged, isUnderWay, openGame } from "./slots";

export const session = signal<Session | null>(null);
/** A game is being fetched or dealt. */
export const dealing = signal(false);
/** Why there is no game on the table. */
export const trouble = signal<string | null>(null);
/** The game that the present one replaced, so that it can still be reviewed. */
export const abandoned = signal<Game | null>(null);

let latest: Promise<Game> | null = null;

/** Leave the game on the table, and put down the one that `fetch` brings. */
export async function sitDown(fetch: () => Promise<Game>): Promise<void> {
  const before = session.peek()?.game.peek();
  session.peek()?.close();
  dealing.value = true;
  const fetching = fetch();
  latest = fetching;
  try {
    const game = await fetching;
    if (latest !== fetching) return;
    batch(() => {
      session.value = new Session(game);
      trouble.value = null;
      abandoned.value = before?.key === game.key && isUnderWay(before) ? before : null;
      navigate(addressOf(game), { replace: true });
    });
    refillSoon(game.variant);
  } catch (fault) {
    if (latest !== fetching) return;
    session.value = null;
    trouble.value = (fault as Error).message;
  }
  dealing.value = false;
}

/** A game is painted from its saved picture, so only later does the engine see its log. */
export async function checkSeat(seated: Session): Promise<void> {
  const game = seated.game.peek();
  if (!(await isDamaged(game)) || session.peek() !== seated) return;
  // Closing the session saves its game once more, so that comes first.
  standUp();
  await setGameAside(game.key);
  await sitDown(() => openGame({ variant: game.variant }));
}

export function standUp(): void {
  latest = null;
  session.peek()?.close();
  batch(() => {
    session.value = null;
    trouble.value = null;
    dealing.value = false;
  });
}
