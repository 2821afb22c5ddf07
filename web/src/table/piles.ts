// Small questions about a view.

import type { CardView, MoveView, PileView, View } from "../engine/types";

/** A card of a pile, or with `card` null the pile itself. */
export interface Spot {
  pile: string;
  card: number | null;
}

export const onBoard = (pile: PileView): boolean =>
  pile.kind === "tableau" || pile.kind === "place";

/** Where the cards lie once the game is won: on the foundations, or else on the waste. */
export const finalKind = (view: View): PileView["kind"] =>
  view.piles.some((pile) => pile.kind === "foundation") ? "foundation" : "waste";

export const pileNamed = (view: View, id: string): PileView | undefined =>
  view.piles.find((pile) => pile.id === id);

export const pileOf = (view: View, card: number): PileView | undefined =>
  view.piles.find((pile) => pile.cards.some(({ id }) => id === card));

/** The card and all that lie on it. */
export function groupFrom(view: View, card: number | null): CardView[] {
  const cards = card === null ? [] : (pileOf(view, card)?.cards ?? []);
  return cards.slice(cards.findIndex(({ id }) => id === card));
}

export const cardOf = (view: View, card: number | null): CardView | undefined =>
  groupFrom(view, card)[0];

export const movesOf = (view: View, card: number | null): MoveView[] =>
  card === null ? [] : view.moves.filter((move) => move.card === card);

export const topOf = (pile: PileView): Spot => ({
  pile: pile.id,
  card: pile.kind === "stock" ? null : (pile.cards.at(-1)?.id ?? null),
});

/** The view with some cards on another pile. It is only for drawing: nothing is turned up. */
export function relocate(view: View, cards: CardView[], target: string): View {
  const piles = view.piles.map((pile) => {
    const staying = pile.cards.filter((card) => !cards.includes(card));
    return { ...pile, cards: pile.id === target ? [...staying, ...cards] : staying };
  });
  return { ...view, piles, events: [] };
}

/** A legal move as it begins, to be shown while the engine works out what follows from it. */
export function preview(view: View, token: string): View | null {
  const ways = view.moves.filter((move) => move.token === token);
  const [move] = ways;
  if (!move) return null;
  if (move.card === null) return { ...offTheStock(view), last: move.kind };
  const cards = ways.flatMap((way) => groupFrom(view, way.card));
  const cleared = view.piles.find((pile) => pile.kind === "foundation");
  return relocate(view, cards, move.kind === "pair" && cleared ? cleared.id : move.target);
}

/** The cards travel face down: only the engine's answer can turn them up. */
function offTheStock(view: View): View {
  const events = view.stock_events;
  const moving = new Set(events.flatMap((event) => event.cards));
  const piles = view.piles.map((pile) => {
    const joining = events
      .flatMap((event) => (event.target === pile.id ? event.cards : []))
      .map((id) => ({ id, face: null, lifts: false, follows: false, tap: null }));
    return { ...pile, cards: [...pile.cards.filter(({ id }) => !moving.has(id)), ...joining] };
  });
  return { ...view, piles, events };
}
