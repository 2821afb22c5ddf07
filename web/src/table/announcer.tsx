import { signal } from "@preact/signals";
import { table as say } from "../messages/table";

/** Has a screen reader say something. */
export class Announcer {
  readonly spoken = signal<{ id: number; text: string }[]>([]);

  announce(text: string): void {
    const id = (this.spoken.peek().at(-1)?.id ?? 0) + 1;
    // A new element each time, so that quick moves are all read, and the same words can come twice.
    if (text) this.spoken.value = [...this.spoken.peek().slice(-2), { id, text }];
  }
}

export function Announcements({ announcer: { spoken } }: { announcer: Announcer }) {
  return (
    <div class="unseen" role="log" aria-label={say.announcements}>
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
