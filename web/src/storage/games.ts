// Games in progress, one to a save slot, and all that follows from saving one.

import { type Level, viewShape } from "../engine/bundled";
import type { View } from "../engine/types";
import type { Database } from "./database";
import { dealKey, winKey } from "./keys";
import type { StoredGame } from "./records";
import type { Transaction } from "./transaction";

export { dailyKey, linkKey, newId } from "./keys";

export type Mode = "gentle" | "classic" | "daily";

export interface SavedGame {
  /** The slot: "klondike-1" (a variant's own game), "klondike-1/617", "daily/2026-12-25/pyramid". */
  key: string;
  /** One attempt; new for each deal and each replay. */
  id: string;
  /** 0 until first saved. A new attempt carries the revision of the game that it replaces. */
  revision: number;
  variant: string;
  mode: Mode;
  level: Level | null;
  number: number | null;
  /** The deck as short text. The first release did not keep it. */
  code?: string;
  date: string | null;
  deck: string;
  log: string;
  /** A Gentle deal's proof. */
  solution: string | null;
  /** A winning line that the first release's coach kept. Later ones are in the `proofs` store. */
  line: string | null;
  seconds: number;
  /** A cache for painting first, never the truth. */
  view: View | null;
  outcome: { won: boolean; actions: number; hints: number };
}

/** What is kept of a game that is over, so that it can be reviewed. */
export type FinishedGame = Pick<SavedGame, "deck" | "log" | "number" | "code" | "solution">;

export type Saved = { game: SavedGame; stored: boolean } | { conflict: SavedGame };

export function loadGame(db: Database, key: string): Promise<SavedGame | null> {
  return db.transact((tx) => load(tx, key));
}

export function lastGame(db: Database): Promise<SavedGame | null> {
  return db.transact(async (tx) => {
    const key = await tx.get("recent", "game");
    return key === null ? null : load(tx, key);
  });
}

/** Makes a slot's game the one that the app opens with. */
export function markLast(db: Database, key: string): Promise<void> {
  return db.transact((tx) => tx.put("recent", "game", key));
}

/** Was the sheet of this attempt's win closed? Only the latest is remembered. */
export const wasWinDismissed = async (tx: Transaction, id: string): Promise<boolean> =>
  (await tx.get("recent", "win")) === id;

export function dismissWin(db: Database, id: string | null): Promise<void> {
  return db.transact((tx) => tx.put("recent", "win", id ?? ""));
}

/** The most recently saved comes first. */
export async function listGames(tx: Transaction): Promise<SavedGame[]> {
  return (await tx.all("games")).sort((a, b) => b.savedAt - a.savedAt).map(fromStore);
}

/** The variants of the saved games but dailies, the one last played first. */
export async function variantsPlayed(tx: Transaction): Promise<string[]> {
  const last = await tx.get("recent", "game");
  const games = (await listGames(tx)).filter(({ date }) => !date);
  return [...games.filter(({ key }) => key === last), ...games].map(({ variant }) => variant);
}

/** A game that is over, by the id of its attempt. Null once its log is no longer kept. */
export async function findFinished(tx: Transaction, id: string) {
  const attempt = await tx.get("attempts", id);
  if (!attempt?.won && !attempt?.abandoned) return null;
  // A won game also stays in its slot until another takes it, as the first release's did.
  const game = attempt.game ?? (await tx.all("games")).find((saved) => saved.id === id);
  if (!game) return null;
  const { variant, mode, level, date, won, actions, hints } = attempt;
  return { id, variant, mode, level, date, ...forReview(game), outcome: { won, actions, hints } };
}

/** Saves a game, its statistics and its daily win together, unless another tab got there first. */
export async function saveGame(db: Database, game: SavedGame): Promise<Saved> {
  const { result, stored } = await db.commit(async (tx) => {
    const before = await tx.get("games", game.key);
    if (before && before.revision !== game.revision) return { conflict: fromStore(before) };
    const saved = { ...game, revision: game.revision + 1 };
    await tx.put("games", game.key, toStore(saved));
    await tx.put("recent", "game", game.key);
    if (before && before.id !== game.id) await abandon(tx, before);
    if (game.outcome.actions > 0) await count(tx, game);
    if (game.outcome.hints > 0) await tx.put("marks", consulted(game), true);
    return { saved };
  });
  if (result.conflict) return { conflict: result.conflict };
  // Not sooner: Firefox puts the question to the player, who has nothing to keep before a move.
  if (game.outcome.actions > 0) db.health.askToPersistOnce();
  return { game: result.saved, stored };
}

/** For a game that is well formed, but whose deck or log the engine refuses. */
export function setGameAside(db: Database, key: string): Promise<void> {
  return db.transact(async (tx) => {
    const found = await tx.find("games", key);
    if (found !== undefined) tx.setAsideDamaged("games", key, found);
  });
}

/** Reports save slots changed by anything but this tab's `saveGame`: another tab, or a backup. */
export function onGameChanged(db: Database, listener: (key: string) => void): () => void {
  return db.onChange((changes, external) => {
    for (const { store, key } of changes) if (external && store === "games") listener(key);
  });
}

/** Has the solver ever been asked about this deal? */
export async function wasConsulted(db: Database, variant: string, deck: string): Promise<boolean> {
  return (await db.transact((tx) => tx.get("marks", consulted({ variant, deck })))) ?? false;
}

export function markConsulted(db: Database, variant: string, deck: string): Promise<void> {
  return db.transact((tx) => tx.put("marks", consulted({ variant, deck }), true));
}

const consulted = (deal: { variant: string; deck: string }): string => `consulted/${dealKey(deal)}`;

async function count(tx: Transaction, game: SavedGame): Promise<void> {
  const { id, variant, mode, level, date, log, seconds } = game;
  const { won, actions, hints } = game.outcome;
  const counted = await tx.get("attempts", id);
  if (counted?.won || (counted?.abandoned && !won)) return;
  const undos = log.split(" ").filter((token) => token === "undo").length;
  await tx.put("attempts", id, {
    ...{ id, variant, mode, level, date, won, actions, hints, undos, seconds },
    ...(won && { game: forReview(game) }),
    abandoned: false,
    endedAt: Date.now(),
  });
  if (won && mode === "daily" && date !== null) {
    const win = { id, date, variant, log, actions, hints, answer: null };
    await tx.put("wins", winKey(win), win);
    await tx.put("outbox", winKey(win), true);
  }
}

/** The game is leaving its slot. Unless it was won, it has been given up. */
async function abandon(tx: Transaction, game: StoredGame): Promise<void> {
  const attempt = await tx.get("attempts", game.id);
  if (!attempt || (attempt.won && attempt.game)) return;
  await tx.put("attempts", game.id, { ...attempt, abandoned: !attempt.won, game: forReview(game) });
}

const forReview = ({ deck, log, number, code, solution }: FinishedGame) => ({
  deck,
  log,
  number,
  ...(code && { code }),
  solution,
});

async function load(tx: Transaction, key: string): Promise<SavedGame | null> {
  const game = await tx.get("games", key);
  return game && fromStore(game);
}

function toStore({ view, ...game }: SavedGame): StoredGame {
  return { ...game, savedAt: Date.now(), picture: view && { shape: viewShape, view } };
}

function fromStore({ picture, savedAt: _, ...game }: StoredGame): SavedGame {
  const view = picture?.shape === viewShape ? (picture.view as View | null) : null;
  return { ...game, view: Array.isArray(view?.piles) ? view : null };
}
