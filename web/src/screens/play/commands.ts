// What the buttons and keys around the table do.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { variants } from "../../engine/bundled";
import { play as say } from "../../messages/play";
import { hint } from "../../play/coach";
import { showGame } from "../../play/currentGame";
import { dealNew, isInProgress, playAgain } from "../../play/openGame";
import type { Game, Session } from "../../play/session";
import { loadGame } from "../../storage/games";
import { shortcutOf } from "../../table/controls";
import { confirm } from "../../ui/Dialog";
import { afterPaint, paintFirst } from "../../ui/frames";

export const sheet = signal<"menu" | "new" | "keys" | null>(null);

export const show = (name: typeof sheet.value) => (): void => {
  sheet.value = name;
};

/** A game gone through on a table of its own. */
export interface Lesson {
  kind: "solution" | "review";
  game: Game;
}

export const undo = (session: Session): void =>
  session.dispatch((view) => (view.can_undo ? { play: "undo" } : null));

export const redo = (session: Session): void =>
  session.dispatch((view) => (view.can_redo ? { play: "redo" } : null));

export function playHint(session: Session): void {
  session.dispatch(() => {
    const move = session.message.peek()?.hint;
    return move ? { play: move.token } : null;
  });
}

export async function newDeal(game: Game, { over = false } = {}): Promise<void> {
  const { variant } = game;
  if (await mayReplace(variant, game, over, say.newDeal)) await showGame(() => dealNew(variant));
}

/** The same deal again, from the opening or after some `moves`. False if the player declines. */
export async function replay(
  game: Game,
  { over = false, moves = "", line = game.line } = {},
): Promise<boolean> {
  if (!(await mayReplace(game.key, game, over, say.replay))) return false;
  await showGame(() => playAgain({ ...game, line }, moves));
  return true;
}

/** Asks before a game in progress is thrown away, unless it is one that the player knows is over. */
async function mayReplace(slot: string, shown: Game, over: boolean, yes: string): Promise<boolean> {
  const game = await loadGame(slot);
  sheet.value = null;
  if (!game || !isInProgress(game) || (over && game.id === shown.id)) {
    // The cards are removed in the same render, so closing the sheet does not repaint them.
    paintFirst();
    return true;
  }
  // The sheet gives the focus back first, so that the question has somewhere to return it.
  await afterPaint();
  const name = variants.find(({ id }) => id === game.variant)?.name ?? game.variant;
  const words = game.key === shown.key ? say.giveUp(name) : say.giveUpOther(name);
  return confirm({ ...words, yes, no: say.keepPlaying });
}

export function useShortcuts(session: Session | null): void {
  useLayoutEffect(() => {
    if (!session) return;
    const commands: Record<string, (session: Session) => void> = {
      u: undo,
      r: redo,
      h: hint,
      g: playHint,
      n: show("new"),
      "?": show("keys"),
    };
    const onKey = (event: KeyboardEvent) => {
      const command = commands[shortcutOf(event) ?? usualUndo(event)];
      if (!command) return;
      event.preventDefault();
      command(session);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [session]);
}

/** Control-Z and Control-Y, as in any editor. */
function usualUndo({ ctrlKey, metaKey, shiftKey, key }: KeyboardEvent): string {
  if (!(ctrlKey || metaKey) || document.querySelector("dialog[open]")) return "";
  const letter = key.toLowerCase();
  return letter === "y" || (letter === "z" && shiftKey) ? "r" : letter === "z" ? "u" : "";
}
