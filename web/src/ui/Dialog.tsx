import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { common as say } from "../messages/common";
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
