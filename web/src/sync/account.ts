// What a player can do about who they are. Each needs the server, and throws what `request` does.

import * as v from "valibot";
import type * as Api from "../api-types";
import type { Player } from "../storage/records";
import type { Sync } from ".";
import { instant, isRefused, replyOf, request } from "./api";
import { asPlayer, currentPlayer, ensurePlayer, identity, isActive, updatePlayer } from "./player";

const profile = replyOf<Api.Profile>()(v.object({ id: v.string(), name: v.string() }));
const transfer = replyOf<Api.Transfer>()(v.object({ code: v.string(), expires_at: instant }));

/** Another device, or the operator, may have changed the name. */
export async function refreshName(sync: Sync): Promise<void> {
  const player = await currentPlayer(sync.db);
  if (!isActive(player)) return;
  const { name } = await asPlayer(sync.db, player, (token) =>
    request("/players/me", profile, { token }),
  );
  if (name !== player.name) await updatePlayer(sync.db, player, { name });
}

/** Returns the name as the server spells it. */
export function rename(sync: Sync, name: string): Promise<string> {
  return asRegistered(sync, name, async (player) => {
    const body = { name } satisfies Api.Renaming;
    const { token } = player;
    const renamed = await request("/players/me", profile, { method: "PATCH", token, body });
    await updatePlayer(sync.db, player, { name: renamed.name, named: true });
    return renamed.name;
  });
}

/** `expires` is by the device's clock, which is the one that the player can see. */
export async function makeTransferCode(sync: Sync): Promise<{ code: string; expires: number }> {
  const { code, expires_at } = await asRegistered(sync, undefined, ({ token }) =>
    request("/players/me/transfers", transfer, { method: "POST", token }),
  );
  return { code, expires: Date.now() + (expires_at - sync.clock.now()) };
}

/** Spends a code, and gives the player that it carries. The device is not yet that player. */
export function redeem(code: string): Promise<Player> {
  return request("/transfers/redeem", identity, {
    method: "POST",
    body: { code } satisfies Api.Redemption,
  });
}

/** Wins on this device that are still open are then sent under the new player. */
export async function switchPlayer(sync: Sync, player: Player): Promise<void> {
  await sync.db.transact((tx) => tx.put("player", "me", player));
  sync.scheduler.syncNow();
}

/** After being erased from another device, the player may choose to post again as someone new. */
export async function forgetPlayer(sync: Sync): Promise<void> {
  await sync.db.transact(async (tx) => tx.delete("player", "me"));
  sync.scheduler.syncNow();
}

export async function eraseFromServer(sync: Sync): Promise<void> {
  const player = await currentPlayer(sync.db);
  if (!player) return;
  try {
    await asPlayer(sync.db, player, (token) =>
      request("/players/me", v.null(), { method: "DELETE", token }),
    );
    // Barred at once, so that no tab registers anew before the device has been erased too.
    await updatePlayer(sync.db, player, { barred: "erased" });
  } catch (error) {
    if (!isRefused(error, "erased", "unauthorized")) throw error;
  }
}

/** If the server turns out to have forgotten the player, registers again and tries once more. */
export async function asRegistered<T>(
  sync: Sync,
  name: string | undefined,
  send: (as: Player) => Promise<T>,
) {
  const attempt = async () => {
    const player = await ensurePlayer(sync.db, name);
    return asPlayer(sync.db, player, () => send(player));
  };
  return attempt().catch((error) => {
    if (!isRefused(error, "unauthorized")) throw error;
    return attempt().finally(() => sync.scheduler.syncNow());
  });
}
