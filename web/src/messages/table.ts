import { count } from "./common";

const RANKS: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const SUITS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

const withMore = (card: string, more: number) => (more ? `${card} and ${more} more` : card);
const dealsLeft = (deals: number) => `${deals ? count(deals, "deal") : "No deals"} left`;
/** Counts the present pass too, as the rules do. */
const passesLeft = (recycles: number) => (recycles ? `${recycles + 1} passes left` : "Last pass");

export const table = {
  label: "Card table. Arrow keys move, Enter picks up and puts down, question mark lists the keys.",
  watchLabel: "Card table",
  announcements: "Moves",
  card(face: string | null): string {
    if (!face) return "Face-down card";
    const [rank = "", suit = ""] = face;
    return `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
  },
  pile: (name: string, hidden: number) => (hidden ? `${name}, ${hidden} face down` : name),
  emptyPile: (name: string) => `${name}, empty`,
  place: (name: string, covered: boolean) => (covered ? `${name}, covered` : name),
  dealsLeft,
  passesLeft,
  stock: (cards: number, deals: number | null, passes: number | null) =>
    [
      "Stock",
      deals === null ? count(cards, "card") : dealsLeft(deals),
      ...(passes === null ? [] : [passesLeft(passes)]),
    ].join(", "),
  listing: (pile: string, cards: string[]) =>
    cards.length ? `${pile}: ${cards.join(", ")}.` : `${pile}.`,
  legalMoves: (moves: string[]) =>
    moves.length ? `${count(moves.length, "move")}: ${moves.join("; ")}.` : "No moves.",
  deal: "Deal from the stock",
  recycle: "Turn the waste over",
  shift: (card: string, more: number, pile: string) =>
    `${withMore(card, more)} to ${pile.toLowerCase()}`,
  pair: (card: string, other: string) => `Pair ${card} with ${other}`,
  remove: (card: string) => `Remove the ${card}`,
  pickedUp: (card: string, more: number) => `Picked up ${withMore(card, more)}.`,
  removed: (card: string) => `Removed ${card}.`,
  turned: (card: string) => `Turned up ${card}.`,
  uncovered: (card: string) => `Uncovered ${card}.`,
  finished: (face: string) => `A run of ${SUITS[face.charAt(1)]} is finished.`,
  wasteShows: (card: string) => `The waste shows ${card}.`,
  backToStock: (cards: number) => `${count(cards, "card")} back to the stock.`,
  recycled: "The waste is turned over.",
  undone: "Undone.",
  redone: "Redone.",
};
