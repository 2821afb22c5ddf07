// Python's memory as it is once the engine is imported. Restoring it saves most of a start.
// It is made on the device, so it costs no download, and losing it costs one slow start.

import type { PyodideAPI } from "pyodide";
import { usesWasmGc } from "./wasmGc";

const CACHE = "sevenfold-python";
/** A snapshot must never take the room that games need. */
const ROOM_TO_SPARE = 100e6;
/** Two thirds of the pages hold only zeros, and are left out. */
const PAGE = 2 ** 16;

const { pyodide, library, engine } = PYODIDE_BUNDLE;
const key = `/snapshot?${new URLSearchParams({ pyodide, library, engine, gc: `${usesWasmGc}` })}`;

/** Undefined if there is none for this very interpreter, library, engine and mode. */
export async function savedSnapshot(): Promise<Response | undefined> {
  try {
    return await caches.match(key, { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

export async function memoryOf(snapshot: Response): Promise<Uint8Array> {
  const { size, used } = JSON.parse(snapshot.headers.get("Pages") ?? "") as Pages;
  const pages = new Uint8Array(await snapshot.arrayBuffer());
  if (Math.ceil(pages.length / PAGE) !== used.length) throw new Error("The snapshot is cut short.");
  const memory = new Uint8Array(size);
  for (const [n, number] of used.entries()) memory.set(pageOf(pages, n), number * PAGE);
  return memory;
}

/** Call before the page holds any Python object. */
export async function saveSnapshot(python: PyodideAPI): Promise<void> {
  try {
    const memory = python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
    await caches.delete(CACHE);
    // Some WebKit browsers give no estimate.
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < ROOM_TO_SPARE) return;
    const numbers = Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, n) => n);
    const used = numbers.filter((n) => !isBlank(pageOf(memory, n)));
    const headers = { Pages: JSON.stringify({ size: memory.length, used } satisfies Pages) };
    const pages = new Blob(used.map((n) => pageOf(memory, n)));
    await (await caches.open(CACHE)).put(key, new Response(pages, { headers }));
  } catch {
    // Plain HTTP and some private windows have no caches.
  }
}

interface Pages {
  size: number;
  used: number[];
}

const pageOf = (bytes: Uint8Array<ArrayBuffer>, n: number) =>
  bytes.subarray(n * PAGE, (n + 1) * PAGE);

function isBlank(page: Uint8Array): boolean {
  // An indexed loop is several times as quick as `every`, and there are 20 MB of zeros.
  for (let n = 0; n < page.length; n++) if (page[n]) return false;
  return true;
}
