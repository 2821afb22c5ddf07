/** What the engine worked out at build time, so that a table can show before Python is up. */

import type { GentleArgs, Opening } from "./types";

export type Level = GentleArgs["level"];

const facts = BUILD_FACTS;

export const { variants } = facts;

export const appVersion = facts.version;

/** Changes whenever a stored view might no longer fit. */
export const { viewShape } = facts;

/** A few Gentle deals of each level. */
export async function starters(variant: string): Promise<Record<Level, Opening[]>> {
  const address = facts.starters[variant];
  const response = address ? await fetch(address) : null;
  if (!response?.ok) throw new Error(`The starter deals of ${variant} could not be loaded.`);
  return response.json();
}
