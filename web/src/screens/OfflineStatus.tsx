import { offline as say } from "../messages/offline";
import { useServices } from "./services";
import "./offline.css";

/** One line on whether the app will work without a connection, or why it cannot work at all. */
export function OfflineStatus() {
  return (
    <p class="offline-status" role="status">
      <Status />
    </p>
  );
}

function Status() {
  const { engine: client, offline } = useServices();
  const engine = client.state.value;
  if (engine.phase === "failed") return engine.reason;
  if (offline.update.value !== "none") {
    return (
      <>
        {offline.update.value === "waiting" ? say.updateWaiting : say.closeOtherTabs}
        <button type="button" onClick={() => offline.updateNow()}>
          {say.updateNow}
        </button>
      </>
    );
  }
  const state = offline.saving.value;
  switch (state.phase) {
    case "checking":
      return null;
    case "saving":
      return (
        <>
          {say.saving}
          <progress value={state.share} aria-label={say.saving} />
        </>
      );
    case "saved":
      return say.ready;
    case "stopped":
      return state.reason;
  }
}
