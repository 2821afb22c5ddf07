const EVERY = 30_000;

/** Calls `load` now, on resume and every half minute, unless the page is hidden. Gives a way to stop. */
export function whileInView(load: () => unknown): () => void {
  const poll = () => void (document.hidden || load());
  poll();
  const timer = setInterval(poll, EVERY);
  document.addEventListener("visibilitychange", poll);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", poll);
  };
}
