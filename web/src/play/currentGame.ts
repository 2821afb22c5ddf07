// The game that is on the table now, and the ways to change it for another.

import { batch, signal } from "@preact/signals";
import { navigate } from "../router";
import { setGameAside } from "../storage/games";
import { refillSoon } from "./dealer";
import { addressOf, isDamaged, isInProgress, openGame } from "./openGame";
import { type Game, Session } from "./session";

export const session = signal<Session | null>(null);
/** A game is being fetched or dealt. */
export const dealing = signal(false);
/** Why there is no game on the table. */
export const failure = signal<string | null>(null);
/** The game that the present one replaced, so that it can still be reviewed. */
export const abandoned = signal<Game | null>(null);

let latest: Promise<Game> | null = null;

/** Close the current game, and show the one that `fetch` gives. */
export async function showGame(fetch: () => Promise<Game>): Promise<void> {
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
      failure.value = null;
      abandoned.value = before?.key === game.key && isInProgress(before) ? before : null;
      navigate(addressOf(game), { replace: true });
    });
    refillSoon(game.variant);
  } catch (fault) {
    if (latest !== fetching) return;
    session.value = null;
    failure.value = (fault as Error).message;
  }
  dealing.value = false;
}

/** A game is painted from its saved view, so only later does the engine see its log. */
export async function checkCurrentGame(checked: Session): Promise<void> {
  const game = checked.game.peek();
  if (!(await isDamaged(game)) || session.peek() !== checked) return;
  // Closing the session saves its game once more, so that comes first.
  closeGame();
  await setGameAside(game.key);
  await showGame(() => openGame({ variant: game.variant }));
}

export function closeGame(): void {
  latest = null;
  session.peek()?.close();
  batch(() => {
    session.value = null;
    failure.value = null;
    dealing.value = false;
  });
}
