// Simulates weeks of play on two devices, with a faulty network, wrong clocks, a server that goes
// back to its backups, and changes of player. SEEDS=50 runs more seeds.

import { expect, test, vi } from "vitest";
import type { Win as StoredWin } from "../../web/src/storage/records";
import { DAY, Device, MINUTE, type Tab, winDaily } from "./device";
import { closesAt, dayOf, NETWORK, type Network, Server, VARIANTS } from "./server";

const WEEKS = 10;
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, n) => n + 1);
/** Longer than a timeout, the longest Retry-After here and the longest backoff, end to end. */
const SYNC_TIME = 3 * MINUTE;

interface Win {
  device: number;
  date: string;
  variant: string;
  actions: number;
}

class Simulation {
  readonly device = new Device();
  readonly server = new Server();
  readonly wins: Win[] = [];
  tabs: Tab[] = [];
  private offlineUntil = 0;
  private inHand = 0;
  private restoreServer = this.server.backUp();
  private state: number;

  constructor(seed: number) {
    this.state = seed * 7919;
    vi.spyOn(Math, "random").mockImplementation(() => this.random());
  }

  random(): number {
    this.state = (this.state * 48271) % 2147483647;
    return this.state / 2147483647;
  }

  chance = (odds: number) => this.random() < odds;
  pick = <T>(choices: T[]): T => choices[Math.floor(this.random() * choices.length)] as T;

  /** The player takes the phone out, plays a little, and puts it away. */
  async visit(): Promise<void> {
    const { device, server } = this;
    if (this.chance(0.15)) server.setDeviceAhead(this.pick([0, 0, 0.04, -1, 9, -30, 4000]) * DAY);
    if (this.chance(0.07)) this.offlineUntil = server.now + this.random() * 14 * DAY;
    const condition =
      server.now < this.offlineUntil ? "offline" : this.pick(["flaky", "flaky", "working"]);
    server.network = this.network(condition);
    if (condition === "working" && this.chance(0.04)) server.players = [];
    if (this.chance(0.15)) this.restoreServer = server.backUp();
    else if (this.chance(0.1)) this.restoreServer();
    server.slowBy = this.chance(0.1) ? 3 * DAY : 0;
    if (this.chance(0.3)) await this.takeUp(1 - this.inHand);

    if (this.chance(0.3)) device.dropConnections();
    if (this.tabs.length === 0 || this.chance(0.4)) await this.restart();
    else await device.signal("visibilitychange");
    if (this.chance(0.1)) await this.changePlayer();
    for (let games = this.pick([0, 1, 2, 3]); games > 0; games--) {
      await device.pass(this.random() * 2000);
      await this.win(this.pick(this.tabs));
    }
    if (condition === "working" && !server.slowBy) return this.expectSynced();
    await device.pass(this.random() * 20_000);
    if (this.chance(0.5)) {
      device.kill();
      this.tabs = [];
    }
  }

  private network(condition: string): Network {
    if (condition === "working") return NETWORK.working;
    if (condition === "offline")
      return this.pick<Network>([NETWORK.offline, NETWORK.portal, NETWORK.silence]);
    const faulty: Network[] = [...Object.values(NETWORK), NETWORK.lostReply, NETWORK.lostReply];
    return (call, pass) => (this.chance(0.3) ? this.pick(faulty)(call, pass) : pass());
  }

  async restart(): Promise<void> {
    this.tabs = [await this.device.restart()];
    if (this.chance(0.4)) this.tabs.push(await this.device.open());
    for (const tab of this.tabs) tab.startSync();
  }

  async takeUp(device: number): Promise<void> {
    await this.device.change(device);
    this.inHand = device;
    this.tabs = [];
  }

  private async changePlayer(): Promise<void> {
    const { id, name, token } = this.pick([...this.server.players, this.server.register()]);
    await this.pick(this.tabs).switchPlayer({ id, name, token });
  }

  private async win(tab: Tab): Promise<void> {
    const saved = await tab.transact((tx) => tx.keys("packs"));
    if (saved.length === 0) return;
    const win = {
      device: this.inHand,
      date: this.pick(saved.slice(-8)),
      variant: this.pick(VARIANTS),
      // No two are alike, so that a result on the server tells whose win it is.
      actions: 1 + ((this.wins.length * 89) % 401),
    };
    await winDaily(tab, win.date, win.variant, win.actions);
    this.wins.push(win);
  }

  /**
   * After a few minutes with a working network, each of the device's open wins is matched by its
   * player's result, none is under another name, and the device shows just what the server has.
   */
  async expectSynced(): Promise<void> {
    const { server } = this;
    await this.device.pass(SYNC_TIME);
    const tab = this.pick(this.tabs);
    const id = (await tab.currentPlayer())?.id;
    const me = server.players.find((player) => player.id === id);
    const wins = this.wins.filter(({ device }) => device === this.inHand);
    for (const { date, variant, actions } of wins) {
      if (server.now >= closesAt(date)) continue;
      const deal = `${date}/${variant}`;
      expect(me?.results.get(deal)?.actions, `${deal} on ${server.today}`).toBeLessThanOrEqual(
        actions,
      );
      const holders = server.players.filter(
        ({ results }) => results.get(deal)?.actions === actions,
      );
      expect(holders.filter((holder) => holder !== me)).toEqual([]);
    }
    const kept = await tab.transact((tx) => tx.all("standings"));
    for (const { date, variant } of [...wins, ...kept, ...(me?.results.values() ?? [])]) {
      const best = await tab.transact((tx) => tab.readBest(tx, date, variant));
      const shown = best?.state.is === "ranked" ? best : best?.ranked;
      expect(shown?.actions).toBe(me?.results.get(`${date}/${variant}`)?.actions);
    }
    expect(await tab.transact((tx) => tx.keys("outbox"))).toEqual([]);
    const packs = await tab.transact((tx) => tx.keys("packs"));
    for (let back = 0; back < 8; back++)
      expect(packs).toContain(dayOf(server.now - MINUTE - back * DAY));
  }
}

test.each(SEEDS)(
  "every win that could reach the server is ranked, once (seed %i)",
  async (seed) => {
    const simulation = new Simulation(seed);
    const { server, device } = simulation;
    for (const end = server.now + WEEKS * 7 * DAY; server.now < end; ) {
      await simulation.visit();
      server.skip(simulation.random() * 1.5 * DAY);
    }
    server.network = NETWORK.working;
    server.slowBy = 0;
    const [stored, attempts] = [[] as StoredWin[], [] as unknown[]];
    // The first device comes again, as the second may have sent results of the player they share.
    for (const [turn, which] of [0, 1, 0].entries()) {
      await simulation.takeUp(which);
      await simulation.restart();
      await simulation.expectSynced();
      if (!turn) continue;
      const tab = await device.restart();
      stored.push(...(await tab.transact((tx) => tx.all("wins"))));
      attempts.push(...(await tab.listAttempts()));
    }
    expect([stored.length, attempts.length]).toEqual([
      simulation.wins.length,
      simulation.wins.length,
    ]);
    for (const { date, variant, log, answer } of stored) {
      const sent = server.submissions.filter(
        ({ path, body }) => path === `/daily/${date}/${variant}/results` && body.log === log,
      );
      // "Too late" is only ever the server's word, and "ranked" too.
      const late = answer?.state === "late";
      expect(answer?.state).toMatch(/^(ranked|late)$/);
      expect(sent.some(({ at }) => at >= closesAt(date) === late)).toBe(true);
    }
    expect(stored.length).toBeGreaterThan(80);
    expect(device.notices.filter((text) => !text.includes("leaderboard had closed"))).toEqual([]);
  },
);
