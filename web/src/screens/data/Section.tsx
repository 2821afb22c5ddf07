import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { common } from "../../messages/common";
import { explain } from "../../sync/leaderboards";

export interface Outcome {
  text: string;
  bad?: boolean;
}

/** Runs one task at a time, and keeps its outcome for its section to show. */
export function useTask() {
  const [outcome, setOutcome] = useState<Outcome | "busy">();
  const busy = useRef(false);
  const run = async (task: () => Promise<Outcome | undefined>) => {
    if (busy.current) return;
    busy.current = true;
    setOutcome("busy");
    setOutcome(await task().catch((error) => ({ text: explain(error), bad: true })));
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

export function OutcomeText({ outcome }: { outcome: Outcome | "busy" | undefined }) {
  const { text, bad } = outcome === "busy" ? { text: common.loading, bad: false } : (outcome ?? {});
  return (
    <p class={bad ? "said bad" : "said"} role="status">
      {text}
    </p>
  );
}
