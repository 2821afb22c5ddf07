import type diagrams from "./diagrams.json";

export type GameName = "spiderette" | "pyramid" | "spider" | "spidike" | "klondike" | "freecell";
export type DiagramName = keyof typeof diagrams;

/** A paragraph, a list, a position from a real deal, or cards with a label under each set. */
export type Passage =
  | string
  | { list: [lead: string, rest: string][] }
  | { diagram: DiagramName; caption: string }
  | { sets: [faces: string, label: string][] };

/** All the words of one rules page. */
export interface Guide {
  name: string;
  /** For search results and link previews. */
  description: string;
  goal: string;
  /** The label of the link to each variant. */
  play: Record<string, string>;
  sections: Record<string, Passage[]>;
  /** What to try in this game when nothing seems to move. */
  stuck: string;
  related: [game: GameName, likeness: string][];
}
