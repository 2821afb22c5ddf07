/** One web worker that runs the engine, with a watchdog that ends it if it stops answering. */

import { proxy, type Remote, wrap } from "comlink";
import type { Engine, Progress } from "./worker";

// Seconds without a message. A search yields every few milliseconds; a start can be slow.
const TIMEOUT = { starting: 30, running: 5 };

/** The worker has gone, and another might do better. */
export class WorkerLost extends Error {}

export class EngineWorker {
  readonly started: Promise<void>;
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #engine: Remote<Engine> = wrap(this.#worker);
  readonly #pending = new Set<(lost: WorkerLost) => void>();
  #lost: WorkerLost | null = null;
  #timeout = TIMEOUT.starting;
  #calls = 0;
  #silentSeconds = 0;
  #watch: ReturnType<typeof setInterval> | undefined;

  constructor(onProgress: Progress | null, skipSnapshot: boolean) {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(event.message ?? "The worker did not load.");
    };
    const progress = proxy((share: number) => {
      this.#silentSeconds = 0;
      if (!this.#lost) onProgress?.(share);
    });
    this.started = this.#watched(this.#engine.start(onProgress && progress, skipSnapshot)).then(
      () => {
        this.#timeout = TIMEOUT.running;
      },
    );
  }

  async call(request: string, signal?: AbortSignal): Promise<string | null> {
    const id = ++this.#calls;
    const cancel = () => this.#engine.cancel(id);
    signal?.addEventListener("abort", cancel);
    try {
      return await this.#watched(this.#engine.call(id, request));
    } catch (fault) {
      // After anything but a Python exception, the interpreter cannot be trusted.
      if ((fault as Error).name !== "PythonError") this.end(String(fault));
      throw this.#lost ?? fault;
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  end(cause: string): void {
    this.#lost ??= new WorkerLost(cause);
    this.#worker.terminate();
    for (const fail of this.#pending) fail(this.#lost);
  }

  /** A worker that the system kills says nothing, so while a call is pending it is pinged. */
  #watched<T>(answer: Promise<T>): Promise<T> {
    if (this.#lost) return Promise.reject(this.#lost);
    if (!this.#pending.size) {
      this.#silentSeconds = 0;
      this.#watch = setInterval(() => this.#checkAlive(), 1000);
    }
    let fail: (lost: WorkerLost) => void;
    return new Promise<T>((resolve, reject) => {
      fail = reject;
      this.#pending.add(fail);
      answer.then(resolve, reject);
    }).finally(() => {
      this.#pending.delete(fail);
      if (!this.#pending.size) clearInterval(this.#watch);
    });
  }

  /** Counts ticks and not the clock, which runs on while a page is suspended. */
  #checkAlive(): void {
    if (++this.#silentSeconds > this.#timeout) this.end("The worker stopped answering.");
    else if (this.#timeout === TIMEOUT.running) {
      this.#engine.ping().then(() => {
        this.#silentSeconds = 0;
      });
    }
  }
}
