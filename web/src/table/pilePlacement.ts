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
}

const WIDEST_CARD = 128;
const ROW_STEP = { least: 0.62, most: 1.04 };
/** Room for the caption under a stock. */
const CAPTION = 28;
/** Room for the ring around a chosen card. */
const RING = 3;
/** Between a side column and the board, in columns, so that it is not taken for one more pile. */
const SIDE_GAP = 0.35;

const isCell = (pile: PileView): boolean => pile.kind === "cell";

export function placePiles(view: View, area: TableArea): PilePlacement {
  const board = view.piles.filter(onBoard);
  const columns = Math.max(...board.map((pile) => pile.column)) + 1;
  const rows = Math.max(...board.map((pile) => pile.row));
  const sideColumns = rows
    ? area.width > area.height
    : area.height < 420 && area.width > area.height;
  const across = columns + (sideColumns ? 2 * (1 + SIDE_GAP) : 0);
  const spacing = area.width / across < 64 ? 1.06 : 1.14;
  const margin = clamp(area.height * 0.015, 4, 12);
  const height = area.height - 2 * margin;

  // Heights in card widths: the board with a fair pile on it, and the row of other piles.
  const fairPile = sideColumns ? 2.9 : columns * 0.46;
  const boardHeight = ASPECT + (rows ? rows * ROW_STEP.least : fairPile);
  const rowHeight = sideColumns ? 0 : ASPECT + (rows ? 0.75 : 0.25);
  // Foundations may overlap in their side column, but cells that did would look like a pile.
  const sideHeight = sideColumns ? view.piles.filter(isCell).length * (ASPECT + 0.06) : 0;
  const fitting = Math.min(
    (area.width - 4) / across / spacing,
    height / Math.max(boardHeight + rowHeight, sideHeight),
  );
  const cardWidth = Math.max(8, Math.floor(Math.min(WIDEST_CARD, fitting)));
  const cardHeight = cardWidth * ASPECT;
  // Rows that overlap lie close, or scraps of the cards behind would show through the gaps.
  const pitch = Math.min((area.width - 4) / across, rows ? cardWidth + RING : cardWidth * 1.22);
  const xOf = (column: number) =>
    (area.width - cardWidth) / 2 + (column - (columns - 1) / 2) * pitch;

  const rowStep = Math.min(
    cardWidth * ROW_STEP.most,
    (height - cardHeight - rowHeight * cardWidth) / (rows || 1),
  );
  const slack = rows ? height - cardHeight - rows * rowStep - rowHeight * cardWidth : 0;
  const sourcesBelow = rows > 0 && !sideColumns;
  // A tall screen has height that even the longest piles seldom need, and it goes to the gaps.
  const extraGap = rows ? 0 : clamp((height - Math.max(500, 10 * cardWidth)) / 8, 0, 18);
  const boardTop =
    margin + slack * 0.45 + 2 * extraGap + (sourcesBelow ? 0 : rowHeight * cardWidth);

  const origins = new Map<string, Point>();
  for (const pile of board) {
    origins.set(pile.id, { x: xOf(pile.column), y: boardTop + pile.row * rowStep });
  }

  const homes = view.piles.filter((pile) => pile.kind === "foundation");
  const sources = view.piles.filter((pile) => !onBoard(pile) && pile.kind !== "foundation");
  // A stock lies under the player's thumb. Cells are on the left, where players know them.
  const sourcesOnRight = sources.some((pile) => pile.kind === "stock") !== area.leftHanded;

  const arrange = (piles: PileView[], onRight: boolean) => {
    const edge = onRight ? columns - 1 : 0;
    const inward = onRight ? -1 : 1;
    const ordered =
      !sideColumns && onRight && piles[0]?.kind !== "stock" ? [...piles].reverse() : piles;
    const caption = view.passes_left === null ? 0 : CAPTION;
    const step = Math.min(
      cardHeight + pitch - cardWidth + caption,
      (height - cardHeight) / (piles.length - 1 || 1),
    );
    const below = boardTop + rows * rowStep + cardHeight + cardWidth * 0.3 + slack * 0.15;
    ordered.forEach((pile, n) => {
      const spread = onRight ? (pile.spread - 1) * cardWidth * 0.42 : 0;
      const inset = sourcesBelow ? 1 : 0;
      const origin = sideColumns
        ? { x: xOf(edge - inward * (rows ? 1 : 1 + SIDE_GAP)), y: boardTop + n * step }
        : {
            x: xOf(edge + inward * (n * (1 + inset * 0.3) + inset)) - spread,
            y: margin + extraGap,
          };
      origins.set(pile.id, sourcesBelow ? { ...origin, y: below } : origin);
    });
  };
  arrange(sources, sourcesOnRight);
  arrange(homes, !sourcesOnRight);
  return { cardWidth, pitch, sideColumns, origins };
}
