// Where every card lies, and what is under a point. Input goes by this and never by the page,
// so a card in flight cannot catch a tap that was meant for the table.

import type { PileView, View } from "../engine/types";
import { ASPECT, clamp, fan, readableStrip } from "./fan";
import { type PilePlacement, type Point, placePiles, type TableArea } from "./pilePlacement";
import type { Spot } from "./piles";

export interface Box extends Point {
  width: number;
  height: number;
}

/** `width` and `height` are of the part that shows. */
export interface CardBox extends Box {
  pile: string;
  z: number;
  /** How many cards hide this one completely. */
  depth: number;
}

export interface Layout extends PilePlacement {
  area: TableArea;
  cardHeight: number;
  boxes: Map<number, CardBox>;
  /** Where a card may be dropped on each pile. */
  zones: Map<string, Box>;
  /** Piles whose strips are too thin for a finger, so that the pile as a whole is the target. */
  thin: Set<string>;
  folded: Set<string>;
}

const MIN_TOUCH_SIZE = 24;
const MARGIN = 4;

/** An `opened` pile is spread out over the others, with every card readable. */
export function layOut(view: View, area: TableArea, opened: string | null = null): Layout {
  const piles = placePiles(view, area);
  const layout: Layout = {
    ...piles,
    area,
    cardHeight: piles.cardWidth * ASPECT,
    boxes: new Map(),
    zones: new Map(),
    thin: new Set(),
    folded: new Set(),
  };
  const { cardWidth, cardHeight, pitch } = layout;
  for (const [order, pile] of view.piles.entries()) {
    const origin = layout.origins.get(pile.id) ?? { x: 0, y: 0 };
    const height = pile.kind === "tableau" ? layout.floor - origin.y : cardHeight;
    layout.zones.set(pile.id, {
      x: origin.x - (pitch - cardWidth) / 2,
      y: origin.y,
      width: pitch,
      height,
    });
    if (pile.kind === "tableau") layOutFan(layout, pile, origin);
    else layOutStack(layout, pile, origin, order);
    if (pile.id === opened) layOutOpened(layout, pile, origin);
  }
  return layout;
}

function layOutFan(layout: Layout, pile: PileView, origin: Point): void {
  const { cardWidth, cardHeight, area, floor, rowStep } = layout;
  const readable = readableStrip(cardWidth, area.largeIndex);
  const space = floor - origin.y - cardHeight - MARGIN;
  const { strips, folded } = rowStep
    ? { strips: pile.cards.slice(1).map(() => rowStep), folded: false }
    : fan(pile.cards, cardWidth, readable, space);
  if (folded) layout.folded.add(pile.id);
  let y = origin.y;
  pile.cards.forEach((card, n) => {
    const height = strips[n] ?? cardHeight;
    if (card.face && height < MIN_TOUCH_SIZE) layout.thin.add(pile.id);
    const box = { x: origin.x, y, width: cardWidth, height, pile: pile.id, z: n + 1, depth: 0 };
    layout.boxes.set(card.id, box);
    y += height;
  });
}

function layOutStack(layout: Layout, pile: PileView, origin: Point, order: number): void {
  const { cardWidth, cardHeight, sideColumns, area } = layout;
  const spread = Math.min(pile.spread, pile.cards.length);
  const step = sideColumns ? readableStrip(cardWidth, area.largeIndex) * 1.2 : cardWidth * 0.42;
  const rowStep = pile.kind === "place" && layout.rowStep;
  pile.cards.forEach((card, n) => {
    const under = pile.cards.length - 1 - n;
    const offset = Math.max(0, spread - 1 - under) * step;
    const fanned = under > 0 && under < spread;
    const covered = (fanned && sideColumns && step) || (!card.lifts && rowStep);
    layout.boxes.set(card.id, {
      x: origin.x + (sideColumns ? 0 : offset),
      y: origin.y + (sideColumns ? offset : 0),
      width: fanned && !sideColumns ? step : cardWidth,
      height: covered || cardHeight,
      pile: pile.id,
      z: pile.kind === "place" ? pile.row + 1 : order * 30 + n + 1,
      depth: Math.max(0, under - spread + 1),
    });
  });
}

function layOutOpened(layout: Layout, pile: PileView, origin: Point): void {
  const { cardWidth, cardHeight, pitch, area } = layout;
  const cards = pile.cards.filter((card) => card.face);
  const strip = Math.max(MIN_TOUCH_SIZE, readableStrip(cardWidth, area.largeIndex));
  const most = Math.max(1, Math.floor((area.height - cardHeight - 2 * MARGIN) / strip) + 1);
  const columns = Math.ceil(cards.length / most);
  const each = Math.ceil(cards.length / columns);
  const left = clamp(origin.x, MARGIN, area.width - columns * pitch);
  layout.thin.delete(pile.id);
  cards.forEach((card, n) => {
    const isLast = n === cards.length - 1 || n % each === each - 1;
    layout.boxes.set(card.id, {
      x: left + Math.floor(n / each) * pitch,
      y: MARGIN + (n % each) * strip,
      width: cardWidth,
      height: isLast ? cardHeight : strip,
      pile: pile.id,
      z: 1100 + n,
      depth: 0,
    });
  });
}

export function spotAt(layout: Layout, view: View, point: Point): Spot | null {
  const whole = { width: layout.cardWidth, height: layout.cardHeight };
  const under = (slack: number) =>
    [...layout.boxes]
      .filter(([, box]) => holds({ ...box, ...whole }, point, slack))
      .sort(([, a], [, b]) => b.z - a.z)[0];
  const found = under(0) ?? under((layout.pitch - layout.cardWidth) / 2);
  if (found) return { pile: found[1].pile, card: found[0] };
  const pile = view.piles.find(({ id, kind }) => {
    const zone = layout.zones.get(id);
    return kind !== "place" && zone && holds(zone, point, 0);
  });
  return pile ? { pile: pile.id, card: null } : null;
}

/** Of some piles, the one that a card at this point covers most, or comes within `reach` of. */
export function pileUnder(
  layout: Layout,
  piles: string[],
  at: Point,
  reach: number,
): string | null {
  let best: string | null = null;
  let most = 0;
  for (const pile of piles) {
    const zone = layout.zones.get(pile);
    if (!zone) continue;
    const across = overlap(at.x - reach, layout.cardWidth + 2 * reach, zone.x, zone.width);
    const area = across * overlap(at.y - reach, layout.cardHeight + 2 * reach, zone.y, zone.height);
    if (area > most) [best, most] = [pile, area];
  }
  return best;
}

const overlap = (start: number, length: number, other: number, otherLength: number): number =>
  Math.max(0, Math.min(start + length, other + otherLength) - Math.max(start, other));

export const holds = (box: Box, { x, y }: Point, slack = 0): boolean =>
  x >= box.x - slack && x <= box.x + box.width + slack && y >= box.y && y <= box.y + box.height;
