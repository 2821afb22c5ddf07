// The backup file: JSON that holds records just as the shelves do, each with its version.

import * as v from "valibot";
import { winKey } from "./keys";
import { merge } from "./merge";
import { type Kept, type Player, type Shelf, unwrap, wrap } from "./records";
import type { Transaction } from "./transaction";
import { commit, transact } from "./vault";

const FORMAT = "sevenfold-backup";
const VERSION = 1;
export const LARGEST_BACKUP = 20 * 1024 * 1024;

/** In the order of merging: whether a game is still wanted depends on its attempt. */
const BACKED_UP = [
  "attempts",
  "games",
  "wins",
  "outbox",
  "standings",
  "settings",
  "marks",
  "player",
] as const satisfies Shelf[];

type BackedUp = (typeof BACKED_UP)[number];
export type Backup = { [S in BackedUp]: [string, Kept<S>][] };

export type Flaw = "empty" | "tooLarge" | "truncated" | "damaged" | "foreign" | "newer";

export class BadBackup extends Error {
  /** `where` is the record at fault, if it is one record. */
  constructor(
    readonly flaw: Flaw,
    readonly where?: string,
  ) {
    super(`Not a usable backup: ${flaw} ${where ?? ""}`);
  }
}

export function writeBackup(): Promise<string> {
  return transact(async (shelves) => {
    const contents: Record<string, object> = {};
    for (const shelf of BACKED_UP) {
      const entries: [string, unknown][] = await (shelf === "games"
        ? gamesWithoutPictures(shelves)
        : shelves.entries(shelf));
      contents[shelf] = Object.fromEntries(entries.map(([key, record]) => [key, wrap(record)]));
    }
    const savedAt = new Date().toISOString();
    return JSON.stringify({ format: FORMAT, version: VERSION, savedAt, shelves: contents });
  });
}

async function gamesWithoutPictures(shelves: Transaction): Promise<Backup["games"]> {
  return (await shelves.entries("games")).map(([key, game]) => [key, { ...game, picture: null }]);
}

const heading = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const shelfInFile = v.custom<object>((it) => it instanceof Object && !Array.isArray(it));
const body = v.object({
  version: v.literal(VERSION),
  shelves: v.object(v.entriesFromList(BACKED_UP, shelfInFile)),
});

/** Checks the whole file, and touches nothing. Throws `BadBackup`. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_BACKUP) throw new BadBackup("tooLarge");
  const content = parse(decode(new Uint8Array(await file.arrayBuffer())).trim());
  if (!v.is(heading, content)) throw new BadBackup("foreign");
  if (Number(content.version) > VERSION) throw new BadBackup("newer");
  if (!v.is(body, content)) throw new BadBackup("damaged");

  const readShelf = (shelf: BackedUp) =>
    Object.entries(content.shelves[shelf]).map(([key, found]) => {
      const read = unwrap(shelf, found);
      if ("fault" in read) throw new BadBackup(read.fault, `${shelf}/${key}`);
      if (isMisfiled(shelf, key, read.record)) throw new BadBackup("damaged", `${shelf}/${key}`);
      return [key, read.record];
    });
  return Object.fromEntries(BACKED_UP.map((shelf) => [shelf, readShelf(shelf)])) as Backup;
}

/** On these shelves a record's key follows from its contents, and is trusted to. */
const KEY_OF: { [S in BackedUp]?: (record: Kept<S>) => string } = {
  attempts: ({ id }) => id,
  games: ({ key }) => key,
  wins: winKey,
  standings: ({ date, variant }) => `${date}/${variant}`,
};

function isMisfiled<S extends BackedUp>(shelf: S, key: string, record: Kept<S>): boolean {
  const keyOf: ((record: Kept<S>) => string) | undefined = KEY_OF[shelf];
  return keyOf !== undefined && keyOf(record) !== key;
}

/** Editors save UTF-8 or UTF-16, with a mark or without. JSON starts in ASCII, so zeros tell. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0 || (first === 0xfe && second === 0xff)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  if (second === 0 || (first === 0xff && second === 0xfe)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Notepad's "ANSI".
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function parse(text: string): unknown {
  if (!text) throw new BadBackup("empty");
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(`"${FORMAT}"`)) throw new BadBackup("foreign");
    const unclosed = text.split("{").length > text.split("}").length;
    throw new BadBackup(unclosed ? "truncated" : "damaged");
  }
}

export const playerIn = (backup: Backup): Player | null => backup.player[0]?.[1] ?? null;

export interface Restored {
  changed: boolean;
  stored: boolean;
}

/** Merges a backup in one transaction. The device's player stays unless `takePlayer` is set. */
export async function restore(backup: Backup, { takePlayer = false } = {}): Promise<Restored> {
  const keysOf = (shelf: BackedUp) => backup[shelf].map(([key]) => key);
  const work = async (shelves: Transaction) => {
    for (const shelf of BACKED_UP) {
      // The outbox follows from the wins, whatever the file says of it.
      if (shelf === "outbox" || shelf === "player") continue;
      await shelves.readAhead(shelf, keysOf(shelf));
      for (const [key, record] of backup[shelf]) await merge(shelves, shelf, key, record);
    }
    await shelves.readAhead("outbox", keysOf("wins"));
    for (const key of keysOf("wins")) {
      if (!(await shelves.get("wins", key))?.answer) await merge(shelves, "outbox", key, true);
      else if (await shelves.get("outbox", key)) shelves.delete("outbox", key);
    }
    const player = playerIn(backup);
    if (player && takePlayer) await shelves.put("player", "me", player);
    else if (player) await merge(shelves, "player", "me", player);
    return [...shelves.writes.values()].some(({ found }) => found !== undefined);
  };
  const { result, stored } = await commit(work, { asElsewhere: true });
  return { changed: result, stored };
}

/** What was set aside, as JSON, for someone to mend by hand. */
export async function writeSetAside(): Promise<string> {
  const records = await transact((shelves) => shelves.all("aside"));
  return JSON.stringify(records, null, 2);
}
