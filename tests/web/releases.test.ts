// What the first release stored, taken from a real browser. These files must never be edited:
// a release that changes a record adds its own beside them, and keeps these tests passing.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { StoreName } from "../../web/src/storage/records";
import { Device, type Tab } from "./device";
import { Server } from "./server";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

async function expectWhole(device: Device, tab: Tab): Promise<void> {
  expect(await tab.listGames()).toMatchObject([
    { key: "freecell/617", mode: "classic", number: 617, log: "t1-c1 t2-c2 undo t3-c2 t4-c3" },
    { key: "pyramid", mode: "gentle", level: "easy", solution: expect.any(String) },
    { key: "daily/2026-12-25/pyramid", outcome: { won: true, actions: 48 } },
    { key: "daily/2026-12-24/pyramid", date: "2026-12-24" },
    { key: "daily/2026-12-17/pyramid", date: "2026-12-17" },
  ]);
  expect((await tab.listAttempts()).map(({ actions }) => actions)).toEqual([48, 48, 48, 2, 5]);
  await tab.loadSettings();
  expect(tab.settings.value).toMatchObject({ theme: "dark", postResults: false });
  expect(await tab.currentPlayer()).toMatchObject({ name: "Zoë" });

  const state = async (date: string, variant: string) =>
    (await tab.transact((tx) => tab.readBest(tx, date, variant)))?.state.is;
  expect(await state("2026-12-17", "pyramid")).toBe("late");
  expect(await state("2026-12-24", "pyramid")).toBe("ranked");
  expect(await state("2026-12-24", "spidike")).toBe("refused");
  expect(await state("2026-12-25", "pyramid")).toBe("unposted");

  const server = new Server();
  tab.startSync();
  await tab.changeSettings({ postResults: true });
  await device.pass(60_000);
  expect(server.ranked).toContain("Zoë 2026-12-25/pyramid 48");
  expect(device.notices).toEqual([]);
}

test("the first release's database opens whole", async () => {
  const sample: Record<StoreName, object> = JSON.parse(fixture("stored-1.json").toString());
  const device = new Device();
  await device.install(sample);
  const tab = await device.open();
  for (const [store, records] of Object.entries(sample)) {
    const read = await tab.transact((tx) => tx.entries(store as StoreName));
    expect(read, store).toHaveLength(Object.keys(records).length);
  }
  expect(await tab.lastGame()).toMatchObject({ key: "freecell/617" });
  await expectWhole(device, tab);
});

test("the first release's backup restores whole", async () => {
  const device = new Device();
  const tab = await device.open();
  await tab.restore(await tab.readBackup(new Blob([fixture("backup-1.json")])));
  await expectWhole(device, tab);
});

test("a database to which a later release has added a store still opens", async () => {
  const device = new Device();
  await device.install(JSON.parse(fixture("stored-1.json").toString()));
  const before = await device.open();
  await before.lastGame();
  const later = indexedDB.open("sevenfold", 1000);
  later.onupgradeneeded = () => later.result.createObjectStore("later");
  await new Promise((opened) => later.addEventListener("success", opened));

  await expectWhole(device, before);
});
