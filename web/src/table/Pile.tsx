import { Ban, RotateCcw } from "lucide-preact";
import { memo } from "preact/compat";
import { CardBack, CardFace, SuitMark } from "../cards/Card";
import type { PileView, View } from "../engine/types";
import { table as say } from "../messages/table";
import type { Layout } from "./layout";
import { translate } from "./motion";
import type { Spot } from "./piles";
import { pileLabel } from "./speech";

/** How cards and piles are picked out. A pile's mark shows on its top card, or its empty place. */
export interface Marks {
  cursor: Spot | null;
  held: number[];
  hinted: number[];
  turning: Set<number>;
  targets: string[];
  hintTarget: string | undefined;
  causes: string[];
}

interface Props {
  view: View;
  pile: PileView;
  layout: Layout;
  marks: Marks;
}

/** Enough of a stack that no gap shows while its top cards are in flight. */
const DRAWN_DEPTH = 3;

export function Pile({ view, pile, layout, marks }: Props) {
  if (pile.kind === "place" && !pile.cards.length) return null;
  const label = pileLabel(view, pile);
  const glow = classes({
    target: marks.targets.includes(pile.id),
    hinted: marks.hintTarget === pile.id,
    cause: marks.causes.includes(pile.id),
  });
  const tabIndex = (card: number | null) =>
    marks.cursor?.pile === pile.id && marks.cursor.card === card ? 0 : -1;
  const at = { transform: translate(layout.slots.get(pile.id) ?? { x: 0, y: 0 }) };
  const isButton = pile.kind === "stock" || !pile.cards.length;
  const moving = new Set(view.events.flatMap((event) => event.cards));
  const isCleared = view.pairs_cards && pile.kind === "foundation" && view.status !== "won";
  const shades =
    isCleared || pile.kind === "place" || (pile.kind === "tableau" && view.groups_by_suit);
  const everyCard = view.status === "won" && pile.kind === "foundation";

  return (
    // biome-ignore lint/a11y/useSemanticElements: a pile is no group of form fields
    <div
      class={`pile pile-${pile.kind}`}
      data-pile={pile.id}
      role="group"
      aria-label={isButton ? undefined : label}
    >
      {pile.kind !== "place" && (
        <span class="slot" style={at} aria-hidden="true">
          <SlotSign view={view} pile={pile} />
          {pile.kind === "stock" && view.passes_left !== null && (
            <span class="stock-caption">{say.passesLeft(view.passes_left)}</span>
          )}
        </span>
      )}
      {isButton && (
        <button
          type="button"
          class={`pile-button ${glow}`}
          style={at}
          aria-label={label}
          tabIndex={tabIndex(null)}
        >
          {pile.kind === "stock" && pile.cards.length > 0 && (
            <span class="stock-count">{view.deals_left ?? pile.cards.length}</span>
          )}
        </button>
      )}
      {pile.cards.map((card, n) => {
        const seat = layout.seats.get(card.id);
        if (!seat || (seat.depth > DRAWN_DEPTH && !moving.has(card.id) && !everyCard)) return null;
        const isTop = n === pile.cards.length - 1 && !isButton;
        const held = marks.held.includes(card.id);
        const shaded = shades && card.face !== null && !card.lifts;
        const look = {
          held,
          shaded,
          hinted: marks.hinted.includes(card.id),
          buried: seat.depth > 0,
        };
        return (
          <Card
            key={card.id}
            id={card.id}
            face={card.face}
            look={`card ${classes(look)} ${isTop ? glow : ""}`}
            buried={seat.depth > 0}
            held={held}
            fanned={seat.width < layout.cardWidth}
            turning={marks.turning.has(card.id)}
            tabIndex={tabIndex(card.id)}
          />
        );
      })}
    </div>
  );
}

interface CardProps {
  id: number;
  face: string | null;
  look: string;
  buried: boolean;
  held: boolean;
  fanned: boolean;
  turning: boolean;
  tabIndex: number;
}

/** The element is the strip that shows, which is what a pointer or a screen reader aims at. */
const Card = memo(({ id, face, look, buried, held, fanned, turning, tabIndex }: CardProps) => {
  const reachable = face !== null && !buried;
  const role = reachable
    ? ({
        role: "button",
        "aria-label": say.card(face),
        "aria-pressed": held || undefined,
        tabIndex,
      } as const)
    : { "aria-hidden": true };
  return (
    <div class={look} data-card={id} {...role}>
      <span class={turning ? "card-body turning" : "card-body"}>
        {face && <CardFace face={face} fanned={fanned} />}
        {(!face || turning) && <CardBack />}
      </span>
    </div>
  );
});

function SlotSign({ view, pile }: Pick<Props, "view" | "pile">) {
  if (pile.suit) return <SuitMark suit={pile.suit} />;
  if (pile.kind !== "stock" || pile.cards.length) return null;
  const turnsOver = view.moves.some((move) => move.kind === "recycle");
  return turnsOver ? <RotateCcw aria-hidden /> : <Ban aria-hidden class="spent" />;
}

const classes = (flags: Record<string, boolean>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
