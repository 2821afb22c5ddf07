// Merges a backup into the device. Restoring twice is the same as restoring once.

import type { Backup } from "./backup";
import type { Database } from "./database";
import { hasEnded, inProgress, merge, mergeGame } from "./merge";
import { addFormerPlayer, changePlayer, readPlayer } from "./players";
import type { Player, StoredGame, StoredRecord } from "./records";
import type { Transaction } from "./transaction";

export const playerIn = (backup: Backup): Player | null =>
  backup.player.find(([key]) => key === "me")?.[1] ?? null;

export interface Restored {
  changed: boolean;
  stored: boolean;
  /** The backup's games that now lie beside another game of the device's. */
  moved: StoredGame[];
  /** Its games that went another way on the device, whose version stands. */
  setAside: StoredGame[];
}

/** One transaction. The device's player stays unless `takePlayer` is set. */
export async function restore(
  db: Database,
  backup: Backup,
  { takePlayer = false } = {},
): Promise<Restored> {
  const work = async (tx: Transaction) => {
    const games = await restoreGames(tx, backup);
    await restorePlayers(tx, backup, takePlayer);
    await restoreWins(tx, backup);
    for (const store of ["pars", "settings", "marks"] as const)
      await mergeAll(tx, store, backup[store]);
    return { ...games, changed: [...tx.writes.values()].some(({ found }) => found !== undefined) };
  };
  const { result, stored } = await db.commit(work, { asExternal: true });
  return { ...result, stored };
}

async function mergeAll<S extends keyof Backup>(
  tx: Transaction,
  store: S,
  entries: [string, StoredRecord<S>][],
): Promise<void> {
  await tx.readAhead(store, keysOf(entries));
  for (const [key, record] of entries) await merge(tx, store, key, record);
}

const keysOf = (entries: [string, unknown][]): string[] => entries.map(([key]) => key);

async function restoreGames(tx: Transaction, backup: Backup) {
  const own = (await tx.all("games")).filter(inProgress);
  const incoming = backup.games.map(([, game]) => game).sort((a, b) => a.savedAt - b.savedAt);
  // The first release played on from the review of a win in the won attempt itself.
  const playedOn = new Set<string>();
  const attempts = new Map(backup.attempts);
  for (const game of own) if ((await tx.get("attempts", game.id))?.won) playedOn.add(game.id);
  for (const game of incoming.filter(inProgress)) {
    if (attempts.get(game.id)?.won) playedOn.add(game.id);
  }
  await mergeAll(tx, "attempts", backup.attempts);
  const isOver = async (game: StoredGame) => !playedOn.has(game.id) && (await hasEnded(tx, game));

  const lastSlot = await tx.get("recent", "game");
  const isPlaying = own.some(({ key }) => key === lastSlot);
  const [moved, setAside]: [StoredGame[], StoredGame[]] = [[], []];
  let latest: string | null = null;
  for (const game of incoming) {
    const before = tx.writes.size;
    const placed = await mergeGame(tx, game, isOver);
    if (tx.writes.size === before) continue;
    if ("setAside" in placed) setAside.push(game);
    else if (placed.slot) {
      if (placed.slot !== game.key) moved.push({ ...game, key: placed.slot });
      latest = placed.slot;
    }
  }
  for (const { key, id } of own) {
    const game = await tx.get("games", key);
    if (game?.id === id && inProgress(game) && (await isOver(game))) tx.delete("games", key);
  }
  if (latest && !isPlaying) await tx.put("recent", "game", latest);
  return { moved, setAside };
}

async function restorePlayers(tx: Transaction, backup: Backup, takePlayer: boolean): Promise<void> {
  const [own, other] = [await readPlayer(tx), playerIn(backup)];
  if (other && (!own || takePlayer)) await changePlayer(tx, other);
  for (const [, player] of backup.player) {
    // The player whom this passes over may be someone else, and still playing.
    const former = player === other ? { ...player, shared: true } : player;
    await addFormerPlayer(tx, former, player.wins ?? keysOf(backup.wins));
  }
}

async function restoreWins(tx: Transaction, backup: Backup): Promise<void> {
  await mergeAll(tx, "wins", backup.wins);
  // The outbox follows from the wins, whatever the file says of it.
  await tx.readAhead("outbox", keysOf(backup.wins));
  for (const key of keysOf(backup.wins)) {
    if (!(await tx.get("wins", key))?.answer) await merge(tx, "outbox", key, true);
    else if (await tx.get("outbox", key)) tx.delete("outbox", key);
  }
  const me = await readPlayer(tx);
  const results = backup.standings.filter(([, { player }]) => player === me?.id && !me.barred);
  await mergeAll(tx, "standings", results);
}
