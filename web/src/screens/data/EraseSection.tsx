import { Trash2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { data } from "../../messages/data";
import { eraseEverything } from "../../storage/vault";
import { eraseFromServer } from "../../sync/account";
import { explain } from "../../sync/boards";
import { confirm } from "../../ui/Dialog";
import { notify } from "../../ui/notices";
import { type Outcome, Said, Section, useErrand } from "./Section";

const say = data.erase;

/** Erasing ends in a reload, and the address carries the news across it. */
const NEWS: Record<string, string> = { "#erased": say.done, "#device-erased": say.deviceDone };

export function EraseSection() {
  const { outcome, run } = useErrand();
  useEffect(() => {
    const news = NEWS[location.hash];
    if (!news) return;
    notify(news, { sticky: true });
    history.replaceState(null, "", location.pathname);
  }, []);
  const ask = async () => {
    const question = { title: say.question, text: say.warning, yes: say.yes, danger: true };
    if (await confirm(question)) await run(erase);
  };
  return (
    <Section title={say.title} icon={Trash2}>
      <p>{say.about}</p>
      <div class="row data-buttons">
        <button type="button" class="button danger" onClick={ask}>
          {say.button}
        </button>
      </div>
      <Said outcome={outcome} />
    </Section>
  );
}

async function erase(): Promise<Outcome | undefined> {
  let news = "#erased";
  // The server goes first: without the token on this device, nobody could ask it again.
  try {
    await eraseFromServer();
  } catch (error) {
    const text = say.deviceOnly(explain(error));
    const question = { title: say.deviceOnlyQuestion, text, yes: say.deviceOnlyYes, danger: true };
    if (!(await confirm(question))) return undefined;
    news = "#device-erased";
  }
  try {
    await eraseEverything();
  } catch {
    return { text: say.failed, bad: true };
  }
  history.replaceState(null, "", news);
  location.reload();
  return undefined;
}
