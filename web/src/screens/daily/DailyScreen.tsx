import { CloudOff } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { daily as say } from "../../messages/daily";
import { closingTime, isDay } from "../../sync/days";
import { listPackDates } from "../../sync/packs";
import { Screen } from "../../ui/Screen";
import { OfflineStatus } from "../OfflineStatus";
import { useQuery } from "../services";
import { useSync } from "../WithSync";
import { Banner, OpenDays } from "./Banner";
import { DailyCalendar } from "./Calendar";
import { DealCard } from "./DealCard";
import { useDeals, useNow } from "./hooks";
import { Leaderboard } from "./Leaderboard";
import { Missing, NoGames } from "./Missing";
import { infoOf } from "./names";
import { ShareButton } from "./ShareButton";
import "./daily.css";

export default function DailyScreen({ date }: { date?: string }) {
  const { clock, scheduler } = useSync();
  const { today } = clock;
  const time = useNow();
  const saved = useQuery(listPackDates);
  useEffect(() => {
    scheduler.start();
    scheduler.syncNow();
  }, []);

  if (date !== undefined && !isDay(date)) {
    return (
      <Screen title={say.title}>
        <NoGames text={say.noSuchDay} />
      </Screen>
    );
  }
  const cutOff = scheduler.connection.value === "unreachable" && !saved?.includes(today.value);
  const instead = date === undefined && cutOff ? saved?.at(-1) : undefined;
  const shown = date ?? instead ?? today.value;
  return (
    <Screen title={say.title}>
      {instead && (
        <p class="daily-aside">
          <CloudOff aria-hidden size={20} /> {say.savedInstead}
        </p>
      )}
      {saved && <Day date={shown} time={time} />}
      <OfflineStatus />
    </Screen>
  );
}

function Day({ date, time }: { date: string; time: number }) {
  const pack = useDeals(date);
  const deals = pack?.filter(({ variant }) => infoOf(variant));
  const [picked, pick] = useState<string | null>(null);
  const closed = time >= closingTime(date);
  const board = deals?.some(({ variant }) => variant === picked) ? picked : null;

  const showBoard = (variant: string) => {
    pick(variant);
    const heading = document.getElementById("leaderboard");
    heading?.focus({ preventScroll: true });
    heading?.parentElement?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <Banner date={date} time={time} deals={deals} />
      <OpenDays shown={date} />
      <div class="daily-columns">
        <section class="stack" aria-label={say.games}>
          {pack === null && <Missing key={date} date={date} closed={closed} />}
          {deals && (
            <>
              <ul class="deals">
                {deals.map((deal) => (
                  <DealCard
                    key={deal.variant}
                    date={date}
                    deal={deal}
                    closed={closed}
                    onShowBoard={() => showBoard(deal.variant)}
                  />
                ))}
              </ul>
              <div class="deals-foot">
                <p class="soft">{say.parNote}</p>
                <ShareButton date={date} deals={deals} />
              </div>
            </>
          )}
        </section>
        <div class="daily-side">
          {deals && (
            <Leaderboard date={date} deals={deals} closed={closed} variant={board} onPick={pick} />
          )}
          <DailyCalendar shown={date} />
        </div>
      </div>
    </>
  );
}
