import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { common as say } from "../messages/common";
import { paintFirst } from "./frames";
import "./dialog.css";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is rendered. On a phone it rises within thumb reach. */
export function Dialog({ title, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector("h2")?.focus();
    // Closing it before it goes gives the focus back to whatever had it.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too
    <dialog
      ref={element}
      class="dialog"
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === element.current;
      }}
      // Not on the press: the click that follows it would land on whatever lay underneath.
      onClick={(event) => pressedOutside.current && event.target === element.current && onClose()}
    >
      <div class="dialog-body stack">
        <div class="dialog-bar">
          <h2 id={heading} tabIndex={-1}>
            {title}
          </h2>
          <button type="button" class="button icon" aria-label={say.close} onClick={onClose}>
            <X aria-hidden />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface Question {
  title: string;
  text: string;
  yes: string;
  no?: string;
  danger?: boolean;
}

const asked = signal<(Question & { answer: (yes: boolean) => void }) | null>(null);

/** Ask a yes-or-no question. Closing the dialog means no. */
export function confirm(question: Question): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      // Whatever the answer leads to is drawn in the frame that closes the dialog.
      paintFirst();
      asked.value = null;
      resolve(yes);
    };
    asked.value = { ...question, answer };
  });
}

export function Questions() {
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
