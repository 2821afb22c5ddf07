// The player's results as the server has them: ranks move, and other devices add wins.

import * as v from "valibot";
import type * as Api from "../api-types";
import { day, variant } from "../storage/records";
import { replyOf, request } from "./api";
import type { SyncParts } from "./clock";
import { closingTime, startOf } from "./days";
import { asPlayer, currentPlayer, isActive, updatePlayer } from "./player";

const page = replyOf<Api.OwnResults>()(
  v.object({
    results: v.array(
      v.object({
        date: day,
        variant,
        actions: v.number(),
        hints: v.number(),
        rank: v.number(),
        stars: v.number(),
        unassisted: v.nullable(
          v.object({ actions: v.number(), rank: v.number(), players: v.number() }),
        ),
      }),
    ),
    next: v.nullable(v.string()),
  }),
);

export async function fetchServerResults({ db, clock }: SyncParts): Promise<void> {
  const player = await currentPlayer(db);
  if (!isActive(player)) return;
  const heardOn = clock.today.peek();
  // Results come newest first, and those that had closed when we last asked cannot have changed.
  const settled = (date: string) =>
    player.heardOn !== undefined && closingTime(date) <= startOf(player.heardOn);

  let cursor: string | null = null;
  do {
    const query: string = cursor === null ? "" : `&cursor=${encodeURIComponent(cursor)}`;
    const { results, next } = await asPlayer(db, player, (token) =>
      request(`/players/me/results?limit=100${query}`, page, { token }),
    );
    await db.transact(async (tx) => {
      if ((await tx.get("player", "me"))?.id !== player.id) return;
      for (const result of results) {
        const key = `${result.date}/${result.variant}`;
        await tx.put("standings", key, { ...result, player: player.id });
      }
    });
    cursor = results.some(({ date }) => settled(date)) ? null : next;
  } while (cursor !== null);
  if (player.heardOn !== heardOn) await updatePlayer(db, player, { heardOn });
}
