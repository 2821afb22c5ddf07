// The one way to stored data: transactions that go on working, in memory, when the disk does not.

import { disconnect, isFull, onDisk } from "./disk";
import { reportFault, reportHealth } from "./health";
import { Memory } from "./memory";
import { type Address, Transaction } from "./transaction";

type Work<T> = (shelves: Transaction) => Promise<T>;
type Change = Address & { deleted?: boolean };
type Listener = (changes: Change[], fromElsewhere: boolean) => void;

export interface Done<T> {
  result: T;
  /** False while what was written is only in this tab's memory. */
  stored: boolean;
}

const RETRY_AFTER = 15_000;

const memory = new Memory();
const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel("sevenfold-storage");
let queue: Promise<unknown> = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;
let erased = false;

otherTabs.onmessage = ({ data }: MessageEvent<Change[] | "erased">) => {
  if (data !== "erased") return tell(data, true);
  erased = true;
  location.reload();
};

export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Runs `work` as one transaction. It may be run again after a failure, so it must do nothing but
 * use its shelves. With `asElsewhere`, this tab hears of the changes as other tabs do.
 */
export function commit<T>(work: Work<T>, { asElsewhere = false } = {}): Promise<Done<T>> {
  return inTurn(async () => {
    const { result, shelves, stored, displaced } = await attempt(work);
    const changes = Array.from(shelves.writes.values(), ({ shelf, key, found }) => ({
      shelf,
      key,
      deleted: found === undefined,
    }));
    for (const fault of shelves.faults) reportFault(fault);
    if (stored && changes.length > 0) otherTabs.postMessage(changes);
    tell(changes, asElsewhere);
    tell(displaced, true);
    return { result, stored };
  });
}

export const transact = async <T>(work: Work<T>): Promise<T> => (await commit(work)).result;

/**
 * Empties every shelf, or throws. No open tab writes to the disk again, as each still has the old
 * games in hand; the others reload themselves, and the caller should.
 */
export function eraseEverything(): Promise<void> {
  return inTurn(async () => {
    memory.forget();
    await onDisk("rw", (disk) => disk.clear());
    erased = true;
    otherTabs.postMessage("erased");
  });
}

function inTurn<T>(step: () => Promise<T>): Promise<T> {
  const turn = queue.then(step);
  queue = turn.catch(() => {});
  return turn;
}

async function attempt<T>(work: Work<T>) {
  if (erased) return inMemory(work);
  try {
    return await onTheDisk(work).catch((error) => {
      if (isFull(error)) throw error;
      // iOS drops the connection while the app is in the background.
      disconnect();
      return onTheDisk(work);
    });
  } catch (error) {
    const done = await inMemory(work);
    reportHealth(isFull(error) ? "full" : "blocked");
    clearTimeout(retry);
    if (memory.held.size > 0) retry = setTimeout(() => transact(async () => {}), RETRY_AFTER);
    return done;
  }
}

async function onTheDisk<T>(work: Work<T>) {
  const done = await onDisk("rw", async (disk) => {
    const shelves = new Transaction(disk);
    const displaced = await memory.release(shelves);
    const result = await work(shelves);
    await disk.write(shelves.writes.values());
    return { result, shelves, stored: true, displaced };
  });
  memory.settle(done.shelves);
  reportHealth("sound");
  return done;
}

async function inMemory<T>(work: Work<T>) {
  const shelves = new Transaction(memory);
  const result = await work(shelves);
  memory.hold(shelves);
  return { result, shelves, stored: false, displaced: [] };
}

function tell(changes: Change[], fromElsewhere: boolean): void {
  if (changes.length === 0) return;
  // Queued, so that a listener that throws cannot fail a save.
  for (const listener of listeners) queueMicrotask(() => listener(changes, fromElsewhere));
}
