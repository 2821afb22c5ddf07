import { useEffect, useState } from "preact/hooks";
import type { Review, View } from "../../engine/types";
import { coach as say } from "../../messages/coach";
import { coachArgs, withDisclosure } from "../../play/coach";
import type { Lesson } from "../../play/commands";
import { replay } from "../../play/commands";
import type { Game } from "../../play/session";
import { markConsulted } from "../../storage/games";
import { describeMove } from "../../table/speech";
import { useServices } from "../services";
import { Recording, useAnswer, Waiting } from "./Recording";
import { Replay } from "./Replay";
import { solutionOf } from "./solution";

interface Props {
  lesson: Lesson;
  onClose: () => void;
}

export default function LessonScreen({ lesson: { kind, game }, onClose }: Props) {
  const { settings, notices, current } = useServices();
  useEffect(() => {
    const notice = withDisclosure(settings, "");
    if (notice) notices.notify(notice);
  }, []);
  if (kind === "review") return <Reviewing game={game} onClose={onClose} />;
  return (
    <Recording
      title={say.solutionTitle}
      fetch={(until) => solutionOf(current.services, game, until)}
      onClose={onClose}
    />
  );
}

function Reviewing({ game, onClose }: { game: Game; onClose: () => void }) {
  const { engine, db, current } = useServices();
  const review = useAnswer(async (until) => {
    const answer = await engine.ask("review", coachArgs(game), until);
    // A won game is its own proof, so the solver had no say in its review.
    if (!game.outcome.won) await markConsulted(db, game.variant, game.deck);
    return answer;
  });
  const [chosen, setStep] = useState<number | null>(null);
  if (!review || review instanceof Error) return <Waiting fault={review} onClose={onClose} />;

  const { moves, verdicts, losing_move: losing, better } = review;
  const turningPoint = losing === null ? null : losing - 1;
  const step = chosen ?? turningPoint ?? Math.max(0, verdicts.lastIndexOf("winnable"));
  const playOn = async () => {
    const from = { moves: moves.slice(0, step).join(" "), line: review.proof };
    if (await replay(current, game, { over: true, ...from })) onClose();
  };
  return (
    <Replay
      title={say.reviewTitle}
      game={{ ...game, log: moves.join(" ") }}
      step={step}
      onStep={setStep}
      onClose={onClose}
      verdicts={verdicts}
      hint={step === turningPoint ? better?.move : undefined}
    >
      {(view) => (
        <>
          <p>{finding(review, view.actions === turningPoint ? view : null)}</p>
          {turningPoint !== null && step !== turningPoint && (
            <button type="button" onClick={() => setStep(turningPoint)}>
              {say.showMe}
            </button>
          )}
          {view.status !== "won" && (
            <button type="button" onClick={playOn}>
              {say.playOn}
            </button>
          )}
        </>
      )}
    </Replay>
  );
}

/** `turningPoint` is the position before the losing move, while that is the one in view. */
function finding(
  { verdicts, losing_move: losing, better }: Review,
  turningPoint: View | null,
): string {
  if (losing !== null)
    return say.lostBy(losing, turningPoint && better && describeMove(turningPoint, better.move));
  if (verdicts.at(-1) === "winnable") return say.allWinnable;
  return verdicts[0] === "unwinnable" ? say.neverWinnable : say.noLosingMove;
}
