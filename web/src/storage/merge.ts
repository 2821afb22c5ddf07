// How a record from elsewhere (a backup, or memory after an outage) joins those on the device.
// Every rule keeps what was played, and merging a record twice is the same as merging it once.

import { linkKey } from "./keys";
import { type Kept, type Shelf, type StoredGame, wrap } from "./records";
import type { Transaction } from "./transaction";

type Beats<S extends Shelf> = (newcomer: Kept<S>, own: Kept<S>) => boolean;

const progress = (attempt: Kept<"attempts">): number =>
  attempt.won ? Number.POSITIVE_INFINITY : attempt.actions + (attempt.abandoned ? 0.5 : 0);

/** When a newcomer replaces the device's own record. On the other shelves it never does. */
const BEATS: { [S in Shelf]?: Beats<S> } = {
  attempts: (newcomer, own) => progress(newcomer) > progress(own),
  wins: (newcomer, own) => !own.answer && newcomer.answer !== null,
  standings: (newcomer, own) => newcomer.player === own.player && newcomer.actions < own.actions,
};

export async function merge<S extends Shelf>(
  shelves: Transaction,
  shelf: S,
  key: string,
  newcomer: Kept<S>,
): Promise<void> {
  if (shelf === "games") return mergeGame(shelves, { ...(newcomer as StoredGame), key });
  const own = await shelves.get(shelf, key);
  const beats: Beats<S> | undefined = BEATS[shelf];
  if (own === null || beats?.(newcomer, own)) await shelves.put(shelf, key, newcomer);
}

export const inProgress = ({ outcome }: Pick<StoredGame, "outcome">): boolean =>
  outcome.actions > 0 && !outcome.won;

const continues = (later: StoredGame, earlier: StoredGame): boolean =>
  `${later.log} `.startsWith(earlier.log && `${earlier.log} `);

/** A game has two places where it may live: its slot, and the link to its deal. */
async function mergeGame(shelves: Transaction, game: StoredGame): Promise<void> {
  const keys = game.number === null ? [game.key] : [game.key, linkKey(game.variant, game.number)];
  const places = [];
  for (const key of keys) places.push({ key, own: await shelves.get("games", key) });

  // A revision above both sides' makes any table that shows this slot load it again.
  const place = (key: string, own: StoredGame | null, kept: StoredGame) => {
    const revision = own ? Math.max(own.revision, game.revision) + 1 : game.revision;
    return shelves.put("games", key, { ...kept, key, revision });
  };
  const setAside = async () => {
    const name = `${game.id}/${game.log.length}`;
    if (!(await shelves.get("aside", name))) shelves.setAside("games", game.key, wrap(game), name);
  };

  const twin = places.find(({ own }) => own?.id === game.id);
  if (twin?.own) {
    if (continues(twin.own, game)) return;
    return continues(game, twin.own) ? place(twin.key, twin.own, game) : setAside();
  }
  if (!inProgress(game)) return places[0]?.own ? undefined : place(game.key, null, game);

  const attempt = await shelves.get("attempts", game.id);
  if (attempt?.won || attempt?.abandoned) return;
  const free = places.find(({ own }) => !own || !inProgress(own));
  return free ? place(free.key, free.own, game) : setAside();
}
