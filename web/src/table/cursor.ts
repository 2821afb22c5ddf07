// The keyboard's place on the table, and where each key takes it.

import type { PileView, View } from "../engine/types";
import { onBoard, pileNamed, type Spot, topOf } from "./piles";
import type { TableState } from "./pointer";

/** The spot itself if it is still there, else the nearest thing to it. */
export function nearestSpot(view: View, spot: Spot | null): Spot {
  const pile = spot && pileNamed(view, spot.pile);
  if (spot && pile && stops(pile).includes(spot.card)) return spot;
  if (pile && stops(pile).length) return topOf(pile);
  const piles = numbered(view);
  const after = pile && piles.find((other) => other.column >= pile.column - 0.5);
  const fallback = after ?? piles[0] ?? view.piles[0];
  return fallback ? topOf(fallback) : { pile: "", card: null };
}

/** The piles that the digit keys reach: the tableau, or the uncovered places from the left. */
export function numbered(view: View): PileView[] {
  return view.piles
    .filter((pile) => pile.kind === "tableau" || (pile.kind === "place" && pile.cards[0]?.lifts))
    .sort((a, b) => a.column - b.column);
}

export function step({ view, layout }: TableState, spot: Spot, key: string): Spot {
  const pile = pileNamed(view, spot.pile);
  if (!pile) return spot;
  const at = (other: PileView) => layout.origins.get(other.id) ?? { x: 0, y: 0 };
  const forward = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  const open = view.piles.filter((other) => stops(other).length);

  if (key === "ArrowLeft" || key === "ArrowRight") {
    // Left and right go round every pile in play, so those two keys are enough.
    const others = open.filter((other) => !onBoard(other)).sort((a, b) => at(a).x - at(b).x);
    const board = [...new Set([...numbered(view), ...(onBoard(pile) ? [pile] : [])])];
    const round = [...others, ...board.sort((a, b) => a.column - b.column)];
    return topOf(round.at((round.indexOf(pile) + forward) % round.length) ?? pile);
  }

  const within = stops(pile);
  const card = within[within.indexOf(spot.card) + forward];
  if (card !== undefined) return { pile: pile.id, card };
  const distance = (other: PileView) =>
    Math.hypot(2 * (at(other).x - at(pile).x), at(other).y - at(pile).y);
  const [nearest] = open
    .filter((other) => (at(other).y - at(pile).y) * forward > 1)
    .sort((a, b) => distance(a) - distance(b));
  return nearest ? topOf(nearest) : spot;
}

/** The cards of a pile that the cursor visits. Null stands for the pile itself. */
function stops(pile: PileView): (number | null)[] {
  if (pile.kind === "stock") return [null];
  if (!pile.cards.length) return pile.kind === "place" ? [] : [null];
  if (onBoard(pile)) return pile.cards.filter((card) => card.face).map(({ id }) => id);
  // Cards on their way to the waste are still face down, and the cursor waits there for them.
  return pile.cards.slice(-pile.spread).map(({ id }) => id);
}
