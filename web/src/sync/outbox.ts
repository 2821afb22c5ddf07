// Sends daily wins. The server keeps a player's best, so sending one twice is harmless, and tabs
// need no lock between them.

import * as v from "valibot";
import type * as Api from "../api-types";
import { winKey } from "../storage/keys";
import type { Player, Win } from "../storage/records";
import type { Transaction } from "../storage/transaction";
import { isRefused, replyOf, request } from "./api";
import type { SyncParts } from "./clock";
import { openDays } from "./days";
import { notifyUnranked } from "./notifyUnranked";
import { asPlayer, ensurePlayer, rankedAsAnother } from "./player";
import { fetchServerResults } from "./serverResults";

/** The refusals that are about the win itself, so that sending it again could not help. */
const FINAL = ["no_such_deal", "too_large", "illegal_move", "not_won", "invalid_request"] as const;

const receipt = replyOf<Api.Receipt>()(
  v.object({
    actions: v.number(),
    hints: v.number(),
    best_actions: v.number(),
    rank: v.number(),
  }),
);

/**
 * Sends every win that is due, oldest first. Throws at the first that goes unanswered.
 * `failures` counts how often each has; those go last, so that none holds up the rest.
 */
export async function sendOutbox(parts: SyncParts, failures: Map<string, number>): Promise<void> {
  const { db, clock } = parts;
  const next = () => db.transact((tx) => nextDue(tx, clock.today.peek(), failures));
  const answered: Win[] = [];
  try {
    // Asked afresh each time: another tab may be sending too, or the player may turn posting off.
    for (let win = await next(); win; win = await next()) {
      failures.set(win.id, (failures.get(win.id) ?? 0) + 1);
      await send(parts, win, await ensurePlayer(db));
      failures.delete(win.id);
      answered.push(win);
    }
  } finally {
    await notifyUnranked(parts, answered);
  }
}

async function nextDue(
  tx: Transaction,
  today: string,
  failures: Map<string, number>,
): Promise<Win | undefined> {
  const me = await tx.get("player", "me");
  if (me?.barred || (await tx.get("settings", "postResults")) === false) return undefined;
  const due: Win[] = [];
  for (const key of await tx.keys("outbox")) {
    const win = await tx.get("wins", key);
    if (win?.answer === null) due.push(win);
    // The entry of a win that cannot be read stays, in case a later release can read it.
    else if (win) tx.delete("outbox", key);
  }
  if (due.every(({ id }) => failures.has(id))) {
    for (const date of openDays(today).reverse()) {
      due.push(...(await tx.all("wins", date)).filter((win) => rankedAsAnother(win, me)));
    }
  }
  return due.sort((a, b) => (failures.get(a.id) ?? 0) - (failures.get(b.id) ?? 0))[0];
}

async function send(parts: SyncParts, win: Win, player: Player): Promise<void> {
  const { db, clock } = parts;
  const { date, variant, log } = win;
  const path = `/daily/${date}/${variant}/results`;
  try {
    const { best_actions, actions, hints, rank } = await asPlayer(db, player, (token) =>
      request(path, receipt, { method: "POST", token, body: { log } satisfies Api.Submission }),
    );
    await db.transact(async (tx) => {
      if (!(await record(tx, win, { state: "ranked", player: player.id }))) return;
      const key = `${date}/${variant}`;
      // The receipt does not give the hints of an earlier, better result; `fetchServerResults` will.
      const known = actions === best_actions ? null : await tx.get("standings", key);
      const best = { actions: best_actions, hints: known?.hints ?? hints, rank };
      await tx.put("standings", key, { date, variant, player: player.id, ...best });
    });
  } catch (error) {
    if (isRefused(error, ...FINAL)) {
      const { code, message: detail } = error;
      await db.transact((tx) => record(tx, win, { state: "refused", code, detail }));
    } else if (isRefused(error, "window_closed")) {
      // It may have been ranked in time and its receipt lost, which only the server's results can show.
      if (player.heardOn !== clock.today.peek()) await fetchServerResults(parts);
      await db.transact((tx) => record(tx, win, { state: "late" }));
    } else throw error;
  }
}

/** False if the win was erased while the answer was on its way. */
async function record(tx: Transaction, win: Win, answer: Win["answer"]): Promise<boolean> {
  const stored = await tx.get("wins", winKey(win));
  if (!stored) return false;
  await tx.put("wins", winKey(win), { ...stored, answer });
  tx.delete("outbox", winKey(win));
  return true;
}
