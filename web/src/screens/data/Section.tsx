import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { common } from "../../messages/common";
import { explain } from "../../sync/boards";

export interface Outcome {
  text: string;
  bad?: boolean;
}

/** Runs one errand at a time, and keeps what came of it for its section to show. */
export function useErrand() {
  const [outcome, setOutcome] = useState<Outcome | "busy">();
  const busy = useRef(false);
  const run = async (errand: () => Promise<Outcome | undefined>) => {
    if (busy.current) return;
    busy.current = true;
    setOutcome("busy");
    setOutcome(await errand().catch((error) => ({ text: explain(error), bad: true })));
    busy.current = false;
  };
  return { outcome, run };
}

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

export function Said({ outcome }: { outcome: Outcome | "busy" | undefined }) {
  const { text, bad } = outcome === "busy" ? { text: common.loading, bad: false } : (outcome ?? {});
  return (
    <p class={bad ? "said bad" : "said"} role="status">
      {text}
    </p>
  );
}
