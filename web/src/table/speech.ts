// The table in words, for screen readers.

import type { Event, MoveView, PileView, View } from "../engine/types";
import { table as say } from "../messages/table";
import { cardOf, groupFrom, onBoard, pileNamed } from "./piles";

const nameOf = (view: View, card: number | null | undefined): string =>
  say.card(cardOf(view, card ?? null)?.face ?? null);

export function pileLabel(view: View, pile: PileView): string {
  if (pile.kind === "stock") return say.stock(pile.cards.length, view.deals_left, view.passes_left);
  if (!pile.cards.length) return say.emptyPile(pile.name);
  if (pile.kind === "place") return say.place(pile.name, !pile.cards[0]?.lifts);
  return say.pile(pile.name, pile.cards.filter((card) => !card.face).length);
}

export function readPile(view: View, pile: PileView): string {
  const showing = onBoard(pile) ? pile.cards : pile.cards.slice(-pile.spread);
  const faces = showing.flatMap((card) => (card.face ? say.card(card.face) : []));
  return say.listing(pileLabel(view, pile), faces);
}

export function readTable(view: View): string {
  const piles = view.piles.filter((pile) => pile.kind !== "place" || pile.cards.length);
  return piles.map((pile) => readPile(view, pile)).join(" ");
}

export function readMoves(view: View): string {
  const distinct = new Map(view.moves.map((move) => [move.token, move]));
  return say.legalMoves([...distinct.values()].map((move) => describeMove(view, move)));
}

export function describeMove(view: View, move: MoveView): string {
  const target = pileNamed(view, move.target);
  if (move.card === null || !target) return move.kind === "deal" ? say.deal : say.recycle;
  const card = nameOf(view, move.card);
  if (move.kind === "pair") return say.pair(card, nameOf(view, target.cards.at(-1)?.id));
  if (target.discards) return say.remove(card);
  return say.shift(card, groupFrom(view, move.card).length - 1, target.name);
}

/** What the last action did: each card that moved, each run that left and each card turned up. */
export function describeChange(before: View, view: View): string {
  const said =
    view.last === "recycle" ? [say.recycled] : view.events.map((e) => describeEvent(view, e));
  const freed = view.piles
    .filter((pile) => pile.kind === "place" && pile.cards[0]?.lifts)
    .filter((pile) => wasInViewButCovered(pileNamed(before, pile.id)))
    .map((pile) => say.uncovered(nameOf(view, pile.cards[0]?.id)));
  const waste = view.piles.find((pile) => pile.kind === "waste");
  const left = view.events.some((event) => event.source === waste?.id) && waste?.cards.at(-1);
  const prefix = view.last === "undo" ? [say.undone] : view.last === "redo" ? [say.redone] : [];
  return [
    ...prefix,
    ...said,
    ...freed,
    ...(left ? [say.wasteShows(nameOf(view, left.id))] : []),
  ].join(" ");
}

/** A card that was face down is told of as turned up. */
const wasInViewButCovered = (place: PileView | undefined): boolean =>
  place?.cards.some((card) => card.face && !card.lifts) ?? false;

function describeEvent(view: View, { kind, target, cards }: Event): string {
  const pile = pileNamed(view, target);
  if (kind === "turned") return say.turned(nameOf(view, cards[0]));
  if (kind === "finished") return say.finished(cardOf(view, cards[0] ?? null)?.face ?? "");
  if (!pile || pile.kind === "stock") return say.backToStock(cards.length);
  if (pile.discards) return say.removed(nameOf(view, cards[0]));
  if (pile.kind === "waste") return say.wasteShows(nameOf(view, cards.at(-1)));
  return `${say.shift(nameOf(view, cards[0]), cards.length - 1, pile.name)}.`;
}
