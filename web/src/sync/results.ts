// How the player has done on the daily deals: the device's wins, and the server's answers.

import type { Level } from "../engine/bundled";
import { dailyKey } from "../storage/keys";
import { inProgress } from "../storage/merge";
import type { Player, ServerResult, Win } from "../storage/records";
import type { Transaction } from "../storage/transaction";
import { closingTime, startOf } from "./days";
import { rankedAsAnother } from "./player";

export type State =
  | { is: "ranked"; rank: number | null }
  /** `overdue`: past the deadline by the device's clock, though the server has the last word. */
  | { is: "waiting"; deadline: number; overdue: boolean }
  | { is: "unposted"; deadline: number; overdue: boolean }
  | { is: "late" }
  | { is: "refused"; detail: string }
  | { is: "banned" | "erased" };

export interface Result {
  actions: number;
  hints: number;
  state: State;
}

export interface Deal {
  variant: string;
  par: number;
  /** Null in the packs of the first release. */
  difficulty: Level | null;
  begun: boolean;
  best: Result | null;
}

const LEVELS = [null, "easy", "medium", "hard"];

/** A day's deals, easiest first, and how the player stands on each. Null without its pack. */
export async function readDeals(
  tx: Transaction,
  date: string,
  today: string,
): Promise<Deal[] | null> {
  const pack = await tx.get("packs", date);
  if (!pack) return null;
  const deals = [];
  for (const { variant, par, difficulty = null } of pack.deals) {
    const game = await tx.get("games", dailyKey(date, variant));
    const best = await readBest(tx, date, variant, today);
    deals.push({ variant, par, difficulty, best, begun: game !== null && inProgress(game) });
  }
  return deals.sort((a, b) => LEVELS.indexOf(a.difficulty) - LEVELS.indexOf(b.difficulty));
}

export const countUnsent = async (tx: Transaction): Promise<number> =>
  (await tx.keys("outbox")).length;

export async function readBest(
  tx: Transaction,
  date: string,
  variant: string,
  today: string,
): Promise<Result | null> {
  const me = await tx.get("player", "me");
  const serverResult = await tx.get("standings", `${date}/${variant}`);
  const [win] = (await tx.all("wins", `${date}/${variant}/`)).sort(bestFirst);
  const deadline = closingTime(date);
  const overdue = startOf(today) >= deadline;
  if (serverResult && (!win || covers(serverResult, win, me, overdue))) {
    const { actions, hints, rank } = serverResult;
    return { actions, hints, state: { is: "ranked", rank } };
  }
  if (!win) return null;

  const { actions, hints, answer } = win;
  const result = (state: State) => ({ actions, hints, state });
  if (answer?.state === "late") return result({ is: "late" });
  if (answer?.state === "refused") return result({ is: "refused", detail: answer.detail });
  if (answer && (overdue || !rankedAsAnother(win, me))) return result({ is: "ranked", rank: null });
  if (me?.barred) return result({ is: me.barred });
  const posting = (await tx.get("settings", "postResults")) !== false;
  return result({ is: posting ? "waiting" : "unposted", deadline, overdue });
}

const wasRefused = (win: Win): number => Number(win.answer?.state === "refused");

const bestFirst = (a: Win, b: Win): number =>
  wasRefused(a) - wasRefused(b) || a.actions - b.actions || a.hints - b.hints;

/** Has the server something as good? That also finds a win whose receipt was lost on the way. */
function covers(serverResult: ServerResult, win: Win, me: Player | null, closed: boolean): boolean {
  const stands = me?.barred ? false : closed || (serverResult.player === me?.id && !me.forgotten);
  return stands && serverResult.actions <= win.actions;
}

/** How many deals were won on each date, here or on another device, in time or not. */
export async function readDaysWon(tx: Transaction): Promise<Map<string, number>> {
  const keys = [...(await tx.keys("wins")), ...(await tx.keys("standings"))];
  const days = new Map<string, number>();
  for (const deal of new Set(keys.map((key) => key.split("/", 2).join("/")))) {
    const date = deal.slice(0, deal.indexOf("/"));
    days.set(date, (days.get(date) ?? 0) + 1);
  }
  return days;
}
