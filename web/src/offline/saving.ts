/** Saves the app for offline play, and moves to a new version when no game would be disturbed. */

import { computed, signal } from "@preact/signals";
import type { ToPage, ToWorker } from "../../../service-worker/protocol";
import { engineState, startEngine } from "../engine/client";
import { offline as say } from "../messages/offline";

export type Saving =
  | { phase: "checking" }
  | { phase: "saving"; share: number }
  | { phase: "saved" }
  | { phase: "stopped"; reason: string };

/** Python's part of the whole download, near enough. The page fetches it before the rest. */
const PYTHON_SHARE = 0.9;
const RETRY_EVERY = 10_000;
const TRY_RELOAD_EVERY = 2000;
const LOOK_FOR_UPDATE_EVERY = 3_600_000;

const reported = signal<Saving>({ phase: "checking" });
export const update = signal<"none" | "waiting" | "other-tabs">("none");

export const saving = computed<Saving>(() => {
  const state = reported.value;
  if (state.phase !== "saving") return state;
  const engine = engineState.value;
  const python = engine.phase === "loading" ? engine.progress : 1;
  return { phase: "saving", share: Math.max(state.share, PYTHON_SHARE * python) };
});

let registration: ServiceWorkerRegistration | undefined;
/** The service worker is of another version than this page. */
let outdated = false;
let updateAsked = false;

/** Call once the first screen is painted: this starts the large downloads. */
export async function startOffline({ canReload }: { canReload: () => boolean }): Promise<void> {
  const python = startEngine().then(
    () => true,
    () => false,
  );
  const workers = navigator.serviceWorker;
  if (!workers) {
    reported.value = {
      phase: "stopped",
      reason: isSecureContext ? say.noServiceWorker : say.needsHttps,
    };
    return;
  }
  if (!workers.controller) {
    reported.value = { phase: "saving", share: 0 };
    // Fetching Python twice at once would double the wait on a slow line.
    if (!(await python)) return;
  }

  workers.onmessage = (event) => {
    onMessage(event.data);
    // The browser may be slow to change over, and a game may have begun meanwhile.
    if (outdated && (updateAsked || canReload())) location.reload();
  };
  workers.oncontrollerchange = check;
  setInterval(() => {
    if (registration?.waiting && registration.active && update.value === "none") {
      update.value = "waiting";
    }
    if (canReload()) switchVersion();
  }, TRY_RELOAD_EVERY);

  const retry = () => reported.value.phase === "stopped" && register();
  setInterval(retry, RETRY_EVERY);
  addEventListener("online", retry);
  // Offline this fails, and the next look will do.
  const lookForUpdate = () => document.hidden || registration?.update().catch(() => {});
  setInterval(lookForUpdate, LOOK_FOR_UPDATE_EVERY);
  addEventListener("online", lookForUpdate);
  document.addEventListener("visibilitychange", lookForUpdate);
  await register();
}

/** The player asked, so a game in progress is no reason to wait. It is saved in any case. */
export function updateNow(): void {
  updateAsked = true;
  switchVersion();
}

function switchVersion(): void {
  if (registration?.waiting) send(registration.waiting, { type: "take-over" });
  else if (outdated) location.reload();
}

async function register(): Promise<void> {
  try {
    registration = await navigator.serviceWorker.register("/sw.js");
  } catch (fault) {
    // The network's failures are TypeErrors. Anything else is the browser's refusal.
    const reason = fault instanceof TypeError ? say.paused : say.noServiceWorker;
    reported.value = { phase: "stopped", reason };
  }
  check();
}

function check(): void {
  const entry = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  send(navigator.serviceWorker.controller ?? registration?.active, { type: "check", entry });
}

function onMessage(message: ToPage): void {
  if (message.type === "saved") {
    reported.value = { phase: "saved" };
    // After a forced reload there is no controller, and this page may be the newer one.
    outdated = message.outdated && navigator.serviceWorker.controller !== null;
    update.value = outdated ? "waiting" : "none";
  } else if (message.type === "other-tabs") {
    update.value = "other-tabs";
    updateAsked = false;
  } else if (reported.value.phase !== "saved") {
    // Once this version is saved, other messages are about the next one, and are not shown.
    reported.value =
      message.type === "saving"
        ? { phase: "saving", share: message.share }
        : { phase: "stopped", reason: message.noRoom ? say.noRoom : say.paused };
  }
}

function send(worker: ServiceWorker | null | undefined, message: ToWorker): void {
  worker?.postMessage(message);
}
