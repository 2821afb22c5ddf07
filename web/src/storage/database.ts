// The one way to stored data: transactions that go on working, in memory, when the disk does not.

import { reportFault, reportHealth } from "./health";
import { disconnect, inIndexedDb, isFull } from "./indexedDb";
import { type RecordKey, Transaction } from "./transaction";
import { WriteBuffer } from "./writeBuffer";

type Work<T> = (tx: Transaction) => Promise<T>;
type Change = RecordKey & { deleted?: boolean };
type Listener = (changes: Change[], external: boolean) => void;

export interface Done<T> {
  result: T;
  /** False while what was written is only in this tab's memory. */
  stored: boolean;
}

const RETRY_AFTER = 15_000;

const buffer = new WriteBuffer();
const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel("sevenfold-storage");
let queue: Promise<unknown> = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;
let erased = false;

otherTabs.onmessage = ({ data }: MessageEvent<Change[] | "erased">) => {
  if (data !== "erased") return emit(data, true);
  erased = true;
  location.reload();
};

export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Runs `work` as one transaction. It may be run again after a failure, so it must do nothing but
 * use its transaction. With `asExternal`, this tab is notified as other tabs are.
 */
export function commit<T>(work: Work<T>, { asExternal = false } = {}): Promise<Done<T>> {
  return enqueue(async () => {
    const { result, tx, stored, merged } = await run(work);
    const changes = Array.from(tx.writes.values(), ({ store, key, found }) => ({
      store,
      key,
      deleted: found === undefined,
    }));
    for (const fault of tx.faults) reportFault(fault);
    if (stored && changes.length > 0) otherTabs.postMessage(changes);
    emit(changes, asExternal);
    emit(merged, true);
    return { result, stored };
  });
}

export const transact = async <T>(work: Work<T>): Promise<T> => (await commit(work)).result;

/**
 * Empties every store, or throws. No open tab writes to the disk again, as each still has the old
 * games in memory; the others reload themselves, and the caller should.
 */
export function eraseEverything(): Promise<void> {
  return enqueue(async () => {
    buffer.forget();
    await inIndexedDb("rw", (idb) => idb.clear());
    erased = true;
    otherTabs.postMessage("erased");
  });
}

function enqueue<T>(step: () => Promise<T>): Promise<T> {
  const turn = queue.then(step);
  queue = turn.catch(() => {});
  return turn;
}

async function run<T>(work: Work<T>) {
  if (erased) return runInMemory(work);
  try {
    return await runInIndexedDb(work).catch((error) => {
      if (isFull(error)) throw error;
      // iOS drops the connection while the app is in the background.
      disconnect();
      return runInIndexedDb(work);
    });
  } catch (error) {
    const done = await runInMemory(work);
    reportHealth(isFull(error) ? "full" : "blocked");
    clearTimeout(retry);
    if (buffer.pending.size > 0) retry = setTimeout(() => transact(async () => {}), RETRY_AFTER);
    return done;
  }
}

async function runInIndexedDb<T>(work: Work<T>) {
  const done = await inIndexedDb("rw", async (idb) => {
    const tx = new Transaction(idb);
    const merged = await buffer.flushInto(tx);
    const result = await work(tx);
    await idb.write(tx.writes.values());
    return { result, tx, stored: true, merged };
  });
  buffer.committed(done.tx);
  reportHealth("ok");
  return done;
}

async function runInMemory<T>(work: Work<T>) {
  const tx = new Transaction(buffer);
  const result = await work(tx);
  buffer.add(tx);
  return { result, tx, stored: false, merged: [] };
}

function emit(changes: Change[], external: boolean): void {
  if (changes.length === 0) return;
  // Queued, so that a listener that throws cannot fail a save.
  for (const listener of listeners) queueMicrotask(() => listener(changes, external));
}
