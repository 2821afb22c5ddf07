import { useEffect, useState } from "preact/hooks";
import { streakOf } from "../../sync/days";
import { readDaysWon, readDeals } from "../../sync/results";
import { useQuery } from "../services";
import { useSync } from "../WithSync";
/** A day's deals and how the player stands on each. Null if its pack is not on the device. */
export const useDeals = (date: string) => useQuery(readDeals, date, useSync().clock.today.value);

export function useDaysWon() {
  const { today } = useSync().clock;
  const daysWon = useQuery(readDaysWon);
  return daysWon && { daysWon, streak: streakOf(daysWon.keys(), today.value) };
}

/** The server's time, fresh enough to count down in minutes. */
export function useNow(): number {
  const { clock } = useSync();
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => {
      clock.checkDay();
      setTicks((ticks) => ticks + 1);
    }, 10_000);
    return () => clearInterval(timer);
  }, []);
  return clock.now();
}
