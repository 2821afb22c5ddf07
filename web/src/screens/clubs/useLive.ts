import { useEffect, useState } from "preact/hooks";
import { explain } from "../../sync/leaderboards";
import { readPlayer } from "../../sync/player";
import { countUnsent } from "../../sync/results";
import { useQuery } from "../services";
import { useSync } from "../WithSync";

const EVERY = 30_000;

/**
 * Asks the server about `subject` while it is in view: at once, on resume, every half minute, and
 * when a win has been sent or the player has changed.
 */
export function useLive<T>(subject: string, ask: () => Promise<T>) {
  const { clock, scheduler } = useSync();
  const player = useQuery(readPlayer);
  const unsent = useQuery(countUnsent);
  const key = `${player?.id}/${subject}`;
  const [state, setState] = useState<{ key: string; answer?: T; failure?: string }>();
  useEffect(() => scheduler.start(), []);
  useEffect(() => {
    if (player === undefined || unsent === undefined) return;
    let current = true;
    const load = () =>
      document.hidden ||
      ask().then(
        (answer) => current && setState({ key, answer }),
        (error) =>
          current &&
          setState((before) => ({
            ...(before?.key === key && before),
            key,
            failure: explain(error),
          })),
      );
    void load();
    const timer = setInterval(load, EVERY);
    document.addEventListener("visibilitychange", load);
    return () => {
      current = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", load);
    };
  }, [
    key,
    player === undefined,
    unsent,
    clock.today.value,
    scheduler.connection.value === "unreachable",
  ]);
  return state?.key === key ? state : { answer: undefined, failure: undefined };
}
