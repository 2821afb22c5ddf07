import type { GameName } from "../../messages/guides/types";
import { guides, rules as say } from "../../messages/rules";
import { GuideLinks, RulesPage } from "../../rules/RulesPage";
import { Screen } from "../../ui/Screen";

const GAMES = Object.keys(guides) as GameName[];

/** `game` is a game's name or a variant's id. */
export default function RulesScreen({ game }: { game: string }) {
  const asked = game.toLowerCase();
  const found = GAMES.find((name) => name === asked || Object.hasOwn(guides[name].play, asked));
  if (found) return <RulesPage key={found} game={found} />;
  return (
    <Screen title={say.allTitle}>
      <p>{say.noSuchGame}</p>
      <GuideLinks games={GAMES.map((name) => [name, guides[name].goal])} />
    </Screen>
  );
}
