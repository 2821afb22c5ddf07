import { Ban, RotateCcw } from "lucide-preact";
import { memo } from "preact/compat";
import { CardBack, CardFace, SuitMark } from "../cards/Card";
import { table as say } from "../messages/table";
import type { CardLook, PileLook } from "./looks";
import { translate } from "./motion";

export const Pile = memo(PileOfCards, (a, b) => JSON.stringify(a) === JSON.stringify(b));

function PileOfCards({ id, kind, suit, label, slot, button, stock, cards }: PileLook) {
  const at = { transform: translate(slot) };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a pile is no group of form fields
    <div
      class={`pile pile-${kind}`}
      data-pile={id}
      role="group"
      aria-label={button ? undefined : label}
    >
      {kind !== "place" && (
        <span class="slot" style={at} aria-hidden="true">
          {suit && <SuitMark suit={suit} />}
          {stock?.count === 0 && (stock.turnsOver ? <RotateCcw /> : <Ban class="spent" />)}
          {stock?.caption && <span class="stock-caption">{stock.caption}</span>}
        </span>
      )}
      {button && (
        <button
          type="button"
          class={`pile-button ${button.classes}`}
          style={at}
          aria-label={label}
          tabIndex={button.atCursor ? 0 : -1}
        >
          {stock && stock.count > 0 && <span class="stock-count">{stock.count}</span>}
        </button>
      )}
      {cards.map((card) => (
        <Card key={card.id} {...card} />
      ))}
    </div>
  );
}

/** The element is the strip that shows, which is what a pointer or a screen reader aims at. */
const Card = memo(({ id, face, classes, buried, held, fanned, turning, atCursor }: CardLook) => {
  const role =
    face && !buried
      ? ({
          role: "button",
          "aria-label": say.card(face),
          "aria-pressed": held || undefined,
          tabIndex: atCursor ? 0 : -1,
        } as const)
      : { "aria-hidden": true };
  return (
    <div class={classes} data-card={id} {...role}>
      <span class={turning ? "card-body turning" : "card-body"}>
        {face && <CardFace face={face} fanned={fanned} />}
        {(!face || turning) && <CardBack />}
      </span>
    </div>
  );
});
