// Where the piles go on a table of a given size.

import type { PileView, View } from "../engine/types";
import { ASPECT, clamp } from "./fan";
import { onBoard } from "./piles";

export interface Point {
  x: number;
  y: number;
}

export interface TableArea {
  width: number;
  height: number;
  leftHanded: boolean;
  largeIndex: boolean;
}

export interface PilePlacement {
  cardWidth: number;
  /** From one column to the next. */
  pitch: number;
  /** The stock and foundations stand beside the board, which then has the whole height. */
  sideColumns: boolean;
  origins: Map<string, Point>;
  /** How far down the tableau piles may reach. */
  floor: number;
  /** From one row to the next, on a board that never grows. */
  rowStep: number | null;
}

const WIDEST_CARD = 128;
const ROW_STEP = { least: 0.62, most: 1.04 };
/** Room for the caption under a stock. */
const CAPTION = 28;
/** Room for the ring around a chosen card. */
const RING = 3;
/** Between a side column and the board, in columns, so that it is not taken for one more pile. */
const SIDE_GAP = 0.35;
/** A table lower than this is a phone on its side. */
const SHORT_TABLE = 420;
/** From the stock to the waste under a board that never grows, in columns. */
const APART = 1.3;

type Side = "above" | "below" | "beside";

/** Which side of the board the foundations are on, and which the stock, waste and cells. */
interface Sides {
  homes: Side;
  sources: Side;
}

const BESIDE: Sides = { homes: "beside", sources: "beside" };
const ABOVE: Sides = { homes: "above", sources: "above" };
const BELOW: Sides = { homes: "below", sources: "below" };
const SPLIT: Sides = { homes: "above", sources: "below" };

/** What placement needs to know of a game. `rows` is 0 for a board whose piles may grow. */
function shapeOf({ piles }: View) {
  const board = piles.filter(onBoard);
  const count = (kind: PileView["kind"]) => piles.filter((pile) => pile.kind === kind).length;
  return {
    board,
    homes: piles.filter((pile) => pile.kind === "foundation"),
    sources: piles.filter((pile) => !onBoard(pile) && pile.kind !== "foundation"),
    columns: Math.max(...board.map((pile) => pile.column)) + 1,
    rows: Math.max(...board.map((pile) => pile.row + (pile.longest ?? 1) - 1)),
    cells: count("cell"),
    hasStock: count("stock") > 0,
    hasWaste: count("waste") > 0,
  };
}

type Shape = ReturnType<typeof shapeOf>;

const marginOf = (area: TableArea): number => clamp(area.height * 0.015, 4, 12);

function chooseSides(shape: Shape, area: TableArea): Sides {
  const { width, height } = area;
  const widthWith = (sides: Sides) => measure(shape, area, sides).cardWidth;
  if (shape.rows) return widthWith(BESIDE) > 1.2 * widthWith(BELOW) ? BESIDE : BELOW;
  if (width > height) return height < SHORT_TABLE ? BESIDE : ABOVE;
  if (!shape.hasStock || height < 1.1 * width) return ABOVE;
  // Upright, the stock is at the bottom, within the thumb's reach. Two rows need height to spare.
  return height >= 11.5 * widthWith(ABOVE) ? SPLIT : BELOW;
}

/** The largest cards that fit. Heights are in card widths. */
function measure({ columns, rows, cells }: Shape, area: TableArea, sides: Sides) {
  const beside = sides === BESIDE;
  const across = columns + (beside ? 2 * (1 + SIDE_GAP) : 0);
  const spacing = area.width / across < 64 ? 1.06 : 1.14;
  const rowHeight = ASPECT + (rows ? 0.75 : 0.25);
  const above = sides.homes === "above" ? rowHeight : 0;
  const below = sides.sources === "below" ? rowHeight : 0;
  const fairPile = beside ? 2.9 : columns * 0.46;
  const boardHeight = ASPECT + (rows ? rows * ROW_STEP.least : fairPile);
  // Foundations may overlap in their side column, but cells that did would look like a pile.
  const sideHeight = beside ? cells * (ASPECT + 0.06) : 0;
  const fitting = Math.min(
    (area.width - 4) / across / spacing,
    (area.height - 2 * marginOf(area)) / Math.max(above + boardHeight + below, sideHeight),
  );
  const cardWidth = Math.max(8, Math.floor(Math.min(WIDEST_CARD, fitting)));
  const pitch = Math.min((area.width - 4) / across, cardWidth * 1.22);
  return { cardWidth, pitch, above, below };
}

/**
 * A stock lies under the player's thumb, and cells on the left, where players know them. On a
 * laptop there is no thumb, and a stock with a waste is on the left too, as it is on a real table.
 */
function sourcesAreOnRight({ hasStock, hasWaste }: Shape, area: TableArea): boolean {
  const { width, height, leftHanded } = area;
  const laptop = width > height && (height >= SHORT_TABLE || width >= 1000);
  return hasStock ? !leftHanded && !(laptop && hasWaste) : leftHanded;
}

export function placePiles(view: View, area: TableArea): PilePlacement {
  const shape = shapeOf(view);
  const { board, homes, sources, columns, rows } = shape;
  const sides = chooseSides(shape, area);
  const { cardWidth, above, below, ...loosely } = measure(shape, area, sides);
  const cardHeight = cardWidth * ASPECT;
  // Rows that overlap lie close, or scraps of the cards behind would show through the gaps.
  const overlap = board.some((pile) => pile.row > 0);
  const pitch = overlap ? Math.min(loosely.pitch, cardWidth + RING) : loosely.pitch;
  const xOf = (column: number) =>
    (area.width - cardWidth) / 2 + (column - (columns - 1) / 2) * pitch;

  const margin = marginOf(area);
  const height = area.height - 2 * margin;
  const spare = height - cardHeight - (above + below) * cardWidth;
  const rowStep = rows && Math.min(cardWidth * ROW_STEP.most, spare / rows);
  const slack = rows && spare - rows * rowStep;
  // A tall screen has height that even the longest piles seldom need, and it goes to the gaps.
  const gap = rows ? 0 : clamp((height - Math.max(500, 10 * cardWidth)) / 8, 0, 18);
  const boardTop = margin + slack * 0.5 + (above ? 2 * gap + above * cardWidth : gap);
  const rowTops = {
    above: margin + gap,
    below: rows
      ? boardTop + rows * rowStep + cardHeight + cardWidth * 0.3 + slack * 0.25
      : area.height - margin - cardHeight,
  };

  const origins = new Map<string, Point>();
  for (const pile of board) {
    origins.set(pile.id, { x: xOf(pile.column), y: boardTop + pile.row * rowStep });
  }

  function placeBeside(piles: PileView[], onRight: boolean): void {
    const outside = overlap ? 1 : 1 + SIDE_GAP;
    const x = xOf(onRight ? columns - 1 + outside : -outside);
    const caption = view.passes_left === null ? 0 : CAPTION;
    const step = Math.min(
      cardHeight + pitch - cardWidth + caption,
      (area.height - margin - boardTop - cardHeight) / (piles.length - 1 || 1),
    );
    for (const [n, pile] of piles.entries()) origins.set(pile.id, { x, y: boardTop + n * step });
  }

  function placeInRow(piles: PileView[], onRight: boolean, y: number): void {
    const ordered = onRight && piles[0]?.kind !== "stock" ? [...piles].reverse() : piles;
    // With no foundations to balance them, the waste is in the middle and the stock next to it.
    const inset = !rows ? 0 : homes.length ? 1 : (columns - 1) / 2 - APART;
    for (const [n, pile] of ordered.entries()) {
      const fromEdge = inset + n * (rows ? APART : 1);
      const spread = onRight ? (pile.spread - 1) * cardWidth * 0.42 : 0;
      origins.set(pile.id, { x: xOf(onRight ? columns - 1 - fromEdge : fromEdge) - spread, y });
    }
  }

  const place = (piles: PileView[], side: Side, onRight: boolean) =>
    side === "beside" ? placeBeside(piles, onRight) : placeInRow(piles, onRight, rowTops[side]);
  const onRight = sourcesAreOnRight(shape, area);
  place(sources, sides.sources, onRight);
  place(homes, sides.homes, !onRight);
  const floor = below ? rowTops.below - RING : area.height;
  const sideColumns = sides === BESIDE;
  return { cardWidth, pitch, sideColumns, origins, floor, rowStep: rowStep || null };
}
