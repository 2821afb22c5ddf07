// Optional sound and haptics. The sounds are made on the spot, so there is nothing to download.

import type { View } from "../engine/types";
import type { SettingsStore } from "../storage/settings";

type Moment = "move" | "home" | "run" | "win" | "refused";

/** Pitches in hertz, played in turn, and a pattern of buzzes in milliseconds. */
const MOMENTS: Record<Moment, { notes: number[]; ring: number; buzz: number[] }> = {
  move: { notes: [240], ring: 0.05, buzz: [6] },
  home: { notes: [659], ring: 0.18, buzz: [10] },
  run: { notes: [523, 659, 784], ring: 0.3, buzz: [15, 50, 15] },
  win: { notes: [523, 659, 784, 1047, 1319], ring: 0.6, buzz: [25, 60, 25, 60, 70] },
  refused: { notes: [150, 130], ring: 0.08, buzz: [20, 40, 20] },
};

export function momentOf(view: View): Moment {
  if (view.status === "won") return "win";
  if (view.events.some((event) => event.kind === "finished")) return "run";
  const homes = view.piles.filter((pile) => pile.kind === "foundation").map((pile) => pile.id);
  return view.events.some((event) => homes.includes(event.target)) ? "home" : "move";
}

export class Feedback {
  private audio: AudioContext | undefined;

  constructor(private readonly settings: SettingsStore) {}

  give(moment: Moment): void {
    const { sound, haptics } = this.settings.peek();
    const { notes, ring, buzz } = MOMENTS[moment];
    if (haptics) navigator.vibrate?.(buzz);
    if (!sound) return;
    this.audio ??= new AudioContext();
    const { audio } = this;
    void audio.resume();
    for (const [n, frequency] of notes.entries()) {
      const start = audio.currentTime + n * 0.09;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.14, start).exponentialRampToValueAtTime(0.001, start + ring);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + ring);
    }
  }
}
