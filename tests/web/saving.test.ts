import { describe, expect, test, vi } from "vitest";
import type { Opening, View } from "../../web/src/engine/types";
import { Device, newDaily, newGame, played, save } from "./device";

const DATE = "2026-12-25";
const view = { piles: [] } as unknown as View;

describe("the deal cache", () => {
  const deal = { variant: "pyramid", number: 7, code: "d7", deck: "AC", solution: "deal" };

  test("outlasts an update, which costs a deal only its view", async () => {
    const device = new Device();
    await (await device.open()).prune();
    const data = { ...deal, view, shape: "another" };
    await device.plant("reserve", "pyramid/easy/d7", { version: 1, data });
    const tab = await device.restart();
    await tab.prune();
    expect(await tab.takeCachedDeal("pyramid", "easy")).toEqual({ ...deal, view: null });
  });

  test("lets go of the deals that 0.2.0 made", async () => {
    const device = new Device();
    await (await device.open()).prune();
    await device.plant("reserve", "shape/pyramid/easy/d7", { version: 1, data: { ...deal, view } });
    await (await device.restart()).prune();
    expect((await device.dump()).reserve ?? {}).toEqual({});
  });
});

describe("a saved game", () => {
  test("is there after a kill, in its own slot, and the last one is remembered", async () => {
    const device = new Device();
    let tab = await device.open();
    expect(await tab.lastGame()).toBeNull();
    const daily = await save(tab, played(newDaily(DATE), 2));
    const own = await save(tab, played(newGame({ view }), 3));
    tab = await device.restart();
    expect(await tab.lastGame()).toEqual(own);
    expect(await tab.loadGame(daily.key)).toEqual(daily);
    expect(await tab.listGames()).toHaveLength(2);
    expect(device.notices).toEqual([]);
  });

  test("loses only its view when another release's shape of view wrote it", async () => {
    const device = new Device();
    const game = await save(await device.open(), played(newGame({ view }), 3));
    const picture = { shape: "another", view };
    await device.plant("games", game.key, { version: 1, data: { ...game, savedAt: 0, picture } });
    expect(await (await device.restart()).lastGame()).toEqual({ ...game, view: null });
  });

  test("marks its deal as consulted once it has a hint", async () => {
    const tab = await new Device().open();
    const game = await save(tab, played(newGame(), 1));
    expect(await tab.wasConsulted(game.variant, game.deck)).toBe(false);
    await save(tab, { ...game, outcome: { ...game.outcome, hints: 1 } });
    expect(await tab.wasConsulted(game.variant, game.deck)).toBe(true);
    expect(await tab.wasConsulted("klondike-1", game.deck)).toBe(false);
  });

  test("asks for persistent storage at the first move, not before", async () => {
    const tab = await new Device().open();
    const persist = vi.fn(async () => true);
    vi.stubGlobal("navigator", { storage: { persist, persisted: async () => false } });
    const game = await save(tab, newGame());
    expect(persist).not.toHaveBeenCalled();
    await save(tab, played(await save(tab, played(game, 1)), 1));
    expect(persist).toHaveBeenCalledOnce();
  });
});

describe("statistics", () => {
  test("count a game from its first action, and as abandoned when it is replaced", async () => {
    const tab = await new Device().open();
    const untouched = await save(tab, newGame());
    const begun = await save(tab, played(newGame({ revision: untouched.revision }), 4));
    expect(await tab.listAttempts()).toMatchObject([{ id: begun.id, abandoned: false }]);
    await save(tab, newGame({ revision: begun.revision, mode: "gentle", level: "easy" }));
    expect(await tab.listAttempts()).toMatchObject([
      { id: begun.id, mode: "classic", actions: 4, won: false, abandoned: true },
    ]);
  });

  test("count a win once, however often it is saved, and never as abandoned", async () => {
    const device = new Device();
    const tab = await device.open();
    const won = await save(tab, played({ ...newDaily(DATE), seconds: 90 }, 60, { won: true }));
    await tab.transact(async (tx) => tx.delete("outbox", `${DATE}/pyramid/${won.id}`));
    const again = await save(tab, { ...won, seconds: 500 });
    await save(tab, { ...newDaily(DATE), revision: again.revision });
    expect(await tab.listAttempts()).toMatchObject([{ won: true, abandoned: false, seconds: 90 }]);
    expect((await device.dump()).outbox).toEqual({});
  });
});

describe("two tabs", () => {
  test("racing to win one game: one is stored and counted, the other is told", async () => {
    const device = new Device();
    const [a, b] = [await device.open(), await device.open()];
    const game = await save(a, played(newDaily(DATE), 59));
    const [first, second] = await Promise.all([
      a.saveGame(played(game, 1, { won: true })),
      b.saveGame(played(game, 2, { won: true })),
    ]);
    const stored = await b.loadGame(game.key);
    expect([first, second]).toContainEqual({ game: stored, stored: true });
    expect([first, second]).toContainEqual({ conflict: stored });
    expect(await a.listAttempts()).toMatchObject([{ won: true, actions: stored?.outcome.actions }]);
    expect(Object.keys((await device.dump()).outbox ?? {})).toHaveLength(1);
  });

  test("hear of each other's saves, but not of their own", async () => {
    const device = new Device();
    const [a, b] = [await device.open(), await device.open()];
    const heard: string[] = [];
    a.onGameChanged((key) => heard.push(`a ${key}`));
    b.onGameChanged((key) => heard.push(`b ${key}`));
    await save(a, newGame());
    await device.pass(0);
    expect(heard).toEqual(["b freecell"]);
  });

  test("keep each other's settings", async () => {
    const device = new Device();
    const [a, b] = [await device.open(), await device.open()];
    await Promise.all([a.changeSettings({ theme: "dark" }), b.changeSettings({ sound: true })]);
    await device.pass(0);
    for (const tab of [a, b]) {
      expect(tab.settings.value).toMatchObject({ theme: "dark", sound: true, felt: "green" });
    }
  });

  test("never take the same cached or starter deal", async () => {
    const device = new Device();
    const [a, b] = [await device.open(), await device.open()];
    const opening: Opening = {
      variant: "pyramid",
      number: 7,
      code: "d7",
      deck: "AC",
      solution: "deal",
      view,
    };
    await a.cacheDeal("easy", opening);
    expect([
      await b.countCachedDeals("pyramid", "easy"),
      await b.countCachedDeals("pyramid", "hard"),
    ]).toEqual([1, 0]);
    const taken = await Promise.all([a, b].map((tab) => tab.takeCachedDeal("pyramid", "easy")));
    expect(taken.filter(Boolean)).toEqual([opening]);
    const starter = { variant: "pyramid", code: "d7" };
    const claims = await Promise.all([a, b].map((tab) => tab.claimStarter(starter)));
    expect(claims.sort()).toEqual([false, true]);
  });

  test("write nothing back after an erasure", async () => {
    const device = new Device();
    const [a, b] = [await device.open(), await device.open()];
    const game = await save(b, played(newGame(), 3));
    await a.eraseEverything();
    for (const tab of [a, b]) await save(tab, played(game, 1));
    expect(Object.values(await device.dump()).flatMap(Object.keys)).toEqual([]);
    expect(device.reloads).toBe(1);
  });
});

test("a setting that this release does not know is passed over and left alone", async () => {
  const device = new Device();
  const tab = await device.open();
  await tab.changeSettings({ sound: true });
  await device.plant("settings", "felt", { version: 1, data: "tartan" });
  await device.plant("settings", "constructor", { version: 1, data: "x" });
  await tab.loadSettings();
  expect(tab.settings.value).toMatchObject({ felt: "green", sound: true });
  expect(Object.keys(tab.settings.value)).not.toContain("constructor");
  expect((await device.dump()).settings?.felt).toEqual({ version: 1, data: "tartan" });
});

describe("tidying", () => {
  test("drops old unplayed links, and nothing that was played", async () => {
    const device = new Device();
    const tab = await device.open();
    await save(tab, newGame());
    for (let number = 1; number <= 50; number++) {
      const game = newGame({ key: `freecell/${number}`, number, view });
      await device.pass(1000);
      await save(tab, number <= 25 ? played(game, 1, { won: number === 1 }) : game);
    }
    await tab.prune();
    const games = await tab.listGames();
    const numbers = (from: number, length: number) => Array.from({ length }, (_, n) => from - n);
    expect(games.map(({ number }) => number)).toEqual([
      ...numbers(50, 10),
      ...numbers(25, 25),
      617,
    ]);
    expect(games.filter(({ view }) => view)).toHaveLength(20);
  });

  test("drops old packs and their finished games, but keeps wins and unfinished games", async () => {
    const device = new Device();
    const tab = await device.open();
    const dates = Array.from({ length: 33 }, (_, n) =>
      new Date(n * 864e5).toISOString().slice(0, 10),
    );
    await tab.transact(async (tx) => {
      for (const date of dates) await tx.put("packs", date, { date, closesAt: 0, deals: [] });
    });
    await save(tab, played(newDaily("1970-01-01"), 60, { won: true }));
    const unfinished = await save(tab, played(newDaily("1970-01-02"), 5));
    await tab.prune();
    const { packs = {}, wins = {} } = await device.dump();
    expect(Object.keys(packs)).toEqual(["1970-01-02", ...dates.slice(3)]);
    expect(await tab.listGames()).toEqual([unfinished]);
    expect(Object.values(wins)).toMatchObject([{ data: { date: "1970-01-01", actions: 60 } }]);
  });
});
