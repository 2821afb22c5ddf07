// Typed reads and writes that take effect together or not at all.

import { newId } from "./keys";
import { type Kept, type Shelf, unwrap, wrap } from "./records";

export interface Address {
  shelf: Shelf;
  key: string;
}

/** A record as it lies on a shelf, unchecked. An undefined one is absent, or to be deleted. */
export interface Entry extends Address {
  found: unknown;
}

export interface Source {
  get(shelf: Shelf, key: string): Promise<unknown>;
  keys(shelf: Shelf, prefix: string): Promise<string[]>;
  entries(shelf: Shelf, prefix: string): Promise<Entry[]>;
}

export class Entries extends Map<string, Entry> {
  at(shelf: Shelf, key: string): Entry | undefined {
    return this.get(`${shelf}:${key}`);
  }

  add(entry: Entry): void {
    this.set(`${entry.shelf}:${entry.key}`, entry);
  }

  under(shelf: Shelf, prefix: string): Entry[] {
    return [...this.values()].filter((it) => it.shelf === shelf && it.key.startsWith(prefix));
  }
}

export class Transaction {
  /** What this transaction has written. Nothing reaches the source until the vault commits it. */
  readonly writes = new Entries();
  /** What it has read from the source by key. */
  readonly reads = new Entries();
  readonly faults = new Set<"damaged" | "newer">();

  constructor(private readonly source: Source) {}

  async get<S extends Shelf>(shelf: S, key: string): Promise<Kept<S> | null> {
    return this.open(shelf, key, await this.find(shelf, key));
  }

  async put<S extends Shelf>(shelf: S, key: string, record: Kept<S>): Promise<void> {
    const found = await this.find(shelf, key);
    if (found !== undefined && "fault" in unwrap(shelf, found)) this.setAside(shelf, key, found);
    this.writes.add({ shelf, key, found: wrap(record) });
  }

  delete(shelf: Shelf, key: string): void {
    this.writes.add({ shelf, key, found: undefined });
  }

  /** In key order. */
  async keys(shelf: Shelf, prefix = ""): Promise<string[]> {
    const keys = new Set(await this.source.keys(shelf, prefix));
    for (const { key, found } of this.writes.under(shelf, prefix)) {
      if (found === undefined) keys.delete(key);
      else keys.add(key);
    }
    return [...keys].sort();
  }

  async entries<S extends Shelf>(shelf: S, prefix = ""): Promise<[string, Kept<S>][]> {
    const entries = [
      ...(await this.source.entries(shelf, prefix)),
      ...this.writes.under(shelf, prefix),
    ];
    const latest = new Map(entries.map(({ key, found }) => [key, found]));
    return [...latest].flatMap(([key, found]) => {
      const record = this.open(shelf, key, found);
      return record === null ? [] : [[key, record]];
    });
  }

  async all<S extends Shelf>(shelf: S, prefix = ""): Promise<Kept<S>[]> {
    return (await this.entries(shelf, prefix)).map(([, record]) => record);
  }

  setAside(shelf: Shelf, key: string, found: unknown, name = newId()): void {
    this.writes.add({ shelf: "aside", key: name, found: wrap({ shelf, key, found }) });
  }

  /** Moves a damaged record out of the way, and has the player told. */
  condemn(shelf: Shelf, key: string, found: unknown): void {
    this.setAside(shelf, key, found);
    this.delete(shelf, key);
    this.faults.add("damaged");
  }

  /** The record as it lies, unchecked. */
  async find(shelf: Shelf, key: string): Promise<unknown> {
    const known = this.writes.at(shelf, key) ?? this.reads.at(shelf, key);
    if (known) return known.found;
    const found = await this.source.get(shelf, key);
    this.reads.add({ shelf, key, found });
    return found;
  }

  /** Reads a shelf in one request, ahead of a great many `get`s of these keys. */
  async readAhead(shelf: Shelf, keys: string[]): Promise<void> {
    for (const key of keys) this.reads.add({ shelf, key, found: undefined });
    for (const entry of await this.source.entries(shelf, "")) this.reads.add(entry);
  }

  private open<S extends Shelf>(shelf: S, key: string, found: unknown): Kept<S> | null {
    if (found === undefined) return null;
    const read = unwrap(shelf, found);
    if ("record" in read) return read.record;
    // A later release's record is not broken: it stays for that release unless its place is needed.
    if (read.fault === "newer") this.faults.add("newer");
    else this.condemn(shelf, key, found);
    return null;
  }
}
