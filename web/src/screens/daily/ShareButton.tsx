import { Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { daily } from "../../messages/daily";
import type { Deal } from "../../sync/results";
import { copyText } from "../../ui/copy";
import { Dialog } from "../../ui/Dialog";
import { useDaysWon } from "./hooks";
import { nameOf } from "./names";

const say = daily.share;

/** Shares counts alone: no card and no move, so nothing is spoilt for those yet to play. */
export function ShareButton({ date, deals }: { date: string; deals: Deal[] }) {
  const streak = useDaysWon()?.streak.current ?? 0;
  const [shown, setShown] = useState<string | null>(null);
  const lines = deals.flatMap(({ variant, par, best }) =>
    best ? say.line(nameOf(variant), best.actions, par, best.hints) : [],
  );
  if (lines.length === 0) return null;
  if (streak > 1) lines.push(say.streak(streak));
  const text = [say.heading(date), ...lines, `${location.origin}/daily/${date}`].join("\n");

  const share = async () => {
    try {
      await navigator.share({ text });
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) setShown((await copyText(text)) ? say.copied : say.copyByHand);
    }
  };
  return (
    <>
      <button type="button" class="button" onClick={share}>
        <Share2 aria-hidden size={18} />
        {say.button}
      </button>
      {shown && (
        <Dialog title={say.title} onClose={() => setShown(null)}>
          <p>{shown}</p>
          <p class="shared-text">{text}</p>
        </Dialog>
      )}
    </>
  );
}
