import { awardsOf } from "../../awards/awards";
import { readHistory } from "../../awards/history";
import { starsByMonth } from "../../awards/stars";
import { variants } from "../../engine/bundled";
import { awards as say } from "../../messages/awards";
import { Switch } from "../../ui/controls";
import { Screen } from "../../ui/Screen";
import { DailyTabs } from "../daily/DailyTabs";
import { useQuery, useServices } from "../services";
import { useSync } from "../WithSync";
import { Feats, FirstWins } from "./AwardLists";
import { Grades, Shelf, ThisMonth } from "./Trophies";
import "../daily/banner.css";
import "./awards.css";

export default function AwardsScreen() {
  const { settings } = useServices();
  const { showAwards } = settings.value;
  return (
    <Screen title={say.title}>
      <DailyTabs current="awards" />
      {showAwards && <Earned />}
      <div class="panel">
        <Switch
          label={say.show}
          note={say.showNote}
          on={showAwards}
          onChange={(on) => settings.change({ showAwards: on })}
        />
      </div>
    </Screen>
  );
}

function Earned() {
  const month = useSync().clock.today.value.slice(0, 7);
  const history = useQuery(readHistory);
  if (!history) return null;
  const months = starsByMonth(history.dailies);
  const awards = awardsOf(history, variants);
  return (
    <>
      <ThisMonth month={month} stars={months.get(month) ?? 0} />
      <div class="awards-columns">
        <Grades />
        <Shelf months={[...months].filter(([past]) => past < month)} />
      </div>
      <FirstWins awards={awards.filter((award) => "variant" in award)} />
      <Feats awards={awards.filter((award) => "feat" in award)} />
    </>
  );
}
