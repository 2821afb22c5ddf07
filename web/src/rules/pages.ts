import { type GameInfo, games } from "../engine/games";
import type { Guide } from "../messages/guides/types";
import { guideTo } from "../messages/rules";

export type Page = GameInfo & { guide: Guide };

/** One for each game that has a guide. */
export const pages: Page[] = games.flatMap((game) => {
  const guide = guideTo(game.id);
  return guide ? { ...game, guide } : [];
});

/** `name` is a game's or a variant's id. */
export const findPage = (name: string): Page | undefined =>
  pages.find(({ id, variants }) => id === name || variants.some((variant) => variant.id === name));
