// What the player is waiting to see goes in the next frame. Other work comes after it.

import { options } from "preact";

/** A hidden page has no frames. */
const LONGEST_WAIT = 100;

export function afterPaint(): Promise<void> {
  return new Promise((resume) => {
    setTimeout(resume, LONGEST_WAIT);
    requestAnimationFrame(() => setTimeout(resume));
  });
}

let painting: Promise<void> | null = null;

/** Put off every render, those that this task has already asked for too, until after a frame. */
export function paintFirst(): void {
  painting ??= afterPaint().then(() => {
    painting = null;
  });
}

options.debounceRendering = (render) =>
  queueMicrotask(() => (painting ? void painting.then(render) : render()));
