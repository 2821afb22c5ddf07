import { play as say } from "../../messages/play";
import { Dialog } from "../../ui/Dialog";
import { show } from "./commands";

export function KeysSheet() {
  return (
    <Dialog title={say.keys} onClose={show(null)}>
      <dl class="keys">
        {say.keyList.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">{say.keysNote}</p>
    </Dialog>
  );
}
