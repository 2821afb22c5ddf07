// Puts the cards' elements where the layout says. The game has already changed: this only shows it.

import type { View } from "../engine/types";
import { type Layout, layOut, type Seat } from "./layout";
import { cardOf, relocate } from "./piles";
import type { Point } from "./plan";

const SLIDE = 210;
const EASE = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const ALOFT = 2000;
const UNDEALT = "data-undealt";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersStill = (): boolean => reducedMotion.matches;

interface Track {
  element: HTMLElement;
  from: Point;
  to: Point;
  z: number;
  animation?: Animation;
  /** The timer of a card that has yet to be dealt. */
  waiting?: ReturnType<typeof setTimeout>;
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
  show(cards: Map<number, HTMLElement>, view: View, layout: Layout, fresh: boolean): void {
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

    for (const [id, element] of cards) {
      const seat = layout.seats.get(id);
      if (!seat) continue;
      const track = this.tracks.get(id);
      const was = before?.seats.get(id);
      const kept = track?.element === element;
      if (!kept || was?.width !== seat.width) element.style.width = `${seat.width}px`;
      if (!kept || was?.height !== seat.height) element.style.height = `${seat.height}px`;
      if (this.carried.includes(id) && kept) continue;
      if (kept && !fresh && samePoint(track.to, seat) && track.z === seat.z) continue;
      if (fresh && !still) {
        this.deal(id, element, dealFrom, seat);
        continue;
      }
      const from = track ? whereNow(track) : was;
      const aloft = was?.pile !== seat.pile || Number(element.style.zIndex) > ALOFT;
      this.send(id, element, still ? undefined : from, seat, aloft, cues.get(id));
    }
    for (const id of this.tracks.keys()) if (!cards.has(id)) this.tracks.delete(id);
  }

  /** Take the cards off the table until the next game shows. */
  gather(): void {
    for (const { element, waiting } of this.tracks.values()) {
      clearTimeout(waiting);
      element.toggleAttribute(UNDEALT, true);
    }
    this.tracks.clear();
  }

  /** Send off the cards that change pile, ahead of the render. That needs no layout or painting. */
  begin(view: View): void {
    const before = this.layout;
    if (!before) return;
    const layout = layOut(view, before.room);
    const cues = cuesFor(view, layout);
    for (const [id, track] of this.tracks) {
      const seat = layout.seats.get(id);
      if (!seat || seat.pile === before.seats.get(id)?.pile) continue;
      this.carried = this.carried.filter((card) => card !== id);
      const from = prefersStill() ? undefined : whereNow(track);
      this.send(id, track.element, from, seat, true, cues.get(id));
    }
  }

  /** Hold a group with its first card at a point. */
  carry(cards: number[], at: Point): void {
    const first = this.layout?.seats.get(cards[0] ?? -1);
    if (!first || !this.layout) return;
    this.carried = cards;
    let y = at.y;
    for (const [n, id] of cards.entries()) {
      const element = this.tracks.get(id)?.element;
      element?.removeAttribute(UNDEALT);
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
    const old = this.tracks.get(id);
    old?.animation?.cancel();
    if (old?.waiting) clearTimeout(old.waiting);
    element.style.transform = translate(to);
    element.style.zIndex = String(z);
    const track = { element, from: to, to, z };
    this.tracks.set(id, track);
    return track;
  }

  /** Each card waits unseen for its turn: starting every slide at once would make a long frame. */
  private deal(id: number, element: HTMLElement, from: Point, seat: Seat): void {
    const track = this.place(id, element, seat, seat.z);
    const staysInStock = samePoint(from, seat);
    element.toggleAttribute(UNDEALT, !staysInStock);
    if (staysInStock) return;
    // Cards are numbered in the order of dealing.
    track.waiting = setTimeout(() => this.send(id, element, from, seat, false), id * 10);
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
    track.z = seat.z;
    element.removeAttribute(UNDEALT);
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
