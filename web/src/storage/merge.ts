// How a record from elsewhere (a backup, or memory after an outage) joins those on the device.
// Every rule keeps what was played, and merging a record twice is the same as merging it once.

import { linkKey } from "./keys";
import { type StoredGame, type StoredRecord, type StoreName, wrap } from "./records";
import type { Transaction } from "./transaction";

type Replaces<S extends StoreName> = (incoming: StoredRecord<S>, own: StoredRecord<S>) => boolean;

const progress = (attempt: StoredRecord<"attempts">): number =>
  attempt.won ? Number.POSITIVE_INFINITY : attempt.actions + (attempt.abandoned ? 0.5 : 0);

/** When an incoming record replaces the device's own record. In the other stores it never does. */
const REPLACES: { [S in StoreName]?: Replaces<S> } = {
  attempts: (incoming, own) => progress(incoming) > progress(own),
  wins: (incoming, own) => !own.answer && incoming.answer !== null,
  standings: (incoming, own) => incoming.player === own.player && incoming.actions < own.actions,
};

export async function merge<S extends StoreName>(
  tx: Transaction,
  store: S,
  key: string,
  incoming: StoredRecord<S>,
): Promise<void> {
  if (store === "games") return mergeGame(tx, { ...(incoming as StoredGame), key });
  const own = await tx.get(store, key);
  const replaces: Replaces<S> | undefined = REPLACES[store];
  if (own === null || replaces?.(incoming, own)) await tx.put(store, key, incoming);
}

export const inProgress = ({ outcome }: Pick<StoredGame, "outcome">): boolean =>
  outcome.actions > 0 && !outcome.won;

const continues = (later: StoredGame, earlier: StoredGame): boolean =>
  `${later.log} `.startsWith(earlier.log && `${earlier.log} `);

/** A game has two places where it may live: its slot, and the link to its deal. */
async function mergeGame(tx: Transaction, game: StoredGame): Promise<void> {
  const keys = game.number === null ? [game.key] : [game.key, linkKey(game.variant, game.number)];
  const places = [];
  for (const key of keys) places.push({ key, own: await tx.get("games", key) });

  // A revision above both sides' makes any table that shows this slot load it again.
  const place = (key: string, own: StoredGame | null, kept: StoredGame) => {
    const revision = own ? Math.max(own.revision, game.revision) + 1 : game.revision;
    return tx.put("games", key, { ...kept, key, revision });
  };
  const setAside = async () => {
    const name = `${game.id}/${game.log.length}`;
    if (!(await tx.get("aside", name))) tx.setAside("games", game.key, wrap(game), name);
  };

  const sameAttempt = places.find(({ own }) => own?.id === game.id);
  if (sameAttempt?.own) {
    if (continues(sameAttempt.own, game)) return;
    return continues(game, sameAttempt.own)
      ? place(sameAttempt.key, sameAttempt.own, game)
      : setAside();
  }
  if (!inProgress(game)) return places[0]?.own ? undefined : place(game.key, null, game);

  const attempt = await tx.get("attempts", game.id);
  if (attempt?.won || attempt?.abandoned) return;
  const free = places.find(({ own }) => !own || !inProgress(own));
  return free ? place(free.key, free.own, game) : setAside();
}
