/** A position from a real deal. The build has the engine play it out, and draws what results. */
export interface Scene {
  variant: string;
  number: number;
  log?: string;
  /** Tried after the log. */
  move?: string;
  /** The code with which the engine must refuse the move. */
  refusal?: string;
  /** Only these piles are shown, before the move and after it. */
  piles?: string;
}

/** A paragraph, a list, a diagram, or cards with a label under each set. */
export type Passage =
  | string
  | { list: [lead: string, rest: string][] }
  | { diagram: Scene; caption: string }
  | { sets: [faces: string, label: string][] };

/** All the words of one rules page. Its file is named for the game, in lower case. */
export interface Guide {
  /** For search results and link previews. */
  description: string;
  goal: string;
  sections: Record<string, Passage[]>;
  /** What to try in this game when nothing seems to move. */
  stuck: string;
  related: [game: string, likeness: string][];
}
