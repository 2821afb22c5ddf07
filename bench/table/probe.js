// Runs in the page. It notes how long each input takes to show, and every long task.

window.probe = { counting: false, paints: [], longTasks: [] };

new PerformanceObserver((list) => {
  if (!window.probe.counting) return;
  for (const task of list.getEntries()) window.probe.longTasks.push(task.duration);
}).observe({ type: "longtask" });

const column = (element) => element?.style.transform.split(",")[0];

/** A card has been sent to another pile's column. One that only slides back does not count. */
const isBoundElsewhere = (card) =>
  card.matches("[data-card]") &&
  column(card) !== column(card.parentNode.querySelector(".pile-outline"));

addEventListener(
  "pointerup",
  (event) => {
    const table = event.target.closest(".table");
    if (!table) return;
    const watcher = new MutationObserver((changes) => {
      if (!changes.some(({ target }) => isBoundElsewhere(target))) return;
      watcher.disconnect();
      const note = () => window.probe.paints.push(performance.now() - event.timeStamp);
      // This runs once the frame is painted, and ahead of any work that was waiting for that.
      requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
    });
    watcher.observe(table, { attributeFilter: ["style"], subtree: true });
  },
  { capture: true },
);
