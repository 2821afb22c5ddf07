import { useState } from "preact/hooks";
import { play as say } from "../../messages/play";
import type { Game } from "../../play/session";
import { navigate } from "../../router";
import { Dialog } from "../../ui/Dialog";
import { ModeChoice } from "../games/ModeChoice";
import { newDeal, replay, show } from "./commands";

export function NewDealSheet({ game }: { game: Game }) {
  const [number, setNumber] = useState("");
  const playNumber = (event: Event) => {
    event.preventDefault();
    show(null)();
    navigate(`/play/${game.variant}/${number.replace(/\D/g, "")}`);
  };
  return (
    <Dialog title={say.newDeal} onClose={show(null)}>
      <ModeChoice />
      <div class="dialog-actions">
        <button type="button" class="button" onClick={() => replay(game)}>
          {say.replayDeal}
        </button>
        <button type="button" class="button primary" onClick={() => newDeal(game)}>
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
