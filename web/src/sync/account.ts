// What a player can do about who they are. Each needs the server, and throws what `request` does.

import * as v from "valibot";
import type { Player } from "../storage/records";
import { transact } from "../storage/vault";
import { instant, isRefused, request } from "./api";
import { now } from "./clock";
import { amend, asPlayer, currentPlayer, enrol, identity, inGoodStanding } from "./player";
import { syncNow } from "./rounds";

const profile = v.object({ id: v.string(), name: v.string() });
const transfer = v.object({ code: v.string(), expires_at: instant });

/** Another device, or the operator, may have changed the name. */
export async function refreshName(): Promise<void> {
  const player = await currentPlayer();
  if (!inGoodStanding(player)) return;
  const { name } = await asPlayer(player, (token) => request("/players/me", profile, { token }));
  if (name !== player.name) await amend(player, { name });
}

/** Returns the name as the server spells it. */
export function rename(name: string): Promise<string> {
  return asEnrolled(name, async (player) => {
    const body = { name };
    const { token } = player;
    const renamed = await request("/players/me", profile, { method: "PATCH", token, body });
    await amend(player, { name: renamed.name });
    return renamed.name;
  });
}

/** `expires` is by the device's clock, which is the one that the player can see. */
export async function makeTransferCode(): Promise<{ code: string; expires: number }> {
  const { code, expires_at } = await asEnrolled(undefined, ({ token }) =>
    request("/players/me/transfers", transfer, { method: "POST", token }),
  );
  return { code, expires: Date.now() + (expires_at - now()) };
}

/** Spends a code, and gives the player that it carries. The device is not yet that player. */
export function redeem(code: string): Promise<Player> {
  return request("/transfers/redeem", identity, { method: "POST", body: { code } });
}

/** Wins on this device that are still open are then sent under the new player. */
export async function become(player: Player): Promise<void> {
  await transact((shelves) => shelves.put("player", "me", player));
  syncNow();
}

/** After being erased from another device, the player may choose to post again as someone new. */
export async function startAfresh(): Promise<void> {
  await transact(async (shelves) => shelves.delete("player", "me"));
  syncNow();
}

export async function eraseFromServer(): Promise<void> {
  const player = await currentPlayer();
  if (!player) return;
  try {
    await asPlayer(player, (token) =>
      request("/players/me", v.null(), { method: "DELETE", token }),
    );
    // Barred at once, so that no tab registers anew before the device has been erased too.
    await amend(player, { barred: "erased" });
  } catch (error) {
    if (!isRefused(error, "erased", "unauthorized")) throw error;
  }
}

/** If the server turns out to have forgotten the player, registers again and tries once more. */
async function asEnrolled<T>(name: string | undefined, send: (as: Player) => Promise<T>) {
  const attempt = async () => {
    const player = await enrol(name);
    return asPlayer(player, () => send(player));
  };
  return attempt().catch((error) => {
    if (!isRefused(error, "unauthorized")) throw error;
    return attempt().finally(syncNow);
  });
}
