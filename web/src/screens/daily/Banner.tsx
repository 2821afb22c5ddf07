import { Clock, Flame, Star } from "lucide-preact";
import { MOST_STARS, total } from "../../awards/stars";
import { daily as say } from "../../messages/daily";
import { addDays, closingTime, DAY, openDays } from "../../sync/days";
import { readFirstDate } from "../../sync/packs";
import type { Deal } from "../../sync/results";
import { useQuery } from "../services";
import { useSync } from "../WithSync";
import { useDaysWon } from "./hooks";
import "./banner.css";

interface Props {
  date: string;
  time: number;
  deals: Deal[] | undefined;
  /** By variant, if any are earned and shown. */
  stars: Map<string, number> | undefined;
}

/** The day, a card turned up for each deal won, the streak, and how long is left. */
export function Banner({ date, time, deals, stars }: Props) {
  const { today } = useSync().clock;
  const streak = useDaysWon()?.streak.current;
  const { kind, timing } = describe(date, time, today.value);
  const won = deals?.filter(({ best }) => best).length ?? 0;
  return (
    <section class="day-banner" aria-labelledby="day">
      <div>
        <p class="day-kind">{kind}</p>
        <h2 id="day">
          {time - Date.parse(date) > 300 * DAY ? say.fullDate(date) : say.longDate(date)}
        </h2>
      </div>
      {deals && (
        <div class="fan" role="img" aria-label={say.won(won, deals.length)}>
          {deals.map(({ variant }, place) => (
            <i key={variant} class={place < won ? "won" : ""} style={{ "--place": place }} />
          ))}
        </div>
      )}
      <ul class="day-facts">
        <li class={streak ? "alight" : ""}>
          <Flame aria-hidden size={18} />
          {streak === 0 ? say.noStreak : streak && say.streak(streak)}
        </li>
        {deals && stars && (
          <li class="alight">
            <Star aria-hidden size={18} />
            {say.stars(total(stars.values()), deals.length * MOST_STARS)}
          </li>
        )}
        {(deals || date === today.value) && (
          <li>
            <Clock aria-hidden size={18} />
            {timing}
          </li>
        )}
      </ul>
    </section>
  );
}

function describe(date: string, time: number, today: string): { kind: string; timing: string } {
  if (date >= today) {
    const timing = say.nextPack(Math.ceil((DAY - (time % DAY)) / 60_000));
    return { kind: date === today ? say.today : "", timing };
  }
  if (time >= closingTime(date)) return { kind: say.closed, timing: say.closedNote };
  const kind = date === addDays(today, -1) ? say.yesterday : say.stillOpen;
  return { kind, timing: say.openUntil(closingTime(date)) };
}

export function OpenDays({ shown }: { shown: string }) {
  const { today } = useSync().clock;
  const daysWon = useDaysWon()?.daysWon;
  const first = useQuery(readFirstDate) ?? "";
  return (
    <nav class="open-days" aria-label={say.openDays}>
      {openDays(today.value)
        .reverse()
        .map((date) => {
          const won = daysWon?.get(date) ?? 0;
          const day = (
            <>
              <small aria-hidden>{say.weekday(date)}</small>
              <b aria-hidden>{Number(date.slice(8))}</b>
            </>
          );
          if (date < first && !won) return <span key={date}>{day}</span>;
          return (
            <a
              key={date}
              href={date === today.value ? "/daily" : `/daily/${date}`}
              class={won ? "won" : ""}
              aria-current={date === shown ? "date" : undefined}
            >
              {day}
              <span class="unseen">{say.dayLabel(date, won)}</span>
            </a>
          );
        })}
    </nav>
  );
}
