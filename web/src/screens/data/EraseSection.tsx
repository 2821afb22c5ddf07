import { Trash2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { data } from "../../messages/data";
import type { Sync } from "../../sync";
import { eraseFromServer } from "../../sync/account";
import { explain } from "../../sync/leaderboards";
import type { Confirmation } from "../../ui/confirmation";
import { useServices } from "../services";
import { type Outcome, OutcomeText, useTask } from "../useTask";
import { useSync } from "../WithSync";
import { Section } from "./Section";

const say = data.erase;

/** Erasing ends in a reload, and the address says which notice to show after it. */
const NOTICES: Record<string, string> = { "#erased": say.done, "#device-erased": say.deviceDone };

export function EraseSection() {
  const { notices, confirmation } = useServices();
  const sync = useSync();
  const { outcome, run } = useTask();
  useEffect(() => {
    const notice = NOTICES[location.hash];
    if (!notice) return;
    notices.notify(notice, { sticky: true });
    history.replaceState(null, "", location.pathname);
  }, []);
  const ask = async () => {
    const question = { title: say.question, text: say.warning, yes: say.yes, danger: true };
    if (await confirmation.ask(question)) await run(() => erase(sync, confirmation));
  };
  return (
    <Section title={say.title} icon={Trash2}>
      <p>{say.about}</p>
      <div class="row data-buttons">
        <button type="button" class="button danger" onClick={ask}>
          {say.button}
        </button>
      </div>
      <OutcomeText outcome={outcome} />
    </Section>
  );
}

async function erase(sync: Sync, confirmation: Confirmation): Promise<Outcome | undefined> {
  let notice = "#erased";
  // The server goes first: without the token on this device, nobody could ask it again.
  try {
    await eraseFromServer(sync);
  } catch (error) {
    const text = say.deviceOnly(explain(error));
    const question = { title: say.deviceOnlyQuestion, text, yes: say.deviceOnlyYes, danger: true };
    if (!(await confirmation.ask(question))) return undefined;
    notice = "#device-erased";
  }
  try {
    await sync.db.eraseEverything();
  } catch {
    return { text: say.failed, bad: true };
  }
  history.replaceState(null, "", notice);
  location.reload();
  return undefined;
}
