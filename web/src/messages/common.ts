const twoDigits = (n: number) => String(n).padStart(2, "0");

export const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

/** With a mouse, "tap" becomes "click". The build has no pointer, and writes "tap". */
export function forPointer(text: string): string {
  if (!globalThis.matchMedia?.("(pointer: fine)").matches) return text;
  return text.replace(/\b[Tt]ap(?=s?\b)/g, (tap) => (tap === "Tap" ? "Click" : "click"));
}

export const common = {
  appName: "Sevenfold",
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
  share: {
    button: "Share",
    title: "Share your result",
    copied: "Copied. Paste it wherever you like.",
    copyByHand: "Select this text and copy it.",
  },
  file: {
    downloaded: (name: string) => `Look for ${name} in your downloads.`,
    shared: (name: string) => `${name} has gone to the place that you chose.`,
    cancelled: (name: string) => `${name} was not saved.`,
    failed: (name: string) => `${name} was not saved: this device would not share it. Try again.`,
  },
  modes: { gentle: "Gentle", classic: "Classic", daily: "Daily" },
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  /** Time played: 4:07, or 1:04:07. */
  clock(seconds: number): string {
    const whole = Math.floor(seconds);
    const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
    return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
  },
};
