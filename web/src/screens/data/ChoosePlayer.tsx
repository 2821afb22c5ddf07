import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { data } from "../../messages/data";
import type { Player } from "../../storage/records";
import { Dialog } from "../../ui/Dialog";

const say = data.choose;

interface Question {
  options: [player: Player, origin: string][];
  answer: (player: Player | null) => void;
}

const asked = signal<Question | null>(null);

/** Asks which of two players the device should be. Null if the question is closed. */
export function choosePlayer(own: Player, other: Player, origin: string): Promise<Player | null> {
  return new Promise((resolve) => {
    asked.value = {
      options: [
        [own, say.own],
        [other, origin],
      ],
      answer(player) {
        asked.value = null;
        resolve(player);
      },
    };
  });
}

export function ChoosePlayer() {
  useEffect(() => () => asked.peek()?.answer(null), []);
  if (!asked.value) return null;
  const { options, answer } = asked.value;
  return (
    <Dialog title={say.title} onClose={() => answer(null)}>
      <p>{say.text}</p>
      {options.map(([player, origin]) => (
        <button key={origin} type="button" class="button player" onClick={() => answer(player)}>
          <bdi>{player.name}</bdi> <small class="soft">{origin}</small>
        </button>
      ))}
    </Dialog>
  );
}
