// Reads what stars and awards are worked out from.

import { listAttempts } from "../storage/stats";
import type { Transaction } from "../storage/transaction";
import { readPars } from "../sync/pars";
import type { History } from "./awards";
import { type DailyWin, starsByDay, starsOf } from "./stars";

/** Daily wins from this device and from the server, for the dates that start with `prefix`. */
async function readDailyWins(tx: Transaction, prefix: string) {
  const pars = await readPars(tx, prefix);
  const rated = <Win extends Omit<DailyWin, "par" | "stars">>(win: Win, known = 0) => {
    const par = pars.get(win.date)?.[win.variant] ?? null;
    return { ...win, par, stars: Math.max(starsOf(win, par), known) };
  };
  const own = (await tx.all("wins", prefix)).map((win) => rated(win));
  const fromServer = (await tx.all("standings", prefix)).map((result) => {
    const { date, variant, unassisted, stars } = result;
    const { actions, hints } = unassisted ? { ...unassisted, hints: 0 } : result;
    return rated({ date, variant, actions, hints }, stars);
  });
  // The server's copy of a win made here is no second win.
  const nameOf = ({ date, variant, actions, stars }: DailyWin) =>
    [date, variant, actions, stars].join();
  const known = new Set(own.map(nameOf));
  return { own, all: [...own, ...fromServer.filter((win) => !known.has(nameOf(win)))] };
}

/** By date, then variant. `prefix` is a date or a month. */
export const readStars = async (tx: Transaction, prefix: string) =>
  starsByDay((await readDailyWins(tx, prefix)).all);

/** For each deal won on a date, the win that earns its stars. */
export async function readStarWins(tx: Transaction, date: string): Promise<Map<string, DailyWin>> {
  const { all } = await readDailyWins(tx, date);
  const bestLast = all.sort((a, b) => a.stars - b.stars || b.actions - a.actions);
  return new Map(bestLast.map((win) => [win.variant, win]));
}

export async function readHistory(tx: Transaction): Promise<History> {
  const { own, all } = await readDailyWins(tx, "");
  // The first release did not count undos, but kept the logs of daily wins and the last games.
  const logged = [...(await tx.all("games")), ...own];
  const clean = new Set(logged.filter(({ log }) => !log.includes("undo")).map(({ id }) => id));
  const games = (await listAttempts(tx))
    .filter(({ won, abandoned }) => won || abandoned)
    .map((game) => (clean.has(game.id) ? { undos: 0, ...game } : game));
  return { games, dailies: all };
}
