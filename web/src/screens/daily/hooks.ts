import { useEffect, useState } from "preact/hooks";
import { useStored } from "../../storage/useStored";
import { checkDay, loadClock, now, today } from "../../sync/clock";
import { streakOf } from "../../sync/days";
import { RESULT_STORES, readDaysWon, readDeals } from "../../sync/results";

/** A day's deals and how the player stands on each. Null if its pack is not on the device. */
export function useDeals(date: string) {
  // Read again each day too, as a deadline may have passed.
  return useStored(`${date} ${today.value}`, RESULT_STORES, async (tx) => {
    const pack = await tx.get("packs", date);
    return pack && readDeals(tx, pack);
  });
}

export function useDaysWon() {
  const daysWon = useStored("days won", ["wins", "standings"], readDaysWon);
  return daysWon && { daysWon, streak: streakOf(daysWon.keys(), today.value) };
}

/** The server's time, fresh enough to count down in minutes. Undefined until it is known. */
export function useNow(): number | undefined {
  const [, setTicks] = useState(0);
  const [known, setKnown] = useState(false);
  useEffect(() => {
    void loadClock().then(() => setKnown(true));
    const timer = setInterval(() => {
      checkDay();
      setTicks((ticks) => ticks + 1);
    }, 10_000);
    return () => clearInterval(timer);
  }, []);
  return known ? now() : undefined;
}
