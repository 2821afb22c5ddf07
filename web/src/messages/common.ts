const twoDigits = (n: number) => String(n).padStart(2, "0");

export const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

export const common = {
  pageTitle: (title: string) => `${title} · Sevenfold`,
  back: "Back",
  backToTable: "Back to the table",
  close: "Close",
  cancel: "Cancel",
  loading: "One moment…",
  tryAgain: "Try again",
  screenFailed: "This screen could not be loaded. Check your connection.",
  notFoundTitle: "Nothing here",
  notFound: "There is no page at this address.",
  chooseGame: "Choose a game",
  modes: { gentle: "Gentle", classic: "Classic", daily: "Daily" },
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  /** Time played: 4:07, or 1:04:07. */
  clock(seconds: number): string {
    const whole = Math.floor(seconds);
    const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
    return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
  },
};
