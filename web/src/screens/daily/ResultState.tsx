import { CircleAlert, CloudUpload, EyeOff, Hourglass, Medal } from "lucide-preact";
import { daily } from "../../messages/daily";
import type { Result } from "../../sync/results";
import { useDeals } from "./hooks";
import { ShareDay } from "./ShareDay";
import "./result.css";

const say = daily.result;

/** What has become of the player's best win on a daily deal. It follows the outbox as it is sent. */
export function ResultState({ date, variant }: { date: string; variant: string }) {
  const deal = useDeals(date)?.find((deal) => deal.variant === variant);
  return (
    <div class="result">
      <div role="status">
        {deal?.best && (
          <>
            <StateLabel result={deal.best} />
            <p class="soft">{describe(deal.best).note}</p>
          </>
        )}
      </div>
      {deal && <ShareDay date={date} deals={[deal]} />}
    </div>
  );
}

export function StateLabel({ result }: { result: Result }) {
  const { Icon, label } = describe(result);
  return (
    <p class="result-state" data-state={result.state.is}>
      <Icon aria-hidden size="1.1em" />
      {label}
    </p>
  );
}

export function describe({ state, actions }: Result) {
  switch (state.is) {
    case "ranked":
      return { Icon: Medal, label: say.ranked(state.rank), note: say.rankedNote(actions) };
    case "waiting": {
      const note = state.overdue ? say.overdueNote : say.waitingNote(state.deadline);
      return { Icon: CloudUpload, label: say.waiting, note };
    }
    case "unposted": {
      const note = state.overdue ? say.unpostedClosedNote : say.unpostedNote(state.deadline);
      return { Icon: EyeOff, label: say.unposted, note };
    }
    case "late":
      return { Icon: Hourglass, label: say.late, note: say.lateNote };
    case "refused":
      return { Icon: CircleAlert, label: say.refused, note: say.refusedNote(state.detail) };
    case "banned":
      return { Icon: CircleAlert, label: say.refused, note: say.bannedNote };
    case "erased":
      return { Icon: EyeOff, label: say.unposted, note: say.erasedNote };
  }
}
