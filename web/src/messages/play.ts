import type { VariantInfo, View } from "../engine/types";
import { count, forPointer } from "./common";

const HOW_TO_PICK: Record<View["picking"], string> = {
  move: "Tap a card to move it.",
  pair: "Tap two free cards that make 13, or a King.",
  play: "Tap a card one above or below the waste.",
};

/** In the order of the picker. */
const GROUPS: Record<VariantInfo["group"], string> = {
  classic: "The classics",
  spider: "The Spider family",
  clearing: "Clear the table",
};

export const play = {
  daily: "Daily games",
  dailyLink: (waiting: number, streak: number) =>
    ["Daily games", waiting && `${waiting} waiting today`, streak && `${streak}-day streak`]
      .filter(Boolean)
      .join(", "),
  dayAndMonth: (date: string) =>
    new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" }),
  shared: "Shared deal",
  parIs: (par: number) => `Par ${par}`,
  starsInReach: (stars: number, target: number) =>
    stars === 3 ? `3 stars within ${target}` : `${count(stars, "star")} for a win`,
  actions: "Actions",
  score: "Score",
  cleared: "Cleared",
  time: "Time",
  par: "Par",
  hints: "Hints",
  toolbar: "Game",
  menu: "Menu",
  new: "New",
  hint: "Hint",
  undo: "Undo",
  redo: "Redo",

  mayBeUnwinnable: "This deal may be unwinnable.",
  waiting: "Getting ready. Your move is waiting.",
  dealing: "Dealing…",
  otherTab: "This game has moved on in another tab. Here it is now.",
  noMoves: "No moves are left.",
  canFinish: "Every card can go home.",
  finish: "Finish",
  dismiss: "Dismiss",
  tip: (goal: string, picking: View["picking"]) => `${goal} ${forPointer(HOW_TO_PICK[picking])}`,

  noSuchGame: (variant: string) => `There is no game called “${variant}”.`,
  notANumber: (text: string) => `“${text}” is not a deal number or a code.`,
  noSuchDaily:
    "That daily deal is not on this device. It may not be out yet, or you may need to connect once to fetch it.",

  newDeal: "New deal",
  newDeals: "New deals",
  replay: "Replay",
  replayDeal: "Replay this deal",
  mode: "Mode",
  level: "Level",
  gentleNote:
    "Every Gentle deal comes with a proof that it can be won. Easy and Medium ones may be arranged to help you.",
  classicNote: "Any shuffle, as with real cards. It may be unwinnable.",
  playADeal: (game: string) => `Play a deal of ${game}`,
  dealForms: "Number, code or board",
  play: "Play",
  giveUp: (game: string) => ({
    title: "Give up this game?",
    text: `Your game of ${game} is not finished. Starting again ends it.`,
  }),
  giveUpOther: (game: string) => ({
    title: "Give up your other game?",
    text: `Besides this deal, you have a game of ${game} in progress under Games. A new deal ends that one.`,
  }),
  keepPlaying: "Keep playing",

  won: "You won!",
  results: "Results",

  games: "Games",
  groups: GROUPS,
  motto: "Solitaire. Free, with no ads and no signup.",
  inProgress: "In progress",
  rules: "Rules",
  statistics: "Statistics",
  settings: "Settings",
  yourData: "Your data",
  keys: "Keyboard",
  copyLink: "Copy link",
  copyBoard: "Copy the board",
  copyMoves: "Copy the moves",
  boardCopied: "The opening is copied, with its face-down cards.",
  movesCopied: "The moves are copied.",
  dealNumber: (number: number | null) => (number ? `Deal ${number}` : "This deal"),
  dealOfDay: (date: string) =>
    new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" }),
  otherGames: "Other games in progress",
  linkCopied: "The link to this deal is copied.",
  notCopied: (text: string) => `This could not be copied: ${text}`,
  report: "Report a problem",
  reportSubject: "A problem with Sevenfold",
  reportCopied: "The version, deal and moves are copied. Paste them into your message.",
  noContact: "The version, deal and moves are copied. This site has not set a contact address.",

  keyList: [
    ["← →", "Previous or next pile"],
    ["↑ ↓", "Along a pile, or to another row"],
    ["Enter", "Pick up, then put down"],
    ["Space", "Make the card’s best move"],
    ["Escape", "Put the card back"],
    [
      "1 – 9, 0",
      "Go to that pile, or put down there. Where cards overlap, the free ones from the left",
    ],
    ["W", "Go to the waste"],
    ["F", "Send to a foundation"],
    ["C", "Send to a cell"],
    ["D", "Deal, or turn the waste over"],
    ["U", "Undo"],
    ["R", "Redo"],
    ["H", "Hint"],
    ["G", "Play the hint"],
    ["N", "New deal"],
    ["P", "Read this pile aloud"],
    ["T", "Read the table aloud"],
    ["M", "Read the legal moves aloud"],
    ["?", "This list"],
  ],
  keysNote: "The three that read aloud need a screen reader.",
};
