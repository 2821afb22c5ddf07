// The backup file: JSON that holds records just as the stores do, each with its version.

import * as v from "valibot";
import type { Database } from "./database";
import { winKey } from "./keys";
import { type StoredRecord, type StoreName, unwrap, wrap } from "./records";
import type { Transaction } from "./transaction";

const FORMAT = "sevenfold-backup";
const VERSION = 1;
/** About the longest text that a browser can hold, and twenty times five years of heavy play. */
export const LARGEST_BACKUP = 500_000_000;

const BACKED_UP = [
  "attempts",
  "games",
  "wins",
  "outbox",
  "standings",
  "pars",
  "settings",
  "marks",
  "player",
] as const satisfies StoreName[];

type BackedUp = (typeof BACKED_UP)[number];
export type Backup = { [S in BackedUp]: [string, StoredRecord<S>][] };

export type BackupProblem = "empty" | "tooLarge" | "truncated" | "damaged" | "foreign" | "newer";

export class BadBackup extends Error {
  /** `where` is the record at fault, if it is one record. */
  constructor(
    readonly problem: BackupProblem,
    readonly where?: string,
  ) {
    super(`Not a usable backup: ${problem} ${where ?? ""}`);
  }
}

export function writeBackup(db: Database): Promise<string> {
  return db.transact(async (tx) => {
    const contents: Record<string, object> = {};
    for (const store of BACKED_UP) {
      const entries: [string, unknown][] = await (store === "games"
        ? gamesWithoutViews(tx)
        : tx.entries(store));
      contents[store] = Object.fromEntries(entries.map(([key, record]) => [key, wrap(record)]));
    }
    const savedAt = new Date().toISOString();
    return JSON.stringify({ format: FORMAT, version: VERSION, savedAt, shelves: contents });
  });
}

async function gamesWithoutViews(tx: Transaction): Promise<Backup["games"]> {
  return (await tx.entries("games")).map(([key, game]) => [key, { ...game, picture: null }]);
}

const header = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const storeInFile = v.custom<object>((it) => it instanceof Object && !Array.isArray(it));
const body = v.object({
  version: v.literal(VERSION),
  shelves: v.object({
    ...v.entriesFromList(BACKED_UP, storeInFile),
    // The first release's backups lack these.
    pars: v.optional(storeInFile),
  }),
});

/** Checks the whole file, and touches nothing. Throws `BadBackup`. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_BACKUP) throw new BadBackup("tooLarge");
  const content = parse(decode(new Uint8Array(await file.arrayBuffer())).trim());
  if (!v.is(header, content)) throw new BadBackup("foreign");
  if (Number(content.version) > VERSION) throw new BadBackup("newer");
  if (!v.is(body, content)) throw new BadBackup("damaged");

  const readStore = (store: BackedUp) =>
    Object.entries(content.shelves[store] ?? {}).map(([key, found]) => {
      const read = unwrap(store, found);
      if ("fault" in read) throw new BadBackup(read.fault, `${store}/${key}`);
      if (hasWrongKey(store, key, read.record)) throw new BadBackup("damaged", `${store}/${key}`);
      return [key, read.record];
    });
  return Object.fromEntries(BACKED_UP.map((store) => [store, readStore(store)])) as Backup;
}

/** In these stores a record's key follows from its contents, and is trusted to. */
const KEY_OF: { [S in BackedUp]?: (record: StoredRecord<S>) => string } = {
  attempts: ({ id }) => id,
  games: ({ key }) => key,
  wins: winKey,
  standings: ({ date, variant }) => `${date}/${variant}`,
};

function hasWrongKey<S extends BackedUp>(store: S, key: string, record: StoredRecord<S>): boolean {
  const keyOf: ((record: StoredRecord<S>) => string) | undefined = KEY_OF[store];
  return keyOf !== undefined && keyOf(record) !== key;
}

/**
 * Editors save UTF-8 or UTF-16, with a mark or without. JSON starts in ASCII, so zeros tell.
 * chardet and jschardet both misread UTF-16 that has no mark.
 */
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

/** What was set aside, as JSON, for someone to mend by hand. */
export async function writeSetAside(db: Database): Promise<string> {
  const records = await db.transact((tx) => tx.all("aside"));
  return JSON.stringify(records, null, 2);
}

export const countSetAside = async (tx: Transaction): Promise<number> =>
  (await tx.keys("aside")).length;
