import { engineState } from "../engine/client";
import { offline as say } from "../messages/offline";
import { saving, update, updateNow } from "./saving";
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
  const engine = engineState.value;
  if (engine.phase === "failed") return engine.reason;
  if (update.value !== "none") {
    return (
      <>
        {update.value === "waiting" ? say.updateWaiting : say.closeOtherTabs}
        <button type="button" onClick={updateNow}>
          {say.updateNow}
        </button>
      </>
    );
  }
  const state = saving.value;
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
