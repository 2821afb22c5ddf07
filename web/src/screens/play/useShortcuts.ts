import { useLayoutEffect } from "preact/hooks";
import { hint } from "../../play/coach";
import { playHint, redo, undo } from "../../play/commands";
import type { Session } from "../../play/session";
import { shortcutOf } from "../../table/controls";
import { useServices } from "../services";
export function useShortcuts(session: Session | null): void {
  const { current, settings } = useServices();
  useLayoutEffect(() => {
    if (!session) return;
    const commands: Record<string, (session: Session) => void> = {
      u: undo,
      r: redo,
      h: hint,
      g: playHint,
      n: current.showSheet("new"),
      "?": current.showSheet("keys"),
    };
    const onKey = (event: KeyboardEvent) => {
      const command = commands[shortcutOf(event, settings) ?? usualUndo(event)];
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
