import { count } from "./common";

const whole = (n: number) => Math.round(n).toLocaleString("en-GB");

export const stats = {
  title: "Statistics",
  mode: "Kind of deal",
  allGames: (mode: string) => `All ${mode} games`,
  played: "Played",
  won: "Won",
  winRate: "Win rate",
  timePlayed: "Time played",
  fewestActions: "Fewest actions",
  meanActions: "Average actions",
  bestTime: "Best time",
  meanTime: "Average time",
  bestRun: "Best run of wins",
  currentRun: "Current run",
  inProgress: (n: number) => `${count(n, "game")} in progress`,
  whole,
  percent: (n: number | null) => (n === null ? "–" : `${n}%`),
  duration(seconds: number): string {
    const minutes = Math.round(seconds / 60);
    return minutes < 120 ? `${minutes} min` : `${whole(minutes / 60)} h`;
  },
  chartTitle: (n: number) => `Actions in your last ${n === 1 ? "game" : `${n} games`}`,
  chartKey: { won: "Won", best: "Your best", lost: "Given up" },
  chartInWords: (games: { won: boolean; actions: number }[]) =>
    `Oldest first: ${games
      .map(({ won, actions }) => `${won ? "won in" : "given up after"} ${actions}`)
      .join(", ")}.`,
  none: "–",
  recentGames: "Recent games",
  review: "Review",
  showAll: (n: number) => `Show all ${n}`,
  howItEnded(game: { won: boolean; actions: number; hints: number; endedAt: number }): string {
    const day = new Date(game.endedAt).toLocaleDateString("en-GB", {
      day: "numeric",
      month: "short",
    });
    const hints = game.hints ? `, ${count(game.hints, "hint")}` : "";
    return `${day} · ${game.won ? "Won in" : "Given up after"} ${count(game.actions, "action")}${hints}`;
  },
  nothingYet: (mode: string) => `No ${mode} games yet`,
  invitation: "Your wins, best times and runs will appear here as you play.",
  playDaily: "Play today’s deals",
  howCounted:
    "A game counts as played from its first move, and as given up when you replay it or start a new deal. Games in progress, and dailies left unfinished, do not lower your win rate or end a run. Averages are of your wins, and bests of those without hints. Playing on in a finished game is practice, and counts for nothing.",
};
