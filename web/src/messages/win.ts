import { common, count } from "./common";
import { daily } from "./daily";

export const win = {
  first: "Your first win",
  firstAt: (game: string) => `Your first win at ${game}`,
  noHints: "No hints",
  fewestActions: (was: number) => `Fewest actions yet (was ${was})`,
  bestTime: (was: number) => `Best time yet (was ${common.clock(was)})`,
  awards: (names: string[]) => `${names.length > 1 ? "Awards" : "Award"}: ${names.join(", ")}`,
  inClub: (rank: number) => `${daily.ordinal(rank)} this week in`,
  nextDaily: (game: string) => `Next: ${game}`,
  allDone: "See the day’s results",
  tryMedium: "Try a Medium deal",
  shared: (game: string, { actions, hints }: { actions: number; hints: number }, link: string) =>
    `I won this deal of ${game} in ${count(actions, "action")}, with ${hints ? count(hints, "hint") : "no hints"}.\n${link}`,
};
