const dayAndMonth = (date: string) =>
  new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

const days = (dates: string[]) =>
  dates.length > 2 ? `${dates.length} earlier days` : dates.map(dayAndMonth).join(" and ");

export const sync = {
  unreachable: "The server can’t be reached just now. Please try again in a little while.",
  failing: "The server is having trouble just now. Please try again in a little while.",
  registeredAnew:
    "The server had lost your player, so this device now posts as a new one. If you play on other devices, link them again with a code from Your data.",
  longName: (most: number) => `A name has 1 to ${most} characters.`,
  removed: (dates: string[]) =>
    `Whoever runs this server has removed a result of yours for ${days(dates)}. The win stays on this device.`,
  late: (dates: string[]) =>
    `What you won for ${days(dates)} arrived after the leaderboard had closed, but it still counts in your streak on this device.`,
  refused: (dates: string[]) =>
    `The server didn’t accept a win for ${days(dates)}. Daily games says why, and the win stays on this device.`,
};
