import { Lightbulb, type LucideIcon, Menu, Redo2, Shuffle, Undo2 } from "lucide-preact";
import { play as say } from "../../messages/play";
import { hint } from "../../play/coach";
import type { Session } from "../../play/session";
import { redo, show, undo } from "./commands";

export function Toolbar({ session }: { session: Session }) {
  const { view } = session.game.value;
  return (
    <nav class="toolbar" aria-label={say.toolbar}>
      <Tool icon={Menu} label={say.menu} onClick={show("menu")} />
      <Tool icon={Shuffle} label={say.new} onClick={show("new")} />
      <Tool
        icon={Lightbulb}
        label={say.hint}
        off={view.status === "won"}
        onClick={() => hint(session)}
      />
      <Tool icon={Redo2} label={say.redo} off={!view.can_redo} onClick={() => redo(session)} />
      <Tool icon={Undo2} label={say.undo} off={!view.can_undo} onClick={() => undo(session)} />
    </nav>
  );
}

interface ToolProps {
  icon: LucideIcon;
  label: string;
  /** It stays pressable: a tap may be for a move that is still on its way, and the focus stays. */
  off?: boolean;
  onClick: () => void;
}

export function Tool({ icon: Icon, label, off, onClick }: ToolProps) {
  return (
    <button type="button" class="tool" aria-disabled={off || undefined} onClick={onClick}>
      <Icon aria-hidden size={22} />
      {label}
    </button>
  );
}
