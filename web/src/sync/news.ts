import { sync as say } from "../messages/sync";
import type { Win } from "../storage/records";
import { transact } from "../storage/vault";
import { notify } from "../ui/notices";
import { readBest } from "./results";

/** Until then the player is still looking at the win, which shows its own state. */
const FRESH_FOR = 60_000;

/** Tells the player, on whatever screen, of wins that waited and then were not ranked. */
export async function breakBadNews(answered: Win[]): Promise<void> {
  if (answered.length === 0) return;
  const days = await transact(async (shelves) => {
    const days = { late: new Set<string>(), refused: new Set<string>() };
    for (const { id, date, variant } of answered) {
      const wonAt = (await shelves.get("attempts", id))?.endedAt ?? Date.now();
      if (Math.abs(Date.now() - wonAt) < FRESH_FOR) continue;
      const is = (await readBest(shelves, date, variant))?.state.is;
      if (is === "late" || is === "refused") days[is].add(date);
    }
    return days;
  });
  for (const fate of ["late", "refused"] as const) {
    if (days[fate].size > 0) notify(say[fate]([...days[fate]].sort()), { sticky: true });
  }
}
