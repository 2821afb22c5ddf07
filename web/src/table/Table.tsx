import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MoveView, View } from "../engine/types";
import { table as say } from "../messages/table";
import { settings } from "../storage/settings";
import { celebrate } from "./celebrate";
import { useControls } from "./controls";
import type { Wisher } from "./hand";
import { layOut } from "./layout";
import { looks } from "./looks";
import { Motion } from "./motion";
import { Pile } from "./Pile";
import type { Room } from "./plan";
import "./table.css";

interface Props {
  view: View;
  /** Changes with each new deal. */
  deal: string;
  /** Without it the table is only for watching. */
  wish?: Wisher;
  hint?: MoveView | null;
  /** The piles that caused a refusal. */
  causes?: string[];
}

export function Table(props: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const { leftHanded, deck } = settings.value;
  const room = useMemo(
    () => ({ ...size, leftHanded, largeIndex: deck === "large" }),
    [size, leftHanded, deck],
  );
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => {
      const [width, height] = [element.clientWidth, element.clientHeight];
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="table-frame" ref={frame}>
      {size.width > 0 && <Cards key={props.view.variant} {...props} room={room} />}
    </div>
  );
}

function Cards({ view, deal, wish, hint, causes = [], room }: Props & { room: Room }) {
  const element = useRef<HTMLDivElement>(null);
  const [motion] = useState(() => new Motion());
  const [opened, open] = useState<string | null>(null);
  const layout = useMemo(() => layOut(view, room, opened), [view, room, opened]);
  const controls = useControls({ element, view, layout, motion, wish, opened, open });
  const shown = useRef<{ view: View; deal: string } | null>(null);
  const turning = useMemo(
    () => (shown.current?.deal === deal ? turnedUp(shown.current.view, view) : new Set<number>()),
    [view, deal],
  );

  useLayoutEffect(() => {
    const table = element.current;
    const before = shown.current;
    shown.current = { view, deal };
    if (!table) return;
    // The first table of a visit is shown at once, and not dealt.
    motion.show(table, view, layout, before !== null && before.deal !== deal && !view.actions);
    if (view.status !== "won" || !before || before.view.status === "won") return;
    const flights = celebrate(table, layout);
    return () => flights.map((flight) => flight.cancel());
  }, [motion, view, layout, deal]);

  const piles = looks(view, layout, { ...controls, hint, causes, turning });
  return (
    <div
      ref={element}
      class="table"
      style={{ "--card": `${layout.cardWidth}px` }}
      role="application"
      aria-label={wish ? say.label : say.watchLabel}
      data-actions={view.actions}
      data-status={view.status}
      {...controls.handlers}
    >
      <div class="piles">
        {piles.map((pile) => (
          <Pile key={pile.id} {...pile} />
        ))}
        {opened && (
          <div class="veil" style={{ width: `${room.width}px`, height: `${room.height}px` }} />
        )}
      </div>
    </div>
  );
}

function turnedUp(before: View, after: View): Set<number> {
  const hidden = ({ piles }: View) => piles.flatMap((pile) => pile.cards.filter((c) => !c.face));
  const turned = new Set(hidden(before).map((card) => card.id));
  for (const card of hidden(after)) turned.delete(card.id);
  return turned;
}
