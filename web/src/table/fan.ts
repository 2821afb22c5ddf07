// How far apart the cards of a tableau pile lie. Lengths are in pixels.

import type { CardView } from "../engine/types";

export const ASPECT = 1.4;

/** The strip of a covered card that shows its rank and suit. It matches the drawing in cards/. */
export const readableStrip = (width: number, largeIndex: boolean): number =>
  width * (width < 60 || largeIndex ? 0.42 : 0.28);

export interface Fan {
  /** How much shows of each card but the top one. */
  strips: number[];
  /** Some face-up cards cannot be read until the pile is opened. */
  folded: boolean;
}

/**
 * Fit a pile into `space`, the height left over by its top card. Face-down cards give way first,
 * then face-up ones as far as they stay readable. After that, runs fold to their ends.
 */
export function fan(cards: CardView[], width: number, readable: number, space: number): Fan {
  const covered = cards.slice(0, -1);
  const hidden = covered.filter((card) => !card.face).length;
  const shown = covered.length - hidden;
  // A tall table has the height to show more of each card.
  const tall = clamp((space / width - 4) / 3, 0, 1);
  const roomy = Math.max(readable, Math.min(width * 0.7, 32), width * (0.3 + 0.55 * tall));
  const roomyDown = Math.max(10, width * (0.14 + 0.36 * tall));
  const tight = Math.max(2, width * 0.05);

  const down = clamp((space - shown * roomy) / (hidden || 1), tight, roomyDown);
  const left = space - hidden * down;
  if (shown * readable <= left) {
    const up = Math.min(roomy, left / (shown || 1));
    return { strips: covered.map((card) => (card.face ? up : down)), folded: false };
  }

  // Fold only as many cards as it takes, the most deeply buried first.
  let excess = shown * readable - left;
  const strips = covered.map((card, n) => {
    if (!card.face) return down;
    if (excess <= 0 || !card.follows || !cards[n + 1]?.follows) return readable;
    excess -= readable - tight;
    return tight;
  });
  const squeeze = Math.min(1, Math.max(space, 0) / strips.reduce((a, b) => a + b, 0));
  return { strips: strips.map((strip) => strip * squeeze), folded: true };
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));
