import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  icon: LucideIcon;
  children: ComponentChildren;
}

export function Section({ title, icon: Icon, children }: Props) {
  const heading = useId();
  return (
    <section class="panel stack data-section" aria-labelledby={heading}>
      <h2 id={heading}>
        <Icon aria-hidden size={20} />
        <span>{title}</span>
      </h2>
      {children}
    </section>
  );
}
