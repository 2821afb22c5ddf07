// Stars for daily deals, and the monthly trophies that they add up to.

export const MOST_STARS = 3;
export const DEALS_A_DAY = 7;

export interface Counts {
  actions: number;
  hints: number;
}

/** A win of a daily deal. */
export interface DailyWin extends Counts {
  date: string;
  variant: string;
  /** Null if the device has never had that day's pack. */
  par: number | null;
  stars: number;
}

/** The most actions that earn three stars. */
export const targetOf = (par: number): number => Math.ceil(par * 1.25);

/** With par unknown, only the stars that are certain. */
export function starsOf({ actions, hints }: Counts, par: number | null): number {
  if (hints > 0) return 1;
  return par !== null && actions <= targetOf(par) ? 3 : 2;
}

/** For each date with a win, the stars of each deal won: those of its best win. */
export function starsByDay(wins: DailyWin[]): Map<string, Map<string, number>> {
  const days = new Map<string, Map<string, number>>();
  for (const win of wins) {
    const deals = days.get(win.date) ?? new Map<string, number>();
    deals.set(win.variant, Math.max(deals.get(win.variant) ?? 0, win.stars));
    days.set(win.date, deals);
  }
  return days;
}

export const total = (stars: Iterable<number>): number => [...stars].reduce((a, b) => a + b, 0);

/** By month, written 2026-12. A win counts in its deal's month, whenever it was played. */
export function starsByMonth(wins: DailyWin[]): Map<string, number> {
  const months = new Map<string, number>();
  for (const [date, deals] of starsByDay(wins)) {
    const month = date.slice(0, 7);
    months.set(month, (months.get(month) ?? 0) + total(deals.values()));
  }
  return months;
}

/** The stars that each trophy takes. Gold is three wins a day without hints. */
export const TROPHIES = { bronze: 30, silver: 90, gold: 180 };

export type Grade = keyof typeof TROPHIES;

export const GRADES = Object.keys(TROPHIES) as Grade[];

export const gradeOf = (stars: number): Grade | undefined =>
  GRADES.filter((grade) => stars >= TROPHIES[grade]).at(-1);

export const nextGrade = (stars: number): Grade | undefined =>
  GRADES.find((grade) => stars < TROPHIES[grade]);
