// The keys that act on the cards. Undo, hint and the like belong to the screen around the table.

import type { Signal } from "@preact/signals";
import type { PileView } from "../engine/types";
import type { Announcer } from "./announcer";
import { nearestSpot, numbered, step } from "./cursor";
import { pileNamed, type Spot, topOf } from "./piles";
import type { TableState } from "./pointer";
import type { CardSelection } from "./selection";
import { readMoves, readPile, readTable } from "./speech";

/** Act on a key, and say whether it was one of the table's. */
export function pressKey(
  key: string,
  state: TableState,
  selection: CardSelection,
  cursor: Signal<Spot | null>,
  announcer: Announcer,
): boolean {
  const { view } = state;
  const spot = nearestSpot(view, cursor.peek());
  const held = selection.held.peek();
  const ofKind = (kind: PileView["kind"]) => view.piles.filter((pile) => pile.kind === kind);
  const goTo = (to: Spot) => {
    cursor.value = to;
    if (held !== null) selection.tap(to, { select: true, loose: true });
  };

  if (key.startsWith("Arrow")) {
    cursor.value = step(state, spot, key);
    return true;
  }
  if (/^\d$/.test(key)) {
    const pile = numbered(view)[(Number(key) + 9) % 10];
    if (pile) goTo(topOf(pile));
    return true;
  }
  switch (key) {
    case "Enter":
      selection.tap(spot, { select: true, loose: held !== null });
      break;
    case " ":
      selection.tap(spot);
      break;
    case "Escape":
      selection.clear();
      break;
    case "d":
      selection.tap({ pile: ofKind("stock")[0]?.id ?? "", card: null });
      break;
    case "w":
      for (const waste of ofKind("waste")) goTo(topOf(waste));
      break;
    case "f":
    case "c": {
      const piles = ofKind(key === "f" ? "foundation" : "cell");
      const target = piles.find((pile) => !pile.cards.length) ?? piles[0];
      const card = held ?? spot.card;
      if (target && card !== null) selection.drop(card, target.id);
      break;
    }
    case "p": {
      const pile = pileNamed(view, spot.pile);
      if (pile) announcer.announce(readPile(view, pile));
      break;
    }
    case "t":
      announcer.announce(readTable(view));
      break;
    case "m":
      announcer.announce(readMoves(view));
      break;
    default:
      return false;
  }
  return true;
}
