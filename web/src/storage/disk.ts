// IndexedDB. Anything here may fail; the vault decides what to do about it.

import { type IDBPDatabase, openDB } from "idb";
import { SHELVES, type Shelf } from "./records";
import type { Entry, Source } from "./transaction";

const NAME = "sevenfold";
/** The first release's. Raise it to add a shelf. */
const LAYOUT = 10;
/** Safari can leave a request to open unanswered for ever. */
const OPEN_TIMEOUT = 8000;

let database: IDBPDatabase | undefined;
let opening: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  const events = { upgrade: addShelves, blocking: disconnect, terminated: disconnect };
  database = await openDB(NAME, LAYOUT, events).catch((error: Error) => {
    if (error.name !== "VersionError") throw error;
    // A later release has added shelves, and kept ours.
    return openDB(NAME, undefined, events);
  });
  return database;
}

function addShelves(to: IDBPDatabase): void {
  for (const shelf of SHELVES)
    if (!to.objectStoreNames.contains(shelf)) to.createObjectStore(shelf);
}

/** While one request hangs, later callers get its timeout at once and do not wait again. */
function connect(): Promise<IDBPDatabase> {
  opening ??= new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("IndexedDB did not open")), OPEN_TIMEOUT);
    open()
      .finally(() => {
        clearTimeout(timer);
        opening = undefined;
      })
      .then(resolve, reject);
  });
  return opening;
}

/** Forget a connection that the browser may have dropped, so that the next use opens another. */
export function disconnect(): void {
  database?.close();
  database = undefined;
}

export interface Disk extends Source {
  write(entries: Iterable<Entry>): Promise<unknown>;
  clear(): Promise<unknown>;
}

/** Runs `work` in one transaction. It must await nothing but the disk, or the browser ends it. */
export async function onDisk<T>(mode: "r" | "rw", work: (disk: Disk) => Promise<T>): Promise<T> {
  const connection = database ?? (await connect());
  const transaction = connection.transaction(SHELVES, mode === "r" ? "readonly" : "readwrite");
  const store = (shelf: Shelf) => transaction.objectStore(shelf);
  const under = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const keys = (shelf: Shelf, prefix: string) =>
    store(shelf).getAllKeys(under(prefix)) as Promise<string[]>;
  const write = async ({ shelf, key, found }: Entry) =>
    found === undefined ? store(shelf).delete?.(key) : store(shelf).put?.(found, key);
  const working = work({
    get: (shelf, key) => store(shelf).get(key),
    keys,
    async entries(shelf, prefix) {
      const names = await keys(shelf, prefix);
      const records = await store(shelf).getAll(under(prefix));
      return names.map((key, index) => ({ shelf, key, found: records[index] }));
    },
    write: (entries) => Promise.all(Array.from(entries, write)),
    clear: () => Promise.all(SHELVES.map(async (shelf) => store(shelf).clear?.())),
  });
  // A browser that ended the transaction itself refuses to abort it again.
  working.catch(() => transaction.abort()).catch(() => {});
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

export const isFull = (error: unknown): boolean =>
  (error as Error | null)?.name === "QuotaExceededError";
