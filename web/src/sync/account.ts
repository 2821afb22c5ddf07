// What a player can do about who they are. Each needs the server, and throws what `request` does.

import * as v from "valibot";
import { transact } from "../storage/database";
import type { Player } from "../storage/records";
import { instant, isRefused, request } from "./api";
import { now } from "./clock";
import { asPlayer, currentPlayer, ensurePlayer, identity, isActive, updatePlayer } from "./player";
import { syncNow } from "./scheduler";

const profile = v.object({ id: v.string(), name: v.string() });
const transfer = v.object({ code: v.string(), expires_at: instant });

/** Another device, or the operator, may have changed the name. */
export async function refreshName(): Promise<void> {
  const player = await currentPlayer();
  if (!isActive(player)) return;
  const { name } = await asPlayer(player, (token) => request("/players/me", profile, { token }));
  if (name !== player.name) await updatePlayer(player, { name });
}

/** Returns the name as the server spells it. */
export function rename(name: string): Promise<string> {
  return asRegistered(name, async (player) => {
    const body = { name };
    const { token } = player;
    const renamed = await request("/players/me", profile, { method: "PATCH", token, body });
    await updatePlayer(player, { name: renamed.name });
    return renamed.name;
  });
}

/** `expires` is by the device's clock, which is the one that the player can see. */
export async function makeTransferCode(): Promise<{ code: string; expires: number }> {
  const { code, expires_at } = await asRegistered(undefined, ({ token }) =>
    request("/players/me/transfers", transfer, { method: "POST", token }),
  );
  return { code, expires: Date.now() + (expires_at - now()) };
}

/** Spends a code, and gives the player that it carries. The device is not yet that player. */
export function redeem(code: string): Promise<Player> {
  return request("/transfers/redeem", identity, { method: "POST", body: { code } });
}

/** Wins on this device that are still open are then sent under the new player. */
export async function switchPlayer(player: Player): Promise<void> {
  await transact((tx) => tx.put("player", "me", player));
  syncNow();
}

/** After being erased from another device, the player may choose to post again as someone new. */
export async function forgetPlayer(): Promise<void> {
  await transact(async (tx) => tx.delete("player", "me"));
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
    await updatePlayer(player, { barred: "erased" });
  } catch (error) {
    if (!isRefused(error, "erased", "unauthorized")) throw error;
  }
}

/** If the server turns out to have forgotten the player, registers again and tries once more. */
async function asRegistered<T>(name: string | undefined, send: (as: Player) => Promise<T>) {
  const attempt = async () => {
    const player = await ensurePlayer(name);
    return asPlayer(player, () => send(player));
  };
  return attempt().catch((error) => {
    if (!isRefused(error, "unauthorized")) throw error;
    return attempt().finally(syncNow);
  });
}
