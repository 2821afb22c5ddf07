import type { LucideIcon } from "lucide-preact";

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
