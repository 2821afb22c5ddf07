import { variants } from "../../engine/bundled";

/** Undefined for a game of a later release, which this one cannot play. */
export const infoOf = (variant: string) => variants.find(({ id }) => id === variant);

export const nameOf = (variant: string): string => infoOf(variant)?.name ?? variant;
