import { HardDrive } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { data } from "../../messages/data";
import { storage } from "../../messages/storage";
import { countSetAside, writeSetAside } from "../../storage/backup";
import { listGames } from "../../storage/games";
import { askToPersist } from "../../storage/health";
import { inProgress } from "../../storage/merge";
import { download, jsonFile } from "../../ui/download";
import { nameOf } from "../daily/names";
import { useQuery, useServices } from "../services";
import { OutcomeText, useTask } from "../useTask";
import { Section } from "./Section";

const say = data.device;

export function DeviceSection() {
  const { db } = useServices();
  const health = db.health.state;
  const aside = useQuery(countSetAside);
  const games = useQuery(listGames);
  const links = games?.filter(
    (game) => game.key !== game.variant && inProgress(game) && !game.date,
  );
  const saveAside = async () =>
    download("sevenfold-set-aside.json", jsonFile(await writeSetAside(db)));
  return (
    <Section title={say.title} icon={HardDrive}>
      {health.value === "ok" ? <Persistence /> : <p class="said bad">{storage[health.value]}</p>}
      {!!links?.length && (
        <>
          <h3>{say.otherGames}</h3>
          <ul class="other-games">
            {links.map(({ key, variant, number }) => (
              <li key={key}>
                <a href={`/play/${key}`}>{say.otherGame(nameOf(variant), number ?? 0)}</a>
              </li>
            ))}
          </ul>
        </>
      )}
      {!!aside && (
        <>
          <p>{say.setAside(aside)}</p>
          <div class="row data-buttons">
            <button type="button" class="button" onClick={saveAside}>
              {say.saveSetAside}
            </button>
          </div>
        </>
      )}
    </Section>
  );
}

function Persistence() {
  const [persistent, setPersistent] = useState(false);
  const { outcome, run } = useTask();
  // There is no `navigator.storage` on plain HTTP.
  const canAsk = navigator.storage?.persist !== undefined;
  useEffect(() => {
    if (canAsk) navigator.storage.persisted().then(setPersistent, () => {});
  }, []);
  const ask = () =>
    run(async () => {
      const agreed = await askToPersist();
      setPersistent(agreed);
      return agreed ? undefined : { text: say.declined };
    });
  return (
    <>
      <p role="status">{persistent ? say.persistent : say.evictable}</p>
      {canAsk && !persistent && (
        <div class="row data-buttons">
          <button type="button" class="button" onClick={ask}>
            {say.ask}
          </button>
        </div>
      )}
      <OutcomeText outcome={outcome} />
    </>
  );
}
