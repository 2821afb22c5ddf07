import { useEffect, useRef, useState } from "preact/hooks";
import { daily } from "../../messages/daily";
import { Refused } from "../../sync/api";
import { type Board, type BoardName, fetchBoard } from "../../sync/boards";

/** The pages read so far. `added` is the place of the first entry of the last one. */
export type Pages = Board & { added: number };

/** A leaderboard, fetched again whenever `news` changes. */
export function useBoard(name: BoardName, news: string) {
  const [board, setBoard] = useState<Pages>();
  const [trouble, setTrouble] = useState<string>();
  const latest = useRef(0);
  const load = async (before?: Board) => {
    const ticket = ++latest.current;
    try {
      const page = await fetchBoard(name, before?.next ?? undefined);
      if (ticket !== latest.current) return;
      const earlier = before?.entries ?? [];
      // Players move between pages as results come in, so one may be met twice.
      const byPlayer = new Map([...earlier, ...page.entries].map((it) => [it.player_id, it]));
      setBoard({ ...page, entries: [...byPlayer.values()], added: earlier.length });
      setTrouble(undefined);
    } catch (error) {
      if (ticket !== latest.current) return;
      setTrouble(error instanceof Refused ? error.message : daily.board.offline);
    }
  };
  useEffect(() => void load(), [news]);
  return { board, trouble, load };
}
