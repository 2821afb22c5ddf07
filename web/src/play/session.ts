// One game on the table. Each action goes to the engine, then to storage, then to the screen.

import { batch, signal } from "@preact/signals";
import type { EngineClient } from "../engine/client";
import type { GameRef, MoveView, RefusalView, View } from "../engine/types";
import { play as say } from "../messages/play";
import type { Database } from "../storage/database";
import {
  loadGame,
  markConsulted,
  onGameChanged,
  type SavedGame,
  saveGame,
  wasConsulted,
} from "../storage/games";
import { momentOf } from "../table/feedback";
import { preview } from "../table/piles";
import type { Dispatch, Intent } from "../table/selection";
import { describeChange } from "../table/speech";
import type { PlayServices } from "./services";
import { Stopwatch } from "./stopwatch";

/** `practice` explores a game that is over. It is never saved, so it counts for nothing. */
export type Game = SavedGame & { view: View; practice?: true };

/** Something said to the player about the position. The next action clears it. */
export interface BannerMessage {
  text: string;
  hint?: MoveView;
  causes?: string[];
  /** It goes away by itself. */
  fleeting?: boolean;
  /** The coach is still at work. */
  thinking?: boolean;
  /** The way on that goes with it: to be taken back, or to start afresh. */
  offer?: "back" | "afresh";
}

/** Taps queued while Python starts. More would all play at once when it is ready, and surprise. */
const MOST_WAITING = 4;
const AUTO_PAUSE = 110;

export const refOf = ({ variant, deck, log }: GameRef): GameRef => ({ variant, deck, log });

const isTakingBack = (last: View["last"]): boolean => last === "undo" || last === "redo";

const withView = (game: SavedGame, view: View): Game => ({
  ...game,
  view,
  outcome: { won: view.status === "won", actions: view.actions, hints: view.hints },
});

export async function ensureView(engine: EngineClient, game: SavedGame): Promise<Game> {
  return withView(game, game.view ?? (await engine.ask("view", { game: refOf(game) })));
}

/** The solver was asked about this deal somewhere else, since this attempt began. */
const owesHint = async (db: Database, game: Game): Promise<boolean> =>
  !game.practice && !game.outcome.hints && wasConsulted(db, game.variant, game.deck);

export class Session {
  readonly game;
  /** The move being made, shown before the engine has answered. */
  readonly preview = signal<View | null>(null);
  readonly message = signal<BannerMessage | null>(null);
  /** The position is proved to be lost. */
  readonly lost = signal(false);
  /** The deal is proved to have been lost from the opening. */
  readonly hopeless = signal(false);
  /** Cards are going home by themselves. */
  readonly finishing = signal(false);
  stopwatch: Stopwatch;
  /** When the game was won on this table, by `performance.now()`. */
  wonAt = Number.NEGATIVE_INFINITY;
  /** The coach's latest question. Its controller is aborted once it is answered or cancelled. */
  consulting: { question: string; cancel: AbortController } | null = null;

  /** What storage holds of this game, as far as this tab knows. */
  private stored: SavedGame;
  private readonly queue: (() => Promise<void>)[] = [];
  private readonly closed = new AbortController();
  private covered = false;
  private turn = new AbortController();

  constructor(
    readonly services: PlayServices,
    game: Game,
  ) {
    this.game = signal(game);
    this.stored = game;
    this.stopwatch = new Stopwatch(game.seconds);
    this.updateStopwatch();
    const { signal: closed } = this.closed;
    document.addEventListener("visibilitychange", () => this.updateStopwatch(), { signal: closed });
    const stop = onGameChanged(
      this.services.db,
      (key) => key === game.key && this.enqueue(() => this.reload()),
    );
    closed.addEventListener("abort", stop);
  }

  /** Aborts when the position changes or the table is left, to cancel work on this position. */
  get untilNextMove(): AbortSignal {
    return this.turn.signal;
  }

  close(): void {
    this.closed.abort();
    this.turn.abort();
    this.updateStopwatch();
  }

  dispatch: Dispatch = (decide) => {
    if (this.services.engine.state.peek().phase !== "ready" && this.queue.length >= MOST_WAITING)
      return;
    this.enqueue(() => this.perform(decide(this.game.peek().view)));
  };

  /** Stop the clock while a review or a solution is shown in the table's place. */
  cover(covered: boolean): void {
    this.covered = covered;
    this.updateStopwatch();
  }

  /** Log the coach's tokens. False if the player has moved on meanwhile. */
  record(tokens: string, until: AbortSignal): Promise<boolean> {
    return new Promise((done, fail) =>
      this.enqueue(async () => (until.aborted ? done(false) : this.play(tokens).then(done, fail))),
    );
  }

  /** Go to the end of a line from the opening, by adding to the log. */
  goTo(line: string): void {
    this.enqueue(async () => {
      const game = refOf(this.game.peek());
      const tokens = await this.services.engine.ask("go_to", { game, line });
      if (!tokens || !(await this.play(tokens))) return;
      this.lost.value = this.hopeless.peek();
      this.scheduleAutoMove(true);
    });
  }

  /** Send every card home, one move at a time. An undo stops it. */
  finish(): void {
    this.finishing.value = true;
    this.scheduleAutoMove(false);
  }

  private enqueue(task: () => Promise<void>): void {
    this.queue.push(task);
    if (this.queue.length === 1) void this.drain();
    else this.showWaiting();
  }

  private async drain(): Promise<void> {
    for (let task = this.queue[0]; task; task = this.queue[0]) {
      await task().catch((fault: Error) => {
        this.preview.value = null;
        this.message.value = { text: fault.message };
      });
      this.queue.shift();
    }
  }

  private async perform(intent: Intent | null): Promise<void> {
    const game = this.game.peek();
    if (!intent || game.view.status === "won") return;
    if ("explain" in intent) {
      this.showWaiting();
      const refusal = await this.services.engine.ask("explain", {
        game: refOf(game),
        ...intent.explain,
      });
      if (refusal) this.refuse(refusal);
      return;
    }
    // Auto-play would pull a hinted game off the coach's line.
    const hinted = this.message.peek()?.hint?.token === intent.play;
    if (await this.play(intent.play)) this.scheduleAutoMove(hinted);
  }

  /** After a pause, make the move that comes by itself, unless the player has made another. */
  private scheduleAutoMove(hinted: boolean): void {
    const { last, finish, safe_move: safe } = this.game.peek().view;
    const autoPlay = this.services.settings.peek().autoPlay && !hinted && !isTakingBack(last);
    const token = this.finishing.peek() ? finish?.split(" ")[0] : autoPlay && safe;
    const until = this.untilNextMove;
    if (token)
      setTimeout(() => this.dispatch(() => (until.aborted ? null : { play: token })), AUTO_PAUSE);
  }

  private async play(asked: string): Promise<boolean> {
    const before = this.game.peek();
    this.preview.value = preview(before.view, asked);
    this.showWaiting();
    const tokens =
      (await owesHint(this.services.db, before)) && !asked.startsWith("hint")
        ? `hint ${asked}`
        : asked;
    if (this.services.engine.state.peek().phase !== "ready" && this.preview.peek()) {
      // The player sees this move long before Python does, so it must not wait to be saved.
      await this.save({ ...before, log: `${before.log} ${tokens}`.trim(), view: null });
    }
    const answer = await this.services.engine.ask("play", { game: refOf(before), tokens });
    if ("code" in answer) {
      this.refuse(answer);
      return false;
    }
    const saved = await this.save(withView({ ...before, log: answer.log }, answer.view));
    if (!saved) return false;
    this.show({ ...saved, view: answer.view });
    this.services.announcer.announce(describeChange(before.view, answer.view));
    if (answer.view.last !== "hint") this.services.feedback.give(momentOf(answer.view));
    return true;
  }

  /** Null if another tab has moved on, in which case its game is shown. */
  private async save(game: SavedGame): Promise<SavedGame | null> {
    if (this.game.peek().practice) {
      if (game.outcome.hints) await markConsulted(this.services.db, game.variant, game.deck);
      return game;
    }
    const seconds = Math.floor(this.stopwatch.seconds);
    const answer = await saveGame(this.services.db, {
      ...game,
      seconds,
      revision: this.stored.revision,
    });
    if ("game" in answer) {
      this.stored = answer.game;
      return answer.game;
    }
    if (await this.adopt(answer.conflict)) {
      if (!this.closed.signal.aborted) this.services.notices.notify(say.otherTab);
      return null;
    }
    return this.save(game);
  }

  private async reload(): Promise<void> {
    const game = await loadGame(this.services.db, this.game.peek().key);
    if (game) await this.adopt(game);
  }

  /** Follow another tab, unless this table has been left. False if the position is the same. */
  private async adopt(theirs: SavedGame): Promise<boolean> {
    const ours = this.stored;
    const same = theirs.id === ours.id && theirs.log === ours.log;
    if (same || !this.closed.signal.aborted) this.stored = theirs;
    if (same) return false;
    if (this.closed.signal.aborted) return true;
    this.stopwatch = new Stopwatch(theirs.seconds);
    this.lost.value = this.hopeless.value = false;
    this.show(await ensureView(this.services.engine, theirs));
    this.finishing.value = false;
    return true;
  }

  private show(game: Game): void {
    const { last, finish } = game.view;
    if (game.outcome.won) this.wonAt = performance.now();
    this.turn.abort();
    if (!this.closed.signal.aborted) this.turn = new AbortController();
    batch(() => {
      this.game.value = game;
      this.preview.value = null;
      this.message.value = null;
      if (last === "undo") this.lost.value = this.hopeless.peek();
      // A finish that may cost actions is offered, and not taken.
      const unasked = this.services.settings.peek().autoFinish && game.view.finish_is_free;
      const goesOn = finish !== null && last !== "hint" && !isTakingBack(last);
      this.finishing.value = goesOn && (unasked || this.finishing.peek());
    });
    this.updateStopwatch();
  }

  private refuse({ reason, piles }: RefusalView): void {
    this.preview.value = null;
    this.message.value = { text: reason, causes: piles, fleeting: true };
    this.services.feedback.give("refused");
  }

  private showWaiting(): void {
    if (this.services.engine.state.peek().phase === "loading")
      this.message.value = { text: say.waiting };
  }

  /** The clock runs from the first action to the win, while the table is in view. */
  private updateStopwatch(): void {
    const { outcome } = this.game.peek();
    const away = document.hidden || this.covered || this.closed.signal.aborted;
    const inPlay = outcome.actions > 0 && !outcome.won;
    this.stopwatch.run(inPlay && !away);
    if (inPlay && away && !this.queue.length) {
      this.enqueue(async () => void (await this.save(this.game.peek())));
    }
  }
}
