import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { common as say } from "../messages/common";
import { Dialog } from "./Dialog";
import type { RenderScheduler } from "./frames";

interface Question {
  title: string;
  text: string;
  yes: string;
  no?: string;
  danger?: boolean;
}

export class Confirmation {
  readonly asked = signal<(Question & { answer: (yes: boolean) => void }) | null>(null);

  constructor(private readonly frames: RenderScheduler) {}

  /** Ask a yes-or-no question. Closing the dialog means no. */
  ask(question: Question): Promise<boolean> {
    this.asked.value?.answer(false);
    return new Promise((resolve) => {
      const answer = (yes: boolean) => {
        // Whatever the answer leads to is drawn in the frame that closes the dialog.
        this.frames.paintFirst();
        this.asked.value = null;
        resolve(yes);
      };
      this.asked.value = { ...question, answer };
    });
  }
}

export function ConfirmationDialog({ confirmation: { asked } }: { confirmation: Confirmation }) {
  useLayoutEffect(() => {
    // Back leaves the screen that asked.
    const decline = () => asked.peek()?.answer(false);
    addEventListener("popstate", decline);
    return () => removeEventListener("popstate", decline);
  }, []);
  if (!asked.value) return null;
  const { title, text, yes, no = say.cancel, danger, answer } = asked.value;
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="dialog-actions">
        <button type="button" class="button" onClick={() => answer(false)}>
          {no}
        </button>
        <button
          type="button"
          class={danger ? "button danger" : "button primary"}
          onClick={() => answer(true)}
        >
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
