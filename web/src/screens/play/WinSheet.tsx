import { useEffect, useState } from "preact/hooks";
import { CardFace } from "../../cards/Card";
import { coach } from "../../messages/coach";
import { common } from "../../messages/common";
import { play as say } from "../../messages/play";
import type { Lesson } from "../../play/commands";
import { newDeal, replay } from "../../play/commands";
import type { Game } from "../../play/session";
import { prefersReducedMotion } from "../../table/motion";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { useServices } from "../services";
import { WithSync } from "../WithSync";
import { Figure } from "./Header";
import { useDaily } from "./useDaily";

const ResultState = lazy(async () => ({
  default: (await import("../daily/ResultState")).ResultState,
}));

/** The win animation plays first. */
const OPEN_AFTER = 1900;
const ACES = ["AC", "AD", "AS", "AH"];

export function WinSheet({ game, onLesson }: { game: Game; onLesson: (lesson: Lesson) => void }) {
  const { current, settings } = useServices();
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOpen(true), prefersReducedMotion() ? 0 : OPEN_AFTER);
    return () => clearTimeout(timer);
  }, []);
  const daily = useDaily(game);
  if (!open || current.dealing.value) return null;

  const { view, date, variant } = game;
  const { showScore, showTimer } = settings.value;
  return (
    <Dialog title={say.won} onClose={() => setOpen(false)}>
      <div class="won-aces" aria-hidden="true">
        {ACES.map((face) => (
          <span key={face}>
            <CardFace face={face} />
          </span>
        ))}
      </div>
      <dl class="figures won-figures">
        <Figure label={say.actions} value={view.actions} />
        {daily && <Figure label={say.par} value={daily.par} />}
        {showScore && view.scoring === "points" && <Figure label={say.score} value={view.score} />}
        {showTimer && <Figure label={say.time} value={common.clock(game.seconds)} />}
        {view.hints > 0 && <Figure label={say.hints} value={view.hints} />}
      </dl>
      {date && (
        <WithSync>
          <ResultState date={date} variant={variant} />
        </WithSync>
      )}
      <div class="dialog-actions">
        <button type="button" class="button" onClick={() => replay(current, game)}>
          {say.replay}
        </button>
        <button type="button" class="button" onClick={() => onLesson({ kind: "review", game })}>
          {coach.reviewTitle}
        </button>
        {date ? (
          <a class="button primary" href={`/daily/${date}`}>
            {say.moreDaily}
          </a>
        ) : (
          <button type="button" class="button primary" onClick={() => newDeal(current, game)}>
            {say.newDeal}
          </button>
        )}
      </div>
    </Dialog>
  );
}
