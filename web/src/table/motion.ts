// Puts the cards' elements where the layout says. The game has already changed: this only shows it.

import type { View } from "../engine/types";
import { type Layout, layOut, type Seat } from "./layout";
import { cardOf, relocate } from "./piles";
import type { Point } from "./plan";

const SLIDE = 210;
const EASE = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const ALOFT = 2000;

export const prefersStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

interface Track {
  element: HTMLElement;
  from: Point;
  to: Point;
  animation?: Animation;
}

/** When a card sets off, and where it rests on the way. */
interface Cue {
  delay: number;
  via?: Point;
}

export class Motion {
  private layout: Layout | null = null;
  private readonly tracks = new Map<number, Track>();
  private carried: number[] = [];

  /** Call after each render. A `fresh` game is dealt from the stock. */
  show(table: HTMLElement, view: View, layout: Layout, fresh: boolean): void {
    const before = this.layout;
    this.layout = layout;
    const resized = before !== null && before.room !== layout.room;
    const still = prefersStill() || resized || (!before && !fresh);
    const cues = still || fresh ? new Map<number, Cue>() : cuesFor(view, layout);
    const dealer = layout.slots.get(view.piles.find((pile) => pile.kind === "stock")?.id ?? "");
    const dealFrom = dealer ?? {
      x: (layout.room.width - layout.cardWidth) / 2,
      y: -layout.cardHeight,
    };
    const shown = new Set<number>();

    for (const element of table.querySelectorAll<HTMLElement>("[data-card]")) {
      const id = Number(element.dataset.card);
      const seat = layout.seats.get(id);
      if (!seat) continue;
      shown.add(id);
      const track = this.tracks.get(id);
      const was = before?.seats.get(id);
      const kept = track?.element === element;
      if (!kept || was?.width !== seat.width) element.style.width = `${seat.width}px`;
      if (!kept || was?.height !== seat.height) element.style.height = `${seat.height}px`;
      if (this.carried.includes(id) && kept) continue;
      if (kept && !fresh && samePoint(track.to, seat) && was?.z === seat.z) continue;
      const from = fresh ? dealFrom : track ? whereNow(track) : was;
      // Cards are numbered in the order of dealing.
      const cue = fresh ? { delay: id * 10 } : cues.get(id);
      const aloft = !fresh && (was?.pile !== seat.pile || Number(element.style.zIndex) > ALOFT);
      this.send(id, element, still ? undefined : from, seat, aloft, cue);
    }
    for (const id of this.tracks.keys()) if (!shown.has(id)) this.tracks.delete(id);
  }

  /** Hold a group with its first card at a point. */
  carry(cards: number[], at: Point): void {
    const first = this.layout?.seats.get(cards[0] ?? -1);
    if (!first || !this.layout) return;
    this.carried = cards;
    let y = at.y;
    for (const [n, id] of cards.entries()) {
      const element = this.tracks.get(id)?.element;
      if (element) this.place(id, element, { x: at.x, y }, ALOFT + 500 + n);
      y += Math.min(this.layout.seats.get(id)?.height ?? 0, this.layout.cardWidth * 0.7);
    }
  }

  /** Let go. The cards slide to their seats, wherever those now are. */
  release(): void {
    for (const id of this.carried.splice(0)) {
      const [track, seat] = [this.tracks.get(id), this.layout?.seats.get(id)];
      if (track && seat)
        this.send(id, track.element, prefersStill() ? undefined : track.to, seat, true);
    }
  }

  private place(id: number, element: HTMLElement, to: Point, z: number): Track {
    this.tracks.get(id)?.animation?.cancel();
    element.style.transform = translate(to);
    element.style.zIndex = String(z);
    const track = { element, from: to, to };
    this.tracks.set(id, track);
    return track;
  }

  private send(
    id: number,
    element: HTMLElement,
    from: Point | undefined,
    seat: Seat,
    aloft: boolean,
    { delay, via }: Cue = { delay: 0 },
  ): void {
    const moves = from !== undefined && !samePoint(from, seat);
    const track = this.place(id, element, seat, seat.z + (moves && aloft ? ALOFT : 0));
    if (!moves) return;
    const duration = via ? delay + 2 * SLIDE : SLIDE;
    const stops = via ? [SLIDE / duration, delay / duration] : [];
    const frames = [
      { transform: translate(from), easing: via ? EASE : "linear" },
      ...stops.map((offset) => ({ transform: translate(via ?? from), offset, easing: EASE })),
      { transform: translate(seat) },
    ];
    const timing = via ? { duration } : { duration, delay, easing: EASE };
    track.from = from;
    track.animation = element.animate(frames, { ...timing, fill: "backwards" });
    track.animation.onfinish = () => {
      element.style.zIndex = String(seat.z);
    };
  }
}

/** Dealt cards leave one after another. A finished run comes together before it goes. */
function cuesFor(view: View, layout: Layout): Map<number, Cue> {
  const cues = new Map<number, Cue>();
  for (const event of view.events) {
    if (event.kind === "moved" && view.last === "deal") {
      for (const id of event.cards) cues.set(id, { delay: cues.size * 28 });
    }
    if (event.kind === "finished") {
      const run = event.cards.flatMap((id) => cardOf(view, id) ?? []).reverse();
      const together = layOut(relocate(view, run, event.source), layout.room);
      for (const [n, id] of event.cards.entries()) {
        cues.set(id, { delay: SLIDE + 120 + n * 35, via: together.seats.get(id) });
      }
    }
  }
  return cues;
}

function whereNow({ from, to, animation }: Track): Point {
  const done = animation?.effect?.getComputedTiming().progress ?? 1;
  return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
}

const samePoint = (a: Point, b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) < 0.25;

// Whole device pixels keep the edges of cards sharp.
const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;

export const translate = ({ x, y }: Point): string => `translate(${snap(x)}px, ${snap(y)}px)`;
