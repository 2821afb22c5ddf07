// What stands in for the disk while it will not take writes.

import { onDisk } from "./disk";
import { merge } from "./merge";
import { type Shelf, type StoredGame, unwrap } from "./records";
import { type Address, Entries, type Entry, type Source, type Transaction } from "./transaction";

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export class Memory implements Source {
  /** Writes that wait for the disk. */
  readonly held = new Entries();
  /** The disk as this tab last saw it. A held write is based on what is here. */
  private readonly seen = new Entries();

  async get(shelf: Shelf, key: string): Promise<unknown> {
    const held = this.held.at(shelf, key);
    if (held) return held.found;
    try {
      this.seen.add({ shelf, key, found: await onDisk("r", (disk) => disk.get(shelf, key)) });
    } catch {
      // Unreadable as well: what was last seen has to do.
    }
    return this.seen.at(shelf, key)?.found;
  }

  async keys(shelf: Shelf, prefix: string): Promise<string[]> {
    return (await this.entries(shelf, prefix)).map(({ key }) => key);
  }

  async entries(shelf: Shelf, prefix: string): Promise<Entry[]> {
    const stored = await onDisk("r", (disk) => disk.entries(shelf, prefix)).catch(() =>
      this.seen.under(shelf, prefix),
    );
    return [
      ...stored.filter(({ key }) => !this.held.at(shelf, key)),
      ...this.held.under(shelf, prefix),
    ].filter(({ found }) => found !== undefined);
  }

  hold(transaction: Transaction): void {
    for (const entry of transaction.writes.values()) this.held.add(entry);
  }

  /**
   * Adds the held writes to a transaction on the disk, overwriting nothing that was not seen.
   * Returns the places where the disk had something else, and the two were merged.
   */
  async release(transaction: Transaction): Promise<Address[]> {
    const contested: Entry[] = [];
    for (const entry of this.held.values()) {
      const { shelf, key } = entry;
      const unchanged = same(await transaction.find(shelf, key), this.seen.at(shelf, key)?.found);
      if (unchanged) transaction.writes.add(entry);
      else contested.push(entry);
    }
    for (const { shelf, key, found } of contested) {
      const read = unwrap(shelf, found);
      if ("fault" in read) continue;
      await merge(transaction, shelf, key, read.record);
      if (shelf === "games") await outdate(transaction, key, read.record as StoredGame);
    }
    return contested.map(({ shelf, key }) => ({ shelf, key }));
  }

  /** The disk has committed this transaction, and with it everything that was held. */
  settle(transaction: Transaction): void {
    this.held.clear();
    for (const entry of transaction.reads.values()) this.seen.add(entry);
    for (const entry of transaction.writes.values()) this.seen.add(entry);
  }

  forget(): void {
    this.held.clear();
    this.seen.clear();
  }
}

/** Memory and disk counted revisions apart, and may have reached the same one with two games. */
async function outdate(shelves: Transaction, key: string, held: StoredGame): Promise<void> {
  const game = await shelves.get("games", key);
  if (game && game.revision <= held.revision) {
    await shelves.put("games", key, { ...game, revision: held.revision + 1 });
  }
}
