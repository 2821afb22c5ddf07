import { useState } from "preact/hooks";
import { play as say } from "../../messages/play";
import { newDeal, replay } from "../../play/commands";
import type { Game } from "../../play/session";
import { Dialog } from "../../ui/Dialog";
import { ModeChoice } from "../games/ModeChoice";
import { useServices } from "../services";

export function NewDealSheet({ game }: { game: Game }) {
  const { current, router } = useServices();
  const [number, setNumber] = useState("");
  const playNumber = (event: Event) => {
    event.preventDefault();
    current.showSheet(null)();
    router.navigate(`/play/${game.variant}/${number.replace(/\D/g, "")}`);
  };
  return (
    <Dialog title={say.newDeal} onClose={current.showSheet(null)}>
      <ModeChoice />
      <div class="dialog-actions">
        <button type="button" class="button" onClick={() => replay(current, game)}>
          {say.replayDeal}
        </button>
        <button type="button" class="button primary" onClick={() => newDeal(current, game)}>
          {say.newDeal}
        </button>
      </div>
      <form class="by-number" onSubmit={playNumber}>
        <label for="deal-number">{say.byNumber}</label>
        <input
          id="deal-number"
          class="field"
          inputMode="numeric"
          autocomplete="off"
          required
          pattern="\s*#?\d[\d, ]*"
          value={number}
          onInput={(event) => setNumber(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {say.play}
        </button>
      </form>
    </Dialog>
  );
}
