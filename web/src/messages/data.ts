import { count } from "./common";

const UNCHANGED = "Nothing was changed.";

export const data = {
  title: "Your data",
  intro: "There is no account. Your games and statistics live on this device.",

  player: {
    title: "On the leaderboard",
    name: "Your name",
    nameNote: "Anyone can see it. Up to 24 characters.",
    noNameNote: "Choose one now, or a pleasant one is made up at your first daily win.",
    save: "Save",
    saved: (name: string) => `You are now “${name}”.`,
    post: "Post my daily wins",
    postNote: "Sends your name and your moves. Wins count in your streak here either way.",
    waiting: (wins: number) => `${count(wins, "win is", "wins are")} waiting to be sent.`,
    held: (wins: number) => `${count(wins, "win has", "wins have")} not been posted.`,
    banned: "The server no longer takes results from this player. You can still play every game.",
    erased: "This player has been erased from the server, so your wins are not being posted.",
    afresh: "Post as a new player",
  },

  backup: {
    title: "Backup",
    about:
      "One file holds your games, statistics, settings and player. Keep it to yourself: whoever has it can post as you.",
    save: "Save a backup",
    restore: "Restore a backup",
    mergeNote: "Restoring merges with what is already here.",
    restored: "The backup has been added to this device.",
    keptBeside: (game: string) =>
      `This device’s own game stays, and the backup’s (${game}) is under Other games in progress.`,
    setAside: (game: string) =>
      `One game (${game}) went on differently here. This device’s moves stay, and the backup’s are set aside.`,
    nothingNew: "Everything in that backup is already here.",
    notStored: "The backup is open, but this device could not save it. Keep the file.",
    problems: {
      empty: `That file is empty. ${UNCHANGED}`,
      tooLarge: `That file is over 500 MB, which is too large to be read as a backup. ${UNCHANGED}`,
      truncated: `That backup is cut short. Try copying or downloading it again. ${UNCHANGED}`,
      damaged: `That backup is damaged and can’t be read. ${UNCHANGED}`,
      foreign: `That file isn’t a Sevenfold backup. ${UNCHANGED}`,
      newer: `That backup comes from a newer Sevenfold. Update the app and try again. ${UNCHANGED}`,
    },
    damagedAt: (where: string) => `That backup is damaged at “${where}”. ${UNCHANGED}`,
    unreadable: `That file could not be opened. ${UNCHANGED}`,
  },

  transfer: {
    title: "Move to another device",
    about:
      "A code carries your name, clubs and posted results to another device, or from Safari to the Home Screen app. It cannot carry games, statistics or wins that were not posted: a backup does.",
    get: "Get a code",
    yourCode: "Your transfer code",
    codeNote: (time: number) =>
      `Enter it under Your data on the other device before ${new Date(time).toLocaleTimeString("en-GB", { timeStyle: "short" })}. It works once.`,
    notCarried: (wins: number) =>
      `${count(wins, "win has", "wins have")} not been posted, so this code carries neither ${wins === 1 ? "it" : "them"} nor ${wins === 1 ? "its" : "their"} part of your streak. A backup does.`,
    postingOff: "Posting is off, as on the other device.",
    copy: "Copy",
    copied: "The code is copied.",
    notCopied: "Select the code to copy it.",
    enter: "Have a code from another device?",
    use: "Use code",
    became: (name: string) => `This device now plays as “${name}”.`,
    kept: (name: string) => `This device still plays as “${name}”. That code is now used up.`,
  },

  choose: {
    title: "Which player will you keep?",
    text: "A device posts as one player. Its wins, and any that a backup adds, will move to the one you choose. So will the clubs of a player that only this device has.",
    own: "Already on this device",
    fromBackup: "From the backup",
    fromCode: "From the code",
    cancelled: UNCHANGED,
  },

  device: {
    title: "On this device",
    persistent: "This browser has agreed to keep your data until you remove it.",
    evictable:
      "This browser may clear your data if it runs short of room, or, in Safari, after a week away. Installing the app helps, and a backup makes sure.",
    ask: "Ask it to keep my data",
    declined: "The browser didn’t agree this time. It is more likely to once the app is installed.",
    otherGames: "Other games in progress",
    setAside: (n: number) =>
      `${count(n, "record")} ${n === 1 ? "is" : "are"} set aside: damaged, or another version of a game that is here.`,
    saveSetAside: "Save to a file",
  },

  erase: {
    title: "Erase",
    about:
      "Removes your name and results from the server, and every game, statistic and setting from this device.",
    button: "Erase my data",
    question: "Erase everything?",
    former: (name: string) => `Erase “${name}” too`,
    formerHere: "This device played under that name before.",
    formerElsewhere: "Another device may still play under that name, by a code or a backup.",
    warning: (formers: string[]) =>
      `Your games, statistics, streak, clubs and places on the leaderboard will be gone for good${formers.map((name) => `, and so will “${name}”`).join("")}. This can’t be undone.`,
    yes: "Erase everything",
    deviceOnlyQuestion: "Erase this device only?",
    deviceOnly: (why: string) =>
      `${why} Nothing has been erased yet. If you erase only this device, your name and results stay on the server, and you won’t be able to remove them from here later.`,
    deviceOnlyYes: "Erase this device",
    failed:
      "The browser would not let Sevenfold erase this device. Clear this site’s data in its settings.",
    done: "Your data has been erased.",
    deviceDone: "This device has been erased.",
  },
};
