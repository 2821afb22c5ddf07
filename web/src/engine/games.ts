// The registry's variants, gathered into games.

import { variants } from "./bundled";
import type { VariantInfo } from "./types";

export interface GameInfo {
  /** The name in lower case, as in the address of its rules. */
  id: string;
  name: string;
  /** The first to be registered. */
  usual: VariantInfo;
  /** Those with fewer suits come first. */
  variants: VariantInfo[];
}

export const games: GameInfo[] = variants
  .filter((variant) => variant === variants.find(({ game }) => game === variant.game))
  .map((usual) => ({
    id: usual.game.toLowerCase(),
    name: usual.game,
    usual,
    variants: variants.filter(({ game }) => game === usual.game).sort((a, b) => a.suits - b.suits),
  }));
