const dayAndMonth = (date: string) =>
  new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

const days = (dates: string[]) =>
  dates.length > 2 ? `${dates.length} earlier days` : dates.map(dayAndMonth).join(" and ");

export const sync = {
  unreachable: "The server can’t be reached just now. Please try again in a little while.",
  late: (dates: string[]) =>
    `What you won for ${days(dates)} arrived after the leaderboard had closed, but it still counts in your streak on this device.`,
  refused: (dates: string[]) =>
    `The server didn’t accept a win for ${days(dates)}. Daily games says why, and the win stays on this device.`,
};
