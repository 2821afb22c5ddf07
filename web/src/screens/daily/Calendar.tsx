import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useEffect, useId, useState } from "preact/hooks";
import { daily } from "../../messages/daily";
import { addDays, startOf } from "../../sync/days";
import { useSync } from "../WithSync";
import { useDaysWon } from "./hooks";
import "./calendar.css";

const say = daily.calendar;
const DEALS_A_DAY = 7;

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

/** The weeks of a month, Monday first, with the days of its neighbours that fill them out. */
function weeksOf(first: string): string[][] {
  const weeks = [];
  let monday = addDays(first, -((new Date(startOf(first)).getUTCDay() + 6) % 7));
  for (; firstOfMonth(monday) <= first; monday = addDays(monday, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, offset) => addDays(monday, offset)));
  }
  return weeks;
}

/** The streak, and a month of dailies. It opens at the month of `shown`, or else of today. */
export function DailyCalendar({ shown }: { shown?: string }) {
  const { today } = useSync().clock;
  const record = useDaysWon();
  const [paged, page] = useState<string | null>(null);
  const id = useId();
  useEffect(() => page(null), [shown]);
  if (!record) return null;

  const { daysWon, streak } = record;
  const month = paged ?? firstOfMonth(shown && shown < today.value ? shown : today.value);
  const next = firstOfMonth(addDays(month, 31));
  const weeks = weeksOf(month);
  const figures = {
    [say.current]: streak.current,
    [say.best]: streak.best,
    [say.daysWon]: daysWon.size,
  };
  return (
    <section class="panel stack calendar" aria-labelledby={id}>
      <h2 id={id}>{say.title}</h2>
      <dl>
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt class="soft">{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="calendar-bar">
        <button
          type="button"
          class="button icon"
          aria-label={say.earlier}
          onClick={() => page(firstOfMonth(addDays(month, -1)))}
        >
          <ChevronLeft aria-hidden />
        </button>
        <h3 id={`${id}-month`} aria-live="polite">
          {daily.month(month)}
        </h3>
        {/* Not `disabled`, which would drop the keyboard's focus on reaching this month. */}
        <button
          type="button"
          class="button icon"
          aria-label={say.later}
          aria-disabled={next > today.value}
          onClick={() => next <= today.value && page(next)}
        >
          <ChevronRight aria-hidden />
        </button>
      </div>
      <table aria-labelledby={`${id}-month`}>
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th key={date} scope="col">
                <span aria-hidden>{daily.weekdayInitial(date)}</span>
                <span class="unseen">{daily.weekdayName(date)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => (
                <td key={date}>
                  {firstOfMonth(date) === month && <Day date={date} won={daysWon.get(date) ?? 0} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** A ring fills by a seventh for each deal won. */
function Day({ date, won }: { date: string; won: number }) {
  const { today } = useSync().clock;
  const number = Number(date.slice(8));
  if (date > today.value && won === 0) return <span class="calendar-day soft">{number}</span>;
  return (
    <a
      class={won ? "calendar-day won" : "calendar-day"}
      style={{ "--share": won / DEALS_A_DAY }}
      href={`/daily/${date}`}
      aria-label={daily.dayLabel(date, won)}
      aria-current={date === today.value ? "date" : undefined}
    >
      {number}
    </a>
  );
}
