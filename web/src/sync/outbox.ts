// Sends daily wins. The server keeps a player's best, so sending one twice is harmless, and tabs
// need no lock between them.

import * as v from "valibot";
import { winKey } from "../storage/keys";
import type { Player, Win } from "../storage/records";
import type { Transaction } from "../storage/transaction";
import { transact } from "../storage/vault";
import { isRefused, request } from "./api";
import { today } from "./clock";
import { openDays } from "./days";
import { breakBadNews } from "./news";
import { asPlayer, enrol, rankedAsAnother } from "./player";
import { fetchStandings } from "./standings";

/** The refusals that are about the win itself, so that sending it again could not help. */
const FINAL = ["no_such_deal", "too_large", "illegal_move", "not_won", "invalid_request"];

const receipt = v.object({
  actions: v.number(),
  hints: v.number(),
  best_actions: v.number(),
  rank: v.number(),
});

/** How often each win has gone unanswered. Those go last, so that none holds up the rest. */
const failures = new Map<string, number>();

/** Sends every win that is due, oldest first. Throws at the first that goes unanswered. */
export async function sendOutbox(): Promise<void> {
  const answered: Win[] = [];
  try {
    // Asked afresh each time: another tab may be sending too, or the player may turn posting off.
    for (let win = await transact(nextDue); win; win = await transact(nextDue)) {
      failures.set(win.id, (failures.get(win.id) ?? 0) + 1);
      await send(win, await enrol());
      failures.delete(win.id);
      answered.push(win);
    }
  } finally {
    await breakBadNews(answered);
  }
}

async function nextDue(shelves: Transaction): Promise<Win | undefined> {
  const me = await shelves.get("player", "me");
  if (me?.barred || (await shelves.get("settings", "postResults")) === false) return undefined;
  const due: Win[] = [];
  for (const key of await shelves.keys("outbox")) {
    const win = await shelves.get("wins", key);
    if (win?.answer === null) due.push(win);
    // The entry of a win that cannot be read stays, in case a later release can read it.
    else if (win) shelves.delete("outbox", key);
  }
  if (due.every(({ id }) => failures.has(id))) {
    for (const date of openDays(today.peek()).reverse()) {
      due.push(...(await shelves.all("wins", date)).filter((win) => rankedAsAnother(win, me)));
    }
  }
  return due.sort((a, b) => (failures.get(a.id) ?? 0) - (failures.get(b.id) ?? 0))[0];
}

async function send(win: Win, player: Player): Promise<void> {
  const { date, variant, log } = win;
  const path = `/daily/${date}/${variant}/results`;
  try {
    const { best_actions, actions, hints, rank } = await asPlayer(player, (token) =>
      request(path, receipt, { method: "POST", token, body: { log } }),
    );
    await transact(async (shelves) => {
      if (!(await record(shelves, win, { state: "ranked", player: player.id }))) return;
      const key = `${date}/${variant}`;
      // The receipt does not give the hints of an earlier, better result; `fetchStandings` will.
      const known = actions === best_actions ? null : await shelves.get("standings", key);
      const best = { actions: best_actions, hints: known?.hints ?? hints, rank };
      await shelves.put("standings", key, { date, variant, player: player.id, ...best });
    });
  } catch (error) {
    if (isRefused(error, ...FINAL)) {
      const { code, message: detail } = error;
      await transact((shelves) => record(shelves, win, { state: "refused", code, detail }));
    } else if (isRefused(error, "window_closed")) {
      // It may have been ranked in time and its receipt lost, which only the standings can show.
      if (player.heardOn !== today.peek()) await fetchStandings();
      await transact((shelves) => record(shelves, win, { state: "late" }));
    } else throw error;
  }
}

/** False if the win was erased while the answer was on its way. */
async function record(shelves: Transaction, win: Win, answer: Win["answer"]): Promise<boolean> {
  const stored = await shelves.get("wins", winKey(win));
  if (!stored) return false;
  await shelves.put("wins", winKey(win), { ...stored, answer });
  shelves.delete("outbox", winKey(win));
  return true;
}
