/** Each of these fills its parent, which should be 5:7. cards.css lays a face out by its width. */

import "./cards.css";
import "./felt.css";
import { pipLayout, RANK_LINES, SUIT_OUTLINES } from "./shapes";

interface FaceProps {
  /** Rank and suit, as in "QH". */
  face: string;
  /** Another card covers all but the left edge, so the suit moves under the rank. */
  fanned?: boolean;
}

export function CardFace({ face, fanned = false }: FaceProps) {
  const rank = face.charAt(0);
  const suit = face.charAt(1);
  const court = "JQK".includes(rank);
  const pips = pipLayout(rank, suit);
  const kind = court ? `court court-${face}` : pips ? "number" : "ace";
  return (
    <span
      class={`card-face suit-${suit} face-${kind}${fanned ? " face-fanned" : ""}`}
      aria-hidden="true"
    >
      <svg viewBox="0 0 100 140" aria-hidden="true">
        <path class="face-rank" d={RANK_LINES[rank]} />
        <path class="face-suit" d={SUIT_OUTLINES[suit]} />
        {!court && <path class="face-pip" d={SUIT_OUTLINES[suit]} />}
        {pips && <path class="face-pips" d={pips} />}
      </svg>
    </span>
  );
}

export function CardBack() {
  return <span class="card-back" aria-hidden="true" />;
}

/** The sign on an empty foundation, in the colour of the text around it. */
export function SuitMark({ suit }: { suit: string }) {
  return (
    <svg class="suit-mark" viewBox="-100 -140 200 280" aria-hidden="true">
      <path d={SUIT_OUTLINES[suit]} />
    </svg>
  );
}
