import type { Guide, Passage } from "./guides/types";

const files = import.meta.glob<Guide>(["./guides/*.ts", "!./guides/types.ts"], {
  eager: true,
  import: "guide",
});

/** `game` is in lower case. */
export const guideTo = (game: string): Guide | undefined => files[`./guides/${game}.ts`];

const piles: Record<string, string> = {
  stock: "Stock",
  waste: "Waste",
  cell: "Cells",
  foundation: "Foundations",
  runs: "Finished runs",
  cleared: "Cleared",
};

const waysOut: Passage[] = [
  {
    list: [
      ["Undo", "takes back as many moves as you like."],
      ["Hint", "shows a move, and says why."],
      ["Can I still win?", "looks ahead for you, and answers yes, no or not sure."],
      ["Take me back", "returns to the last position from which a win is known."],
    ],
  },
  "You can always replay the deal or start a new one. Every Gentle deal can be won. A Classic deal is any shuffle at all, so it may have no solution.",
];

export const rules = {
  title: (game: string) => `How to play ${game}`,
  allTitle: "How to play",
  noSuchGame: "There are no rules at this address. Choose one of these games.",
  play: (what: string) => `Play ${what}`,
  goal: "The goal",
  whenStuck: "When you are stuck",
  waysOut,
  ready: "Ready?",
  related: "Related games",
  notAllowed: "Not allowed.",
  piles,
};
