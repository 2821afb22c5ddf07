import { CalendarDays } from "lucide-preact";
import { GamePicture } from "../../cards/GamePicture";
import { variants } from "../../engine/bundled";
import type { VariantInfo } from "../../engine/types";
import { common } from "../../messages/common";
import { play as say } from "../../messages/play";
import { addressOf, isInProgress } from "../../play/openGame";
import { listGames } from "../../storage/games";
import { Screen } from "../../ui/Screen";
import { InstallOffer } from "../InstallOffer";
import { useQuery } from "../services";
import { ModeChoice } from "./ModeChoice";
import "./games.css";

const GAMES = [...new Set(variants.map(({ game }) => game))];

export default function GamesScreen() {
  const begun = useQuery(listGames)?.filter(isInProgress) ?? [];
  const keysInProgress = begun.map(({ key }) => key);
  const numbered = begun.filter(({ key, variant, date }) => key !== variant && !date);
  const daily = (
    <a class="button" href="/daily">
      <CalendarDays aria-hidden size={20} />
      {common.modes.daily}
    </a>
  );
  return (
    <Screen title={say.games} action={daily}>
      <ul class="games">
        {GAMES.map((game) => (
          <GameCard
            key={game}
            kinds={variants.filter((v) => v.game === game)}
            keysInProgress={keysInProgress}
          />
        ))}
      </ul>
      {numbered.length > 0 && (
        <section class="panel stack">
          <h2>{say.numberedGames}</h2>
          <div class="row">
            {numbered.map((game) => (
              <a key={game.key} class="button" href={addressOf(game)}>
                {variants.find(({ id }) => id === game.variant)?.name} · {game.number}
              </a>
            ))}
          </div>
        </section>
      )}
      <section class="panel stack">
        <h2>{say.newDeals}</h2>
        <ModeChoice />
      </section>
      <InstallOffer />
    </Screen>
  );
}

/** The whole card opens the game: the variant in progress if there is one, else the first. */
function GameCard({ kinds, keysInProgress }: { kinds: VariantInfo[]; keysInProgress: string[] }) {
  const begun = kinds.find(({ id }) => keysInProgress.includes(id));
  const main = begun ?? kinds[0];
  if (!main) return null;
  return (
    <li class="panel game">
      <div class="game-cover">
        <GamePicture variant={main.id} />
      </div>
      <div class="game-words">
        <h2>
          <a href={`/play/${main.id}`}>{main.game}</a>
        </h2>
        <p class="soft">{main.summary}</p>
        {begun && <p class="game-begun">{say.inProgress}</p>}
      </div>
      {kinds.length > 1 ? (
        <div class="game-options">
          {kinds.map(({ id, name, option }) => (
            <a
              key={id}
              class={keysInProgress.includes(id) ? "button primary" : "button"}
              href={`/play/${id}`}
              aria-label={name}
            >
              <span>{option}</span>
            </a>
          ))}
        </div>
      ) : (
        <div class="game-options game-play" aria-hidden="true">
          <span class={begun ? "button primary" : "button"}>{say.play}</span>
        </div>
      )}
    </li>
  );
}
