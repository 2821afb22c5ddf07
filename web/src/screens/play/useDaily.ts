import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../play/session";

type Daily = { par: number; closed: boolean } | null;

/** What the pack says of a daily game. Null for any other game, and until it is known. */
export function useDaily({ date, variant }: Game): Daily {
  const [daily, setDaily] = useState<Daily>(null);
  useEffect(() => {
    if (date)
      void import("../../sync").then((sync) => sync.dailyDeal(date, variant)).then(setDaily);
  }, [date, variant]);
  return daily;
}
