import { count } from "./common";

const utc = (options: Intl.DateTimeFormatOptions) => {
  const format = new Intl.DateTimeFormat("en-GB", { ...options, timeZone: "UTC" });
  return (date: string) => format.format(Date.parse(date)).replace(",", "");
};
const longDate = utc({ weekday: "long", day: "numeric", month: "long" });
const fullDate = utc({ day: "numeric", month: "long", year: "numeric" });

const localTime = (time: number) =>
  new Date(time).toLocaleString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
  });

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ordinals = new Intl.PluralRules("en-GB", { type: "ordinal" });
const figure = (n: number) => n.toLocaleString("en-GB");
const ordinal = (n: number) => `${figure(n)}${ENDINGS[ordinals.select(n)] ?? "th"}`;

const UNTIL = { unreachable: "you’re connected", failing: "the server is working again" };
type Outage = keyof typeof UNTIL;

const actions = (n: number) => count(n, "action");
const streak = (days: number) => `${days}-day streak`;

export const daily = {
  title: "Daily games",
  longDate,
  fullDate,
  weekday: utc({ weekday: "short" }),
  weekdayInitial: utc({ weekday: "narrow" }),
  weekdayName: utc({ weekday: "long" }),
  month: utc({ month: "long", year: "numeric" }),
  shortMonth: utc({ month: "short", year: "numeric" }),
  ordinal,
  tabs: {
    label: "Daily games, clubs and awards",
    daily: "Daily",
    clubs: "Clubs",
    awards: "Awards",
  },

  today: "Today",
  yesterday: "Yesterday",
  stillOpen: "Still open",
  closed: "Closed",
  openDays: "Days that are still open",
  won: (won: number, of: number) => `${won} of ${of} won`,
  dayLabel: (date: string, won: number, stars = 0) =>
    `${longDate(date)}, ${won ? `${count(won, "game")} won` : "no games won"}${stars ? `, ${count(stars, "star")}` : ""}`,
  stars: (stars: number, of: number) => `${stars} of ${of} stars`,
  streak,
  noStreak: "Win one to start a streak",
  nextPack(minutes: number) {
    const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
    return `New games in${hours ? ` ${hours} h` : ""}${rest ? ` ${rest} min` : ""}`;
  },
  openUntil: (time: number) => `Open until ${localTime(time)}`,
  closedNote: "Play unranked, or watch how others won",

  preparing: "Preparing today’s daily games…",
  fetching: "Fetching that day’s games…",
  notSaved: (outage: Outage) =>
    `These games aren’t on this device yet. They will arrive when ${UNTIL[outage]}.`,
  notSavedClosed: "These games aren’t on this device, and the server can’t be reached just now.",
  savedInstead: (outage: Outage) =>
    `Today’s games will arrive when ${UNTIL[outage]}. Here are the latest saved ones.`,
  noGames: "There were no daily games on that day.",
  notYet: "Those games haven’t been dealt yet. Each day’s seven appear at midnight UTC.",
  noSuchDay: "That isn’t a date.",
  seeToday: "See today’s games",
  playOther: "Play another game",

  games: "The day’s games",
  par: (n: number) => `Par ${n}`,
  best: (n: number) => `Your best ${n}`,
  parNote: "Fewest actions rank first. Par is the shortest win that Sevenfold found.",
  starsNote: "Stars: one for a win, two without hints, three within par and a quarter.",
  play: "Play",
  resume: "Continue",
  watchSolution: "Watch the solution",
  watchSolutionOf: (game: string) => `Watch the solution of ${game}`,
  showBoardOf: (game: string) => `Leaderboard for ${game}`,

  result: {
    ranked: (rank: number, players: number | null, hinted: boolean) =>
      `Ranked ${ordinal(rank)}${players ? ` of ${figure(players)}` : ""}${hinted ? ", with hints" : ""}`,
    inActions: (n: number) => `(${actions(n)})`,
    rankedNote: (n: number) => `Your best is ${actions(n)}.`,
    waiting: "Waiting to be sent",
    waitingNote: (deadline: number) =>
      `Saved. It will be ranked if it reaches the server before ${localTime(deadline)}.`,
    overdueNote:
      "Saved. By this device’s clock the day has closed, but the server will decide. It counts in your streak here either way.",
    unposted: "Not posted",
    unpostedNote: (deadline: number) =>
      `Posting is off. To be ranked, turn it on in Your data before ${localTime(deadline)}.`,
    unpostedClosedNote: "Posting is off, so this win stays on your device.",
    late: "Too late to be ranked",
    lateNote:
      "That day’s leaderboard has closed. The win is still yours, and it counts in your streak on this device.",
    missing: "No longer ranked",
    missingNote:
      "The server doesn’t have this win under your player, and that day has closed. It still counts in your streak on this device.",
    removed: "Removed",
    removedNote: "Whoever runs this server has removed this result. The win stays on this device.",
    moved: "Ranked as another player",
    movedNote: "Another device of yours changed player, and took this win with it.",
    refused: "Not accepted",
    refusedNote: (why: string) => `The server said: “${why}” The win stays on this device.`,
    bannedNote:
      "The server no longer takes results from this player. The win stays on this device.",
    erasedNote: "This player was erased from the server. You can start afresh in Your data.",
  },

  board: {
    title: "Leaderboard",
    pick: "Game",
    overall: "Overall",
    unassisted: "Without hints only",
    rank: "Rank",
    player: "Player",
    wins: "Won",
    actions: "Actions",
    replay: "Replay",
    you: "You",
    hints: (n: number) => count(n, "hint"),
    players: (n: number) => `${figure(n)} ${n === 1 ? "player" : "players"}`,
    figure,
    watch: (name: string) => `Watch ${name}’s game`,
    sealed: "Games can be watched once the day has closed.",
    loading: "Fetching the leaderboard…",
    empty: "Nobody is here yet. You could be first.",
    emptyClosed: "Nobody was ranked here.",
    outage: {
      unreachable: "The leaderboard will be here when you’re connected.",
      failing: "The server is having trouble. The leaderboard will be back when it is.",
    },
    stale: "The leaderboard could not be refreshed, so this is how it stood earlier.",
    emptyUnassisted: "Nobody is here yet without hints. You could be first.",
    emptyUnassistedClosed: "Nobody was ranked here without hints.",
    more: "Show more",
    yourData: "Change your name, or stop posting",
  },

  calendar: {
    title: "Your streak",
    current: "Current",
    best: "Best",
    daysWon: "Days won",
    earlier: "Earlier month",
    later: "Later month",
  },

  name: {
    ask: "What shall we call you on the leaderboard?",
    keep: "Keep",
    save: "Save",
    chosen: (name: string) => `You are “${name}”. You can change it in Your data.`,
  },

  reminder: {
    button: "Add a daily reminder",
    event: "Sevenfold daily games",
    next: (time: Date) =>
      `Open the file to add it to your calendar. It is set for ${time.toLocaleTimeString("en-GB", { timeStyle: "short" })} each day, and you can move it there.`,
  },

  share: {
    heading: (date: string) => `Sevenfold daily, ${fullDate(date)}`,
    /** With no `stars` to show, a tick. */
    line: (game: string, win: { actions: number; hints: number }, par: number, stars: number) =>
      `${"⭐".repeat(stars) || "✅"} ${game}: ${actions(win.actions)} (par ${par})${win.hints ? `, ${count(win.hints, "hint")}` : ""}`,
    streak: (days: number) => `🔥 ${streak(days)}`,
  },
};
