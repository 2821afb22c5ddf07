import type { Outlook, Suggestion } from "../engine/types";
import { count } from "./common";

const PURPOSES: Record<Suggestion["purpose"], string> = {
  wins: "wins the game",
  finishes_run: "finishes a run",
  uncovers: "uncovers a card",
  clears_king: "a King leaves alone",
  clears_pair: "they make 13",
  clears_card: "clears a card",
  goes_home: "sends it home",
  frees_pile: "frees a pile",
  joins_suit: "joins its own suit",
  plays_waste: "brings it into play",
  frees_cell: "frees a cell",
  deals: "deal now",
  draws: "the card you need is further on",
  recycles: "the card you need has gone by",
  fills_gap: "uses the empty pile",
  prepares: "makes way for a later move",
  parks: "gets it out of the way",
  comes_back: "it is needed to build on",
};

const VERDICTS: Record<Outlook["verdict"], string> = {
  winnable: "Winnable",
  unwinnable: "Lost",
  unknown: "Not sure",
};

export const coach = {
  title: "Coach",
  canIWin: "Can I still win?",
  takeMeBack: "Take me back",
  watchSolution: "Watch the solution",
  review: "Review this game",
  reviewLast: "Review the last game",
  countsAsHint: "Each counts as a hint.",
  seesAll: "The coach can see face-down cards.",
  thinking: "Thinking…",
  playIt: "Play it",
  hint: (move: string, purpose: Suggestion["purpose"]) => `${move}: ${PURPOSES[purpose]}.`,
  noWin: (proved: boolean, guess: string | null) =>
    (proved ? "This game can no longer be won." : "The coach found no win from here.") +
    (guess ? ` A guess: ${guess}.` : ""),
  outlook: {
    winnable: "Yes, you can still win.",
    unwinnable: "No, this game can no longer be won.",
    unknown: "Not sure. The coach found no win, and no proof that there is none.",
  },
  lost: "This game can no longer be won.",
  noWayBack: "The coach knows of no winnable position in this game.",
  wentBack: (undos: number) =>
    undos ? `Took back ${count(undos, "move")}. You can win from here.` : "You can win from here.",

  solutionTitle: "The solution",
  reviewTitle: "Review",
  replayTitle: "Replay",
  notCounted: "A watched win is not counted as yours.",
  sealed: "The solution can be watched once this day has closed.",
  noSolution: "The coach found no solution for this deal.",
  playPause: (playing: boolean) => (playing ? "Pause" : "Play"),
  stepBack: "Back",
  stepOn: "Step",
  times: (speed: number) => `${speed}× speed`,
  done: "Done",
  position: "Move",
  progress: (step: number, steps: number) => (step ? `Move ${step} of ${steps}` : "The opening"),
  verdicts: VERDICTS,
  lostBy: (move: number, better: string | null) =>
    `Move ${move} lost the game.${better ? ` This keeps the win: ${better}.` : ""}`,
  allWinnable: "Every position in this game was winnable.",
  neverWinnable: "This deal could not be won.",
  noLosingMove: "The coach could not prove that any one move lost this game.",
  showMe: "Show me",
  playOn: "Play on from here",
};
