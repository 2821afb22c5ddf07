import { Play } from "lucide-preact";
import { CardFace } from "../cards/Card";
import { GamePicture } from "../cards/GamePicture";
import { forPointer } from "../messages/common";
import type { Guide, Passage } from "../messages/guides/types";
import { rules as say } from "../messages/rules";
import { Screen } from "../ui/Screen";
import { Diagram } from "./Diagram";
import { findPage, type Page } from "./pages";
import "./rules.css";

/** Drawn by the app, and also by the build into HTML that needs no script. */
export function RulesPage({ page }: { page: Page }) {
  const { guide } = page;
  const sections = { ...guide.sections, [say.whenStuck]: [guide.stuck, ...say.waysOut] };
  return (
    <Screen title={say.title(page.name)}>
      <div class="guide-opening panel">
        <GamePicture variant={page.id} />
        <div class="stack">
          <h2>{say.goal}</h2>
          <p>{guide.goal}</p>
          <PlayLinks page={page} />
        </div>
      </div>
      {Object.entries(sections).map(([heading, passages]) => (
        <section key={heading} class="guide-section">
          <h2>{heading}</h2>
          <div class="stack">{passages.map(drawPassage)}</div>
        </section>
      ))}
      <section class="guide-section">
        <h2>{say.ready}</h2>
        <PlayLinks page={page} />
      </section>
      <section class="guide-section">
        <h2>{say.related}</h2>
        <GuideLinks games={guide.related} />
      </section>
    </Screen>
  );
}

function PlayLinks({ page }: { page: Page }) {
  return (
    <div class="row guide-play">
      {page.variants.map(({ id, option }, n) => (
        <a key={id} class={n ? "button" : "button primary"} href={`/play/${id}`}>
          {n === 0 && <Play aria-hidden size="1em" fill="currentColor" />}
          {say.play(option || page.name)}
        </a>
      ))}
    </div>
  );
}

export function GuideLinks({ games }: { games: Guide["related"] }) {
  return (
    <ul class="guide-links stack">
      {games.map(([game, note]) => (
        <li key={game}>
          <a class="panel" href={`/rules/${game}`}>
            <GamePicture variant={game} />
            <span>
              <strong>{findPage(game)?.name}</strong> <span class="soft">{note}</span>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function drawPassage(passage: Passage) {
  if (typeof passage === "string") return <p>{forPointer(passage)}</p>;
  if ("diagram" in passage) return <Diagram scene={passage.diagram} caption={passage.caption} />;
  if ("list" in passage) {
    return (
      <ul class="guide-list">
        {passage.list.map(([lead, rest]) => (
          <li key={lead}>
            <strong>{lead}</strong> {rest}
          </li>
        ))}
      </ul>
    );
  }
  return (
    <ul class="guide-sets felt">
      {passage.sets.map(([faces, label]) => (
        <li key={label}>
          <div>
            {faces.split(" ").map((face) => (
              <span key={face}>
                <CardFace face={face} />
              </span>
            ))}
          </div>
          {label}
        </li>
      ))}
    </ul>
  );
}
