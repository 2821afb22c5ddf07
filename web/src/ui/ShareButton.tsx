import { Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { common } from "../messages/common";
import { copyText } from "./copy";
import { Dialog } from "./Dialog";
import "./share.css";

const say = common.share;

/** Hands `text` to the system's share sheet, or where there is none, copies it and shows it. */
export function ShareButton({ text }: { text: string }) {
  const [shown, setShown] = useState<string | null>(null);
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
