// How a record from elsewhere (a backup, or memory after an outage) joins those on the device.
// Every rule keeps what was played, and merging a record twice is the same as merging it once.

import { linkKey, spareKey } from "./keys";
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
  if (store === "games") return void (await mergeGame(tx, { ...(incoming as StoredGame), key }));
  const own = await tx.get(store, key);
  const replaces: Replaces<S> | undefined = REPLACES[store];
  if (own === null || replaces?.(incoming, own)) await tx.put(store, key, incoming);
}

export const inProgress = ({ outcome }: Pick<StoredGame, "outcome">): boolean =>
  outcome.actions > 0 && !outcome.won;

const continues = (later: StoredGame, earlier: StoredGame): boolean =>
  `${later.log} `.startsWith(earlier.log && `${earlier.log} `);

/** The slot that has the incoming game now. Null if it is over, and has none. */
export type Placed = { slot: string | null } | { setAside: true };

/**
 * A game may live in its slot, in the link to its deal, or in a spare slot.
 * `isOver` says whether a game's attempt has since ended, so that the game is a stale copy.
 */
export async function mergeGame(
  tx: Transaction,
  game: StoredGame,
  isOver = (game: StoredGame) => hasEnded(tx, game),
): Promise<Placed> {
  const link = game.number === null ? [] : [linkKey(game.variant, game.number)];
  const places = [];
  for (const key of [game.key, ...link, spareKey(game.id)]) {
    const own = await tx.get("games", key);
    places.push({ key, own, taken: own !== null && inProgress(own) && !(await isOver(own)) });
  }
  const place = async ({ key, own }: { key: string; own: StoredGame | null }) => {
    // A revision above both sides' makes any table that shows this slot load it again.
    const revision = own ? Math.max(own.revision, game.revision) + 1 : game.revision;
    await tx.put("games", key, { ...game, key, revision });
    return { slot: key };
  };

  const isLive = inProgress(game) && !(await isOver(game));
  const same = places.find(({ own }) => own?.id === game.id);
  if (same?.own) {
    const wentOnFromWin = isLive && same.own.outcome.won && game.savedAt >= same.own.savedAt;
    if (wentOnFromWin) return place(same);
    if (continues(same.own, game)) return { slot: same.key };
    if (continues(game, same.own)) return place(same);
    const name = `${game.id}/${game.log.length}`;
    if (!(await tx.get("aside", name))) tx.setAside("games", game.key, wrap(game), name);
    return { setAside: true };
  }
  const [home] = places;
  const isVacant = home && (!home.own || (inProgress(home.own) && !home.taken));
  if (!inProgress(game)) return isVacant ? place(home) : { slot: null };
  const free = isLive && places.find(({ taken }) => !taken);
  return free ? place(free) : { slot: null };
}

export async function hasEnded(tx: Transaction, game: StoredGame): Promise<boolean> {
  const attempt = await tx.get("attempts", game.id);
  return Boolean(attempt?.won || attempt?.abandoned);
}
