// What is stored: one store for each kind of record, and the shape of each kind.
// These shapes are a promise to later releases. Add optional fields freely; for any other change,
// raise VERSION and teach `unwrap` to upgrade the older shape.

import * as v from "valibot";
import { club } from "./clubRecord";

const VERSION = 1;

const count = v.pipe(v.number(), v.minValue(0));
const text = v.string();
/** A real date: `toJSON` gives null for nonsense, and March for the 31st of February. */
export const day = v.pipe(
  v.string(),
  v.check((date) => new Date(`${date}T00:00:00Z`).toJSON()?.slice(0, 10) === date),
);
export const variant = v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/));
/** It has to fit in a header. */
export const token = v.pipe(v.string(), v.regex(/^[!-~]+$/));
const mode = v.picklist(["gentle", "classic", "daily"]);
export const level = v.nullable(v.picklist(["easy", "medium", "hard"]));

const game = v.looseObject({
  key: text,
  id: text,
  revision: count,
  variant,
  mode,
  level,
  number: v.nullable(count),
  code: v.optional(text),
  date: v.nullable(day),
  deck: text,
  log: text,
  solution: v.nullable(text),
  line: v.nullable(text),
  seconds: count,
  outcome: v.looseObject({ won: v.boolean(), actions: count, hints: count }),
  savedAt: v.number(),
  // Only a cache, so a bad one is dropped and does not make the game unreadable.
  picture: v.fallback(v.nullable(v.object({ shape: text, view: v.unknown() })), null),
});

const attempt = v.looseObject({
  id: text,
  variant,
  mode,
  level,
  date: v.nullable(day),
  won: v.boolean(),
  abandoned: v.boolean(),
  actions: count,
  hints: count,
  seconds: count,
  endedAt: v.number(),
  undos: v.optional(count),
  game: v.optional(
    v.looseObject({
      deck: text,
      log: text,
      number: v.nullable(count),
      code: v.optional(text),
      solution: v.nullable(text),
    }),
  ),
});

const win = v.looseObject({
  id: text,
  date: day,
  variant,
  log: text,
  actions: count,
  hints: count,
  answer: v.nullable(
    v.variant("state", [
      v.looseObject({ state: v.literal("ranked"), player: text }),
      v.looseObject({ state: v.literal("late") }),
      v.looseObject({
        state: v.literal("refused"),
        code: text,
        detail: text,
        /** The first release kept neither the server's reason nor whom it refused. */
        reason: v.nullish(text),
        player: v.optional(text),
      }),
    ]),
  ),
});

const SCHEMAS = {
  /** By slot. */
  games: game,
  /** The slot saved last ("game"), the last win dismissed ("win"), and a name to send ("name/…"). */
  recent: text,
  /** By attempt id. */
  attempts: attempt,
  /** Every daily win, by date/variant/attempt id. */
  wins: win,
  /** The keys of the wins that the server has not answered. */
  outbox: v.literal(true),
  /** The player's best on each daily deal as the server has it, by date/variant. */
  standings: v.looseObject({
    date: day,
    variant,
    player: text,
    actions: count,
    hints: count,
    rank: count,
    players: v.optional(count),
    stars: v.optional(count),
    /** The best without hints. The first release did not ask for it. */
    unassisted: v.nullish(v.looseObject({ actions: count, rank: count, players: count })),
  }),
  /** By date. */
  packs: v.looseObject({
    date: day,
    closesAt: v.number(),
    deals: v.array(
      v.looseObject({ variant, deck: text, par: count, difficulty: v.optional(level) }),
    ),
  }),
  /** By date: the par of each variant. */
  pars: v.record(variant, count),
  /** By id. */
  clubs: club,
  /** Under "me", and the device's former players under "was/id". */
  player: v.looseObject({
    id: text,
    name: text,
    token,
    barred: v.optional(v.picklist(["banned", "erased"])),
    forgotten: v.optional(v.boolean()),
    /** The player chose the name, or chose to keep the made-up one. */
    named: v.optional(v.boolean()),
    /** The day on which the server's results were last fetched. */
    heardOn: v.optional(day),
    /** The deals, as date/variant, from which the operator has removed this player. */
    removed: v.optional(v.array(text)),
    /** Another device may have the player too: by a code either way, or by a backup. */
    shared: v.optional(v.boolean()),
    /** Of a former player: the keys of the wins that it may hold, and whether they have moved. */
    wins: v.optional(v.array(text)),
    claimed: v.optional(v.boolean()),
  }),
  /** Under "about". `skew` is the server's clock less the device's, in milliseconds. */
  server: v.looseObject({ contact: v.nullable(text), skew: v.number(), firstDate: v.nullish(day) }),
  /** Under "server": the time for which it asked for no requests (`Retry-After`), by the device's clock. */
  pauses: v.looseObject({ from: v.number(), until: v.number() }),
  /** By name; only those that the player has changed. */
  settings: v.union([text, v.boolean(), v.number(), v.array(text)]),
  /** The deal cache: Gentle deals, by view shape/variant/level/code. */
  reserve: v.looseObject({ deck: text }),
  /** Things that have happened once: "consulted/…" and "starter/…". */
  marks: v.literal(true),
  /** What the coach has proved about a deal, as logs from the opening, by variant/deck. */
  proofs: v.looseObject({ wins: v.array(text), losses: v.array(text) }),
  /** Whatever could not be read or placed, kept as it was found. */
  aside: v.looseObject({ shelf: text, key: text, found: v.unknown() }),
};

export type StoreName = keyof typeof SCHEMAS;
export type StoredRecord<S extends StoreName> = v.InferOutput<(typeof SCHEMAS)[S]>;
export const STORE_NAMES = Object.keys(SCHEMAS) as StoreName[];

export type StoredGame = StoredRecord<"games">;
export type Win = StoredRecord<"wins">;
export type ServerResult = StoredRecord<"standings">;
export type Pack = StoredRecord<"packs">;
export type Player = StoredRecord<"player">;

export const wrap = (data: unknown): unknown => ({ version: VERSION, data });

const envelope = v.object({ version: v.pipe(v.number(), v.integer()), data: v.unknown() });

export function unwrap<S extends StoreName>(
  store: S,
  found: unknown,
): { record: StoredRecord<S> } | { fault: "damaged" | "newer" } {
  if (!v.is(envelope, found) || found.version < 1) return { fault: "damaged" };
  if (found.version > VERSION) return { fault: "newer" };
  const read = v.safeParse(SCHEMAS[store], found.data);
  return read.success ? { record: read.output as StoredRecord<S> } : { fault: "damaged" };
}
