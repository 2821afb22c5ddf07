import { signal } from "@preact/signals";

export const path = signal(location.pathname);

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}

/** Follow plain links to the app's own screens without loading the page again. */
export function startRouter(isScreen: (path: string) => boolean): void {
  addEventListener("popstate", () => {
    path.value = location.pathname;
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const special = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || special || event.defaultPrevented || link.target || link.download) return;
    const withinPage = link.hash && link.pathname === location.pathname;
    if (link.origin !== location.origin || withinPage || !isScreen(link.pathname)) return;
    event.preventDefault();
    navigate(link.href);
  });
}
