import { useEffect, useRef, useState } from "preact/hooks";
import { daily } from "../../messages/daily";
import { Refused } from "../../sync/api";
import { type Board, type BoardName, fetchBoard } from "../../sync/leaderboards";
import { useServices } from "../services";

/** The pages read so far. `added` is the place of the first entry of the last one. */
export type Pages = Board & { added: number };

/** A leaderboard, fetched again whenever `refreshKey` changes. */
export function useBoard(name: BoardName, refreshKey: string) {
  const { db } = useServices();
  const [board, setBoard] = useState<Pages>();
  const [failure, setFailure] = useState<string>();
  const latest = useRef(0);
  const load = async (before?: Board) => {
    const requestId = ++latest.current;
    try {
      const page = await fetchBoard(db, name, before?.next ?? undefined);
      if (requestId !== latest.current) return;
      const earlier = before?.entries ?? [];
      // Players move between pages as results come in, so one may be met twice.
      const byPlayer = new Map([...earlier, ...page.entries].map((it) => [it.player_id, it]));
      setBoard({ ...page, entries: [...byPlayer.values()], added: earlier.length });
      setFailure(undefined);
    } catch (error) {
      if (requestId !== latest.current) return;
      setFailure(error instanceof Refused ? error.message : daily.board.offline);
    }
  };
  useEffect(() => void load(), [refreshKey]);
  return { board, failure, load };
}
