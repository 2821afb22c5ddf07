import { coach as say } from "../../messages/coach";
import { play } from "../../messages/play";
import { navigate } from "../../router";
import { dailyDeal, fetchReplay } from "../../sync";
import { useTitle } from "../../ui/Screen";
import { Recording } from "./Recording";
import { solutionOf } from "./solution";

interface Props {
  date: string;
  variant: string;
  /** Without one, the solver's solution. */
  player?: string;
}

/** A daily deal as someone won it. */
export default function WatchScreen({ date, variant, player }: Props) {
  const title = player ? say.replayTitle : say.solutionTitle;
  useTitle(title);
  const fetch = async (until: AbortSignal) => {
    const daily = await dailyDeal(date, variant);
    if (!daily) throw new Error(play.noSuchDaily);
    if (!player && !daily.closed) throw new Error(say.sealed);
    if (!player) return solutionOf({ variant, deck: daily.deck }, until);
    const unassisted = new URLSearchParams(location.search).get("unassisted") === "true";
    const replay = await fetchReplay(date, variant, player, unassisted);
    if ("error" in replay) throw new Error(replay.error);
    return { variant, deck: daily.deck, log: replay.log };
  };
  const close = () => navigate(`/daily/${date}`);
  return <Recording key={location.href} title={title} fetch={fetch} onClose={close} />;
}
