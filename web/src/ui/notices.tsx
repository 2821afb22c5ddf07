import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { common as say } from "../messages/common";
import "./notices.css";

const SHOWN_FOR = 5000;
const notices = signal<string[]>([]);

/** Tell the player something, on any screen. A `sticky` notice stays until it is closed. */
export function notify(text: string, { sticky = false } = {}): void {
  if (notices.peek().includes(text)) return;
  notices.value = [...notices.peek(), text];
  if (!sticky) setTimeout(() => dismiss(text), SHOWN_FOR);
}

export function dismiss(text: string): void {
  notices.value = notices.peek().filter((other) => other !== text);
}

export function Notices() {
  return (
    <div class="notices" role="status">
      {notices.value.map((text) => (
        <div class="notice" key={text}>
          <span>{text}</span>
          <button
            type="button"
            class="button icon"
            aria-label={say.close}
            onClick={() => dismiss(text)}
          >
            <X aria-hidden size={20} />
          </button>
        </div>
      ))}
    </div>
  );
}
