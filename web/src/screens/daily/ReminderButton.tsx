import { BellPlus } from "lucide-preact";
import { daily } from "../../messages/daily";
import { download } from "../../ui/download";
import { OutcomeText, useTask } from "../useTask";
import { firstReminder, reminderFile } from "./reminder";

const say = daily.reminder;

export function ReminderButton() {
  const { outcome, run } = useTask();
  const save = () =>
    run(async () => {
      const now = new Date();
      const file = new Blob([reminderFile(new URL(location.href), now)], { type: "text/calendar" });
      download("sevenfold-daily.ics", file);
      return { text: say.next(firstReminder(now)) };
    });
  return (
    <>
      <button type="button" class="button" onClick={save}>
        <BellPlus aria-hidden size={18} />
        {say.button}
      </button>
      <OutcomeText outcome={outcome} />
    </>
  );
}
