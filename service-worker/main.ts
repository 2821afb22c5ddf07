/**
 * Keeps one whole version of the app for offline play. A new version is saved beside the old one,
 * and takes over only when the page asks. The API is never cached: the page stores what it needs.
 */

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import type { SavedFile, ToPage, ToWorker } from "./protocol.ts";

declare const self: ServiceWorkerGlobalScope;
declare const PRECACHE: SavedFile[];

const SERVER_PAGES = /^\/(api|assets|licences|swagger|docs|openapi\.json|healthz|readyz|metrics)\b/;

const files = PRECACHE;
const total = files.reduce((sum, file) => sum + file.bytes, 0);
const precache = new PrecacheController({
  cacheName: "sevenfold",
  plugins: [{ requestWillFetch: ({ request }) => fromBrowserCacheIfRight(request) }],
});
precache.addToCacheList(files);

registerRoute(new PrecacheRoute(precache));
registerRoute(
  new NavigationRoute(precache.createHandlerBoundToURL("/"), { denylist: [SERVER_PAGES] }),
);

self.addEventListener("install", (event) => event.waitUntil(saveAll(event)));

self.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  const { type } = event.data as ToWorker;
  if (type === "take-over") event.waitUntil(takeOver());
  if (type === "check") event.waitUntil(check(event));
});

/** Files that are saved already are skipped, so an interrupted download or an update is short. */
async function saveAll(event: ExtendableEvent): Promise<void> {
  let saved = 0;
  try {
    for (const { url, integrity, bytes } of files) {
      saved += bytes;
      if (await precache.matchPrecache(url)) continue;
      const params = { cacheKey: precache.getCacheKeyForURL(url), integrity };
      const request = new Request(url, { integrity });
      await Promise.all(precache.strategy.handleAll({ event, request, params }));
      await tell({ type: "saving", share: saved / total });
    }
  } catch (fault) {
    await tell({ type: "not-saved", noRoom: (fault as Error).name === "QuotaExceededError" });
    throw fault;
  }
}

/** What the page has just loaded is not fetched again. A stale or damaged copy is. */
async function fromBrowserCacheIfRight(request: Request): Promise<Request> {
  const cached = new Request(request, { cache: "only-if-cached", mode: "same-origin" });
  const copy = await fetch(cached).catch(() => null);
  return new Request(request, { cache: copy?.ok ? "force-cache" : "reload" });
}

async function check(event: ExtendableEvent): Promise<void> {
  await saveAll(event);
  await tell({ type: "saved", urls: files.map((file) => file.url) });
}

/** Taking over deletes the old files, which another tab's game might yet ask for. */
async function takeOver(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  await (tabs.length > 1 ? tell({ type: "other-tabs" }) : self.skipWaiting());
}

async function tell(message: ToPage): Promise<void> {
  for (const tab of await self.clients.matchAll({ includeUncontrolled: true })) {
    tab.postMessage(message);
  }
}
