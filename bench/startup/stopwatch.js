// Runs in the page before the app does, and times it from inside.

const until = (look) =>
  new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!look()) return;
      watcher.disconnect();
      resolve();
    });
    watcher.observe(document, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-actions"],
    });
  });

const painted = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
  );

const table = () => document.querySelector(".table");
globalThis.tableShown = until(table).then(painted);

async function timeMove() {
  const shown = await globalThis.tableShown;
  const before = table().dataset.actions;
  const card = [...table().querySelectorAll('[data-pile="t1"] [data-card]')].at(-1);
  const moved = until(() => !card.closest('.table [data-pile="t1"]')).then(painted);
  const answered = until(() => table().dataset.actions !== before).then(() => performance.now());
  card.click();
  return { table: shown, move: await moved, answer: await answered };
}

if (location.pathname === "/play/freecell/1") globalThis.moveTimes = timeMove();
