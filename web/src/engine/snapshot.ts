// Python's memory as it is once the engine is imported. Restoring it saves most of a start.
// It is made on the device, so it costs no download, and losing it costs one slow start.

import type { PyodideAPI } from "pyodide";

const CACHE = "sevenfold-python";
/** A snapshot is about 30 MB, and must never take the room that games need. */
const ROOM_TO_SPARE = 300e6;

const { pyodide, library, engine } = PYODIDE_BUNDLE;
const key = `/snapshot?${new URLSearchParams({ pyodide, library, engine })}`;

/** Undefined if there is none for this very interpreter, library and engine. */
export async function savedSnapshot(): Promise<Response | undefined> {
  try {
    return await caches.match(key, { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

/** Call before the page holds any Python object. */
export async function saveSnapshot(python: PyodideAPI): Promise<void> {
  try {
    const memory = python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
    await caches.delete(CACHE);
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    if (quota - usage < ROOM_TO_SPARE) return;
    await (await caches.open(CACHE)).put(key, new Response(memory));
  } catch {
    // Plain HTTP and some private windows have no caches.
  }
}
