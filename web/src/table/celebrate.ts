import type { View } from "../engine/types";
import type { Layout } from "./layout";
import { prefersReducedMotion } from "./motion";
import { finalKind } from "./piles";

const MOST_CARDS = 52;
/** The delay lets a card that is still moving arrive first. */
const [DELAY, STAGGER, DURATION] = [500, 6, 3600];
export const CELEBRATION_TIME = DELAY + MOST_CARDS * STAGGER + DURATION;

/** After a win the cards rise from where they lie, wheel round the table and come back. */
export function celebrate(table: HTMLElement, view: View, layout: Layout): Animation[] {
  if (prefersReducedMotion()) return [];
  const { area, cardWidth, cardHeight } = layout;
  const centre = { x: (area.width - cardWidth) / 2, y: (area.height - cardHeight) / 2 };
  const radius = Math.min(centre.x - cardWidth * 0.3, centre.y);
  const all = [...table.querySelectorAll<HTMLElement>(`.pile-${finalKind(view)} [data-card]`)];
  const cards = all.filter((_, n) => n % Math.ceil(all.length / MOST_CARDS) === 0);
  return cards.flatMap((card, n) => {
    const box = layout.boxes.get(Number(card.dataset.card));
    if (!box) return [];
    const angle = (n / cards.length) * 360;
    const frame = (at: typeof centre, turn: number, reach: number, offset: number) => ({
      transform: `translate(${at.x}px, ${at.y}px) rotate(${turn}deg) translateY(${-reach}px)`,
      easing: "ease-in-out",
      offset,
    });
    const frames = [
      frame(box, 0, 0, 0),
      frame(centre, angle, radius, 0.25),
      frame(centre, angle + 300, radius, 0.78),
      frame(box, 720, 0, 1),
    ];
    return card.animate(frames, { duration: DURATION, delay: DELAY + n * STAGGER });
  });
}
