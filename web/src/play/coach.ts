// The coach at the table. It searches in the worker, and any move cancels it.

import { coach as say } from "../messages/coach";
import type { SettingsStore } from "../storage/settings";
import { describeMove } from "../table/speech";
import { type BannerMessage, type Game, refOf, type Session } from "./session";

const SHOW_THINKING_AFTER = 250;
const WATCH_AFTER = 350;

export const coachArgs = (game: Game) => ({
  game: refOf(game),
  proofs: [game.solution, game.line].filter((proof) => proof !== null),
});

export function hint(session: Session): void {
  consult(session, async (game, until) => {
    const { outlook, suggestion } = await session.services.engine.ask(
      "hint",
      coachArgs(game),
      until,
    );
    const move = suggestion && describeMove(game.view, suggestion.move);
    const text =
      outlook.verdict === "winnable" && suggestion && move
        ? say.hint(move, suggestion.purpose)
        : say.noWin(outlook.verdict === "unwinnable", move);
    return { ...outlook, message: { text, hint: suggestion?.move } };
  });
}

export function canIWin(session: Session): void {
  consult(session, async (game, until) => {
    const outlook = await session.services.engine.ask("outlook", coachArgs(game), until);
    return { ...outlook, message: { text: say.outlook[outlook.verdict] } };
  });
}

export function takeMeBack(session: Session): void {
  consult(session, async (game, until) => {
    const way = await session.services.engine.ask("way_back", coachArgs(game), until);
    if (!way) return { proof: null, message: { text: say.noWayBack } };
    return { ...way, message: { text: say.wentBack(way.undos) } };
  });
}

/** Look out for a dead end once the player pauses. It logs no hint, so it reports only a proved loss. */
export function watchForDeadEnd(session: Session): void {
  const until = session.untilNextMove;
  const game = session.game.peek();
  if (game.view.status !== "playing" || !game.view.actions || session.lost.peek()) return;
  setTimeout(async () => {
    if (until.aborted || document.hidden) return;
    const early = game.mode === "gentle";
    const outlook = await session.services.engine
      .ask("watch", { ...coachArgs(game), early }, until)
      .catch(() => null);
    if (outlook?.verdict !== "unwinnable" || until.aborted) return;
    session.lost.value = true;
    const text = early ? withDisclosure(session.services.settings, say.lost) : say.lost;
    if (text !== say.lost) session.message.value = { text };
  }, WATCH_AFTER);
}

/** The first time only, the coach says what it can see. */
export function withDisclosure(settings: SettingsStore, text: string): string {
  const { tipsSeen } = settings.peek();
  if (tipsSeen.includes("coach")) return text;
  void settings.change({ tipsSeen: [...tipsSeen, "coach"] });
  return `${text} ${say.seesAll}`.trim();
}

interface Advice {
  message: BannerMessage;
  proof: string | null;
  verdict?: string;
  undos?: number;
}

/** The answer is logged as a hint before it is shown. */
function consult(session: Session, think: (game: Game, until: AbortSignal) => Promise<Advice>) {
  async function run(until: AbortSignal): Promise<void> {
    const slow = setTimeout(() => {
      if (!until.aborted) session.message.value = { text: say.thinking };
    }, SHOW_THINKING_AFTER);
    try {
      const { message, proof, verdict, undos = 0 } = await think(session.game.peek(), until);
      clearTimeout(slow);
      if (!(await session.record(`hint${" undo".repeat(undos)}`, proof, until))) return;
      if (verdict && verdict !== "unknown") session.lost.value = verdict === "unwinnable";
      session.message.value = {
        ...message,
        text: withDisclosure(session.services.settings, message.text),
      };
    } catch (fault) {
      clearTimeout(slow);
      if (!until.aborted) session.message.value = { text: (fault as Error).message };
    } finally {
      if (session.consulting === until) session.consulting = null;
    }
  }
  session.dispatch((view) => {
    const until = session.untilNextMove;
    if (view.status !== "won" && session.consulting !== until) {
      session.consulting = until;
      void run(until);
    }
    return null;
  });
}
