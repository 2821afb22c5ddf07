/** Each of these fills its parent, which should be 5:7. cards.css lays a face out by its width. */

import "./cards.css";
import "./felt.css";
import { drawingOf, FACE_BOX, SUIT_OUTLINES } from "./shapes";

interface FaceProps {
  /** Rank and suit, as in "QH". */
  face: string;
  /** Another card covers all but the left edge, so the suit moves under the rank. */
  fanned?: boolean;
}

export function CardFace({ face, fanned = false }: FaceProps) {
  const { classes, paths } = drawingOf(face);
  return (
    <span class={fanned ? `${classes} face-fanned` : classes} aria-hidden="true">
      <svg viewBox={FACE_BOX} aria-hidden="true">
        {paths.map(([name, d]) => (
          <path key={name} class={name} d={d} />
        ))}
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
