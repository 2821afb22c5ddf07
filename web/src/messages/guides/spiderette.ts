import type { Guide } from "./types";

export const spiderette: Guide = {
  name: "Spiderette",
  description:
    "The rules of Spiderette, the one-deck Spider solitaire, in pictures: the layout, which cards move together, and when to deal. Play it free, even offline.",
  goal: "Put each suit in order, from King down to Ace. A finished run leaves the table, and four of them win the game.",
  play: { spiderette: "Play Spiderette" },
  sections: {
    "The layout": [
      "One deck is dealt into seven piles, from one card on the left to seven on the right. Only the top card of each is face up. The other 24 cards wait in the stock.",
      {
        diagram: "spideretteLayout",
        caption: "A new deal: four places for finished runs, the stock, and the seven piles.",
      },
    ],
    "Moving cards": [
      "Put a card on any card that is one higher, whatever its suit. Aces are low, so nothing goes on an Ace. When you uncover a face-down card, it turns up by itself.",
      "Cards in order and of one suit are called a run. You can move a run all at once, or take just its lower cards.",
      {
        diagram: "spideretteGroup",
        caption:
          "The Jack of clubs and the 10 of clubs move together onto the Queen of hearts, and a hidden card turns up.",
      },
      {
        diagram: "spideretteMixed",
        caption:
          "The 8 of diamonds and the 7 of spades are of different suits, so they cannot move together onto the 9 of spades. Move the 7 away first.",
      },
      "Any card or run can fill an empty pile.",
    ],
    "Finishing a run": [
      "Cards never leave one at a time. As soon as thirteen cards of a suit lie in order, King to Ace, they leave together and do not come back.",
      {
        diagram: "spideretteRun",
        caption:
          "Twelve cards, from the Queen of diamonds down, move onto their King. The whole suit then leaves for the finished runs, shown on the right.",
      },
    ],
    "The stock": [
      "Tap the stock to deal one card onto every pile. There are four deals: three of seven cards, then the last three cards onto the first three piles. The stock is not used a second time.",
      {
        diagram: "spideretteDeal",
        caption: "After a deal, every pile has a new card on top, whether it fits there or not.",
      },
      {
        diagram: "spideretteGap",
        caption:
          "The first pile is empty. Every pile must hold a card before you deal, even for the last deal.",
      },
    ],
    "Timing the deals": [
      "You may deal whenever the piles are filled, and choosing the moment is the heart of the game. A deal covers all that you have built, so get ready for it.",
      {
        list: [
          [
            "Finish your work first.",
            "Turn up every card that you can reach. A move that is open now may be gone after the deal.",
          ],
          [
            "Tidy the suits.",
            "Use an empty pile to swap cards into runs of one suit, which are far easier to dig out again.",
          ],
          [
            "Fill the gap last.",
            "Choose a card that frees something, or one that will be easy to move off again.",
          ],
          [
            "Plan for the short deal.",
            "The last three cards land on the three piles at the left, so keep your best runs on the other four.",
          ],
          [
            "Do not leave it too late.",
            "You need seven cards on the table to deal. If finishing a run would leave fewer, deal first.",
          ],
        ],
      },
    ],
    Tips: [
      {
        list: [
          ["Follow suit when you can.", "A 6 on a 7 of its own suit can still travel with it."],
          [
            "Empty a pile early.",
            "The short piles on the left are quickest, and a gap is the best tool you have.",
          ],
          [
            "Build from the top down.",
            "Move the 9 onto the 10 before you put an 8 of another suit on the 9.",
          ],
          [
            "Mind the Kings.",
            "A King can move only to an empty pile, and stays there until its run is finished.",
          ],
        ],
      },
    ],
  },
  stuck:
    "Look for a run that could be split to free the card you need, or for a pile that could be emptied. If there is none, fill any gaps and deal.",
  related: [
    ["spider", "The same idea with two decks and ten piles. With one suit it is easier."],
    ["spidike", "The same table, but cards go home one at a time."],
    ["klondike", "The same seven piles, built in red and black."],
  ],
};
