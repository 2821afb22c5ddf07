// IndexedDB, through Dexie. Anything here may fail; the vault decides what to do about it.

import { Dexie, type Table } from "dexie";
import { SHELVES, type Shelf } from "./records";
import type { Entry, Source } from "./transaction";

/** Safari can leave a request to open unanswered for ever. */
const OPEN_TIMEOUT = 8000;

let database: Dexie | undefined;
let opening: Promise<unknown> | undefined;

async function connect(): Promise<Dexie> {
  if (!database) {
    database = new Dexie("sevenfold", { autoOpen: false, cache: "disabled" });
    database.version(1).stores(Object.fromEntries(SHELVES.map((shelf) => [shelf, ""])));
  }
  if (database.isOpen()) return database;
  const request = database;
  // While one request hangs, later callers get its timeout at once and do not wait again.
  opening ??= new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("IndexedDB did not open")), OPEN_TIMEOUT);
    request
      .open()
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer);
        opening = undefined;
      });
  });
  await opening;
  return request;
}

/** Forget a connection that the browser may have dropped, so that the next use opens another. */
export function disconnect(): void {
  if (database?.isOpen()) database.close();
}

export interface Disk extends Source {
  write(entries: Iterable<Entry>): Promise<unknown>;
  clear(): Promise<unknown>;
}

/** Runs `work` in one transaction. It must await nothing but the disk, or the browser ends it. */
export async function onDisk<T>(mode: "r" | "rw", work: (disk: Disk) => Promise<T>): Promise<T> {
  const connection = await connect();
  return connection.transaction(mode, SHELVES, async (transaction) => {
    const table = (shelf: Shelf): Table<unknown, string> => transaction.table(shelf);
    const range = (shelf: Shelf, prefix: string) =>
      table(shelf).where(":id").between(prefix, `${prefix}\uffff`);
    return await work({
      get: (shelf, key) => table(shelf).get(key),
      keys: (shelf, prefix) => range(shelf, prefix).primaryKeys(),
      async entries(shelf, prefix) {
        const keys = await range(shelf, prefix).primaryKeys();
        const records = await range(shelf, prefix).toArray();
        return keys.map((key, index) => ({ shelf, key, found: records[index] }));
      },
      write: (entries) =>
        Dexie.Promise.all(
          Array.from(
            entries,
            ({ shelf, key, found }): PromiseLike<unknown> =>
              found === undefined ? table(shelf).delete(key) : table(shelf).put(found, key),
          ),
        ),
      clear: () => Dexie.Promise.all(SHELVES.map((shelf) => table(shelf).clear())),
    });
  });
}

export function isFull(error: unknown): boolean {
  const { name, inner } = (error ?? {}) as { name?: string; inner?: { name?: string } };
  return name === "QuotaExceededError" || inner?.name === "QuotaExceededError";
}
