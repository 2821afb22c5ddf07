// Runs in the page. It notes how long each input takes to show, and every long task.

window.probe = { counting: false, paints: [], longTasks: [] };

new PerformanceObserver((list) => {
  if (!window.probe.counting) return;
  for (const task of list.getEntries()) window.probe.longTasks.push(task.duration);
}).observe({ type: "longtask" });

addEventListener(
  "pointerup",
  (event) => {
    const table = event.target.closest(".table");
    if (!table) return;
    // A card joins another pile when the move starts to show.
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => {
        // A message posted from a frame callback is handled once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.probe.paints.push(performance.now() - event.timeStamp);
        port2.postMessage(null);
      });
    });
    watcher.observe(table, { childList: true, subtree: true });
  },
  { capture: true },
);
