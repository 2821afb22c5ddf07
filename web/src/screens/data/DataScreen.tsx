import { data as say } from "../../messages/data";
import { Screen } from "../../ui/Screen";
import { BackupSection } from "./BackupSection";
import { DeviceSection } from "./DeviceSection";
import { EraseSection } from "./EraseSection";
import { PlayerSection } from "./PlayerSection";
import { TransferSection } from "./TransferSection";
import "./data.css";

export default function DataScreen() {
  return (
    <Screen title={say.title}>
      <p class="soft">{say.intro}</p>
      <div class="data-columns">
        <div>
          <PlayerSection />
          <TransferSection />
        </div>
        <div>
          <BackupSection />
          <DeviceSection />
          <EraseSection />
        </div>
      </div>
    </Screen>
  );
}
