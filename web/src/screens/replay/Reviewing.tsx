import { useState } from "preact/hooks";
import type { Branch, Review } from "../../engine/types";
import { coach as say } from "../../messages/coach";
import { wordTakenBack } from "../../play/coachWords";
import { playOn, type ReviewedGame, reviewOf } from "../../play/review";
import { WordedSentences } from "../../ui/Worded";
import { useServices } from "../services";
import { useAnswer, Waiting } from "./Recording";
import { Replay } from "./Replay";

interface Props {
  game: ReviewedGame;
  onClose: () => void;
  /** Called once the player has been taken back to a table. */
  onPlayOn?: () => void;
}

export function Reviewing(props: Props) {
  const { services } = useServices().current;
  const review = useAnswer((until) => reviewOf(services, props.game, until));
  if (!review || review instanceof Error) return <Waiting fault={review} onClose={props.onClose} />;
  return <Findings {...props} review={review} />;
}

function Findings({ game, review: { branches }, onClose, onPlayOn }: Props & { review: Review }) {
  const { current } = useServices();
  const firstToBlame = branches.findIndex(({ finding }) => finding);
  const [shown, show] = useState(Math.max(0, firstToBlame));
  const [chosen, setStep] = useState<number | null>(null);
  const branch = branches[shown] as Branch;
  const { moves, verdicts, finding, remarks } = branch;
  const [showsMade, setShowsMade] = useState(false);
  const turn = finding ? finding.move - 1 : Math.max(0, verdicts.lastIndexOf("winnable"));
  const step = chosen ?? turn;
  const showsBetter = step === turn && !showsMade;
  const showOther = () => {
    setShowsMade(showsBetter);
    setStep(null);
  };
  const showBranch = (index: number) => {
    show(index);
    setShowsMade(false);
    setStep(null);
  };
  const goBack = () => playOn(current, game, moves.slice(0, step).join(" ")).then(onPlayOn);
  return (
    <Replay
      title={say.reviewTitle}
      game={{ ...game, log: moves.join(" ") }}
      step={step}
      onStep={setStep}
      onClose={onClose}
      verdicts={verdicts}
      hint={step !== turn ? undefined : (!showsMade && finding?.better?.move) || finding?.made}
    >
      {(view) => (
        <>
          <p>
            <WordedSentences sentences={remarks} />
          </p>
          {branches.length > 1 && (
            <select
              aria-label={say.branch}
              value={shown}
              onChange={(event) => showBranch(event.currentTarget.selectedIndex)}
            >
              {branches.map((each, index) => (
                <option key={index} value={index}>
                  {index ? wordTakenBack(each) : say.playedLine}
                </option>
              ))}
            </select>
          )}
          {finding?.better && (
            <button type="button" onClick={showOther}>
              {showsBetter ? say.showMade : say.showBetter}
            </button>
          )}
          {view.status !== "won" && (
            <button type="button" onClick={goBack}>
              {say.playOn}
            </button>
          )}
        </>
      )}
    </Replay>
  );
}
