// Whether saving works, and telling the player when it does not.

import { type ReadonlySignal, signal } from "@preact/signals";
import { storage as say } from "../messages/storage";
import { dismiss, notify } from "../ui/notices";

export type StorageHealth = "ok" | "full" | "blocked";

const state = signal<StorageHealth>("ok");
export const health: ReadonlySignal<StorageHealth> = state;

export function reportHealth(now: StorageHealth): void {
  if (now === state.peek()) return;
  dismiss(say[state.peek()]);
  state.value = now;
  notify(say[now], { sticky: now !== "ok" });
}

let toldOfNewer = false;

export function reportFault(fault: "damaged" | "newer"): void {
  // A damaged record is met once and set aside. A newer one stays, and is met at every reading.
  if (fault === "newer" && toldOfNewer) return;
  toldOfNewer ||= fault === "newer";
  notify(say[fault], { sticky: true });
}

/** Asks the browser not to clear our data when it is short of room. Plain HTTP cannot ask. */
export async function askToPersist(): Promise<boolean> {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    return false;
  }
}
