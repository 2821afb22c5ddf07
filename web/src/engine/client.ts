/** How the app asks the engine. Python starts at the first question, or at `startEngine`. */

import { signal } from "@preact/signals";
import { offline as say } from "../messages/offline";
import { EngineWorker, WorkerLost } from "./engineWorker";
import { whatIsMissing } from "./support";
import type { Calls } from "./types";

export type EngineState =
  { phase: "loading"; progress: number } | { phase: "ready" } | { phase: "failed"; reason: string };

export const engineState = signal<EngineState>({ phase: "loading", progress: 0 });

const TRIES = 3;
const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 30_000;

let current: Promise<EngineWorker> | undefined;

/** Resolves once Python is up, however many tries that takes. Rejects if it can never be. */
export function startEngine(): Promise<EngineWorker> {
  current ??= start();
  return current;
}

/** Rejects with the engine's sentence on bad input, and with the signal's reason on an abort. */
export async function ask<C extends keyof Calls>(
  call: C,
  args: Calls[C]["args"],
  signal?: AbortSignal,
): Promise<Calls[C]["result"]> {
  const request = JSON.stringify({ call, args });
  for (let tries = 1; ; tries++) {
    const starting = startEngine();
    const worker = await unlessAborted(starting, signal);
    try {
      const text = await worker.call(request, signal);
      signal?.throwIfAborted();
      const answer = JSON.parse(text as string);
      if ("error" in answer) throw new Error(answer.error);
      return answer.result;
    } catch (fault) {
      if (!(fault instanceof WorkerLost)) throw fault;
      if (current === starting) current = undefined;
      if (tries === TRIES) throw new Error(say.engineStopped, { cause: fault });
    }
  }
}

async function start(): Promise<EngineWorker> {
  const missing = whatIsMissing();
  if (missing) {
    engineState.value = { phase: "failed", reason: missing };
    throw new Error(missing);
  }
  engineState.value = { phase: "loading", progress: 0 };
  let downloaded = false;
  function onProgress(progress: number): void {
    downloaded = progress >= 1;
    engineState.value = { phase: "loading", progress };
  }
  for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    // Counting the bytes copies them all, which is wasted on files that are saved already.
    const saved = pause === FIRST_PAUSE && Boolean(navigator.serviceWorker?.controller);
    downloaded = saved;
    const worker = new EngineWorker(saved ? null : onProgress);
    try {
      await worker.started;
      engineState.value = { phase: "ready" };
      return worker;
    } catch (fault) {
      worker.end(String(fault));
      console.warn("Python did not start.", fault);
      engineState.value = { phase: "failed", reason: downloaded ? say.noStart : say.noDownload };
      await reconnectedOrAfter(pause);
    }
  }
}

function reconnectedOrAfter(milliseconds: number): Promise<unknown> {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    addEventListener("online", resume, { once: true });
  });
}

function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
