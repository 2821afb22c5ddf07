// IndexedDB. Anything here may fail; database.ts decides what to do about it.

import { type IDBPDatabase, openDB } from "idb";
import { STORE_NAMES, type StoreName } from "./records";
import type { Entry, Source } from "./transaction";

const NAME = "sevenfold";
/** The first release's. Raise it to add a store. */
const LAYOUT = 10;
/** Safari can leave a request to open unanswered for ever. */
const OPEN_TIMEOUT = 8000;

let database: IDBPDatabase | undefined;
let opening: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  const events = { upgrade: addStores, blocking: disconnect, terminated: disconnect };
  database = await openDB(NAME, LAYOUT, events).catch((error: Error) => {
    if (error.name !== "VersionError") throw error;
    // A later release has added stores, and kept ours.
    return openDB(NAME, undefined, events);
  });
  return database;
}

function addStores(to: IDBPDatabase): void {
  for (const store of STORE_NAMES)
    if (!to.objectStoreNames.contains(store)) to.createObjectStore(store);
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

export interface IndexedDb extends Source {
  write(entries: Iterable<Entry>): Promise<unknown>;
  clear(): Promise<unknown>;
}

/** Runs `work` in one transaction. It must await nothing but the disk, or the browser ends it. */
export async function inIndexedDb<T>(
  mode: "r" | "rw",
  work: (idb: IndexedDb) => Promise<T>,
): Promise<T> {
  const connection = database ?? (await connect());
  const transaction = connection.transaction(STORE_NAMES, mode === "r" ? "readonly" : "readwrite");
  const objectStore = (store: StoreName) => transaction.objectStore(store);
  const under = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const keys = (store: StoreName, prefix: string) =>
    objectStore(store).getAllKeys(under(prefix)) as Promise<string[]>;
  const write = async ({ store, key, found }: Entry) =>
    found === undefined ? objectStore(store).delete?.(key) : objectStore(store).put?.(found, key);
  const working = work({
    get: (store, key) => objectStore(store).get(key),
    keys,
    async entries(store, prefix) {
      const names = await keys(store, prefix);
      const records = await objectStore(store).getAll(under(prefix));
      return names.map((key, index) => ({ store, key, found: records[index] }));
    },
    write: (entries) => Promise.all(Array.from(entries, write)),
    clear: () => Promise.all(STORE_NAMES.map(async (store) => objectStore(store).clear?.())),
  });
  // A browser that ended the transaction itself refuses to abort it again.
  working.catch(() => transaction.abort()).catch(() => {});
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

export const isFull = (error: unknown): boolean =>
  (error as Error | null)?.name === "QuotaExceededError";
