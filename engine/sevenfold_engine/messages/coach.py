"""What the coach says: the names of moves, the reasons for them, and a review's remarks."""

from .sentence import Sentence

# A move's name has no full stop, so that it can be quoted. `more` counts the cards that go with it.

TURN_STOCK = Sentence("move.turnStock", "Turn the stock")
TURN_WASTE = Sentence("move.turnWaste", "Turn the waste over")
DEAL = Sentence("move.deal", "Deal more cards")
PAIR = Sentence("move.pair", "Pair the {card} with the {other}", card="face", other="face")
REMOVE = Sentence("move.remove", "Remove the {card}", card="face")
PLAY = Sentence("move.play", "Play the {card}", card="face")
HOME = Sentence("move.home", "Send the {card} home", card="face")
TO_CELL = Sentence("move.toCell", "Move the {card} to the empty cell", card="face")
TO_GAP = Sentence("move.toGap", "Move the {card} to the empty pile", card="face")
GROUP_TO_GAP = Sentence(
    "move.groupToGap",
    "Move the {card} and {more} more to the empty pile",
    card="face",
    more="number",
)
ONTO = Sentence("move.onto", "Move the {card} onto the {other}", card="face", other="face")
GROUP_ONTO = Sentence(
    "move.groupOnto",
    "Move the {card} and {more} more onto the {other}",
    card="face",
    more="number",
    other="face",
)
TO_PILE = Sentence("move.toPile", "Move the {card} to {target}", card="face", target="name")
GROUP_TO_PILE = Sentence(
    "move.groupToPile",
    "Move the {card} and {more} more to {target}",
    card="face",
    more="number",
    target="name",
)
BETWEEN = Sentence(
    "move.between",
    "Move the {card} from {source} to {target}",
    card="face",
    source="name",
    target="name",
)
GROUP_BETWEEN = Sentence(
    "move.groupBetween",
    "Move the {card} and {more} more from {source} to {target}",
    card="face",
    more="number",
    source="name",
    target="name",
)

# What a move of cards does

WINS = Sentence("reason.wins", "This wins the game.")
FINISHES_RUN = Sentence(
    "reason.finishesRun", "This finishes a run from {high} to {low}.", high="face", low="face"
)
TURNS_UP = Sentence(
    "reason.turnsUp",
    "{cards, plural, one {This turns up a card.} other {This turns up # cards.}}",
    cards="number",
)
MAKES_RUN = Sentence(
    "reason.makesRun", "This makes one run from {high} to {low}.", high="face", low="face"
)
NOT_NEEDED = Sentence("reason.notNeeded", "No other card needs the {card} now.", card="face")
FREES = Sentence("reason.frees", "This frees the {cards}.", cards="faces")
FREES_TWIN = Sentence("reason.freesTwin", "This frees another {card}.", card="face")
FREES_CELL = Sentence("reason.freesCell", "This frees a cell.")
EMPTIES_PILE = Sentence("reason.emptiesPile", "This empties a pile.")
DIGS = Sentence("reason.digs", "This helps to uncover the {card}.", card="face")
DIGS_FACE_DOWN = Sentence("reason.digsFaceDown", "This helps to uncover a face-down card.")
PREPARES = Sentence("reason.prepares", "This prepares another move.")
FILLS_GAP = Sentence("reason.fillsGap", "Every pile needs a card before you can deal.")
CLEARS = Sentence(
    "reason.clears",
    "{left, plural, one {This leaves # card to clear.} other {This leaves # cards to clear.}}",
    left="number",
)
EMPTIES_WASTE = Sentence("reason.emptiesWaste", "This plays the last card of the waste.")
COMES_BACK = Sentence("reason.comesBack", "This brings the {card} back into play.", card="face")

# Why to use the stock

BRINGS = Sentence(
    "reason.brings",
    "{turns, plural, one {This brings the {card}.} other {The {card} comes in # turns.}}",
    card="face",
    turns="number",
)
LAST_PARTNER = Sentence(
    "reason.lastPartner",
    "Keep the {card}: it is the last partner for the {other}.",
    card="face",
    other="face",
)
LEAVE = Sentence("reason.leave", "Save the {card}.", card="face")
CAN_WAIT = Sentence("reason.canWait", "The {card} could be played, but it can wait.", card="face")
NOTHING_PLAYS = Sentence("reason.nothingPlays", "Nothing plays with the {card}.", card="face")
NO_HEADWAY = Sentence("reason.noHeadway", "No single move on the table gains anything.")

# Promises, which later hints keep: a move within the next few, or one that is further off

FOLLOW = Sentence("then.follow", "The {cards} can follow.", cards="faces")
THEN = {
    "pair": Sentence(
        "then.pair", "Then the {card} pairs with the {other}.", card="face", other="face"
    ),
    "onto": Sentence(
        "then.onto", "Then the {card} can go onto the {other}.", card="face", other="face"
    ),
    "remove": Sentence("then.remove", "Then you can remove the {card}.", card="face"),
    "play": Sentence("then.play", "Then you can play the {card}.", card="face"),
    "home": Sentence("then.home", "Then the {card} can go home.", card="face"),
    "cell": Sentence("then.cell", "Then the {card} can go to a cell.", card="face"),
    "gap": Sentence("then.gap", "Then the {card} can go to an empty pile.", card="face"),
}
LATER = {
    "pair": Sentence(
        "later.pair", "Later, the {card} pairs with the {other}.", card="face", other="face"
    ),
    "onto": Sentence(
        "later.onto", "Later, the {card} can go onto the {other}.", card="face", other="face"
    ),
    "remove": Sentence("later.remove", "Later, you can remove the {card}.", card="face"),
    "play": Sentence("later.play", "Later, you can play the {card}.", card="face"),
    "home": Sentence("later.home", "Later, the {card} can go home.", card="face"),
    "cell": Sentence("later.cell", "Later, the {card} can go to a cell.", card="face"),
    "gap": Sentence("later.gap", "Later, the {card} can go to an empty pile.", card="face"),
}

# Warnings

LOSES = Sentence("warning.loses", "“{move}” looks good, but loses.", move="name")
USES_UNSEEN = Sentence("warning.usesUnseen", "This hint uses cards that you cannot see.")

# A review

NEVER_WINNABLE = Sentence("review.neverWinnable", "This deal could never be won.")
ALWAYS_WINNABLE = Sentence("review.alwaysWinnable", "None of these moves lost the game.")
NOTHING_FOUND = Sentence("review.nothingFound", "The coach found no one move to blame.")
LOST_GAME = Sentence(
    "review.lostGame", "Move {number}, “{move}”, lost the game.", number="number", move="name"
)
MISTAKE = Sentence("review.mistake", "You could have seen a better move.")
BAD_LUCK = Sentence("review.badLuck", "That was bad luck: you could not have known.")
COST_MOST = Sentence(
    "review.costMost",
    "An estimate: move {number}, “{move}”, cost you the most.",
    number="number",
    move="name",
)
WON_MORE = Sentence(
    "review.wonMore",
    "In {games} games with the hidden cards shuffled, the coach won {better} with it"
    " and {made} with yours.",
    games="number",
    better="number",
    made="number",
)
GOT_FURTHER = Sentence(
    "review.gotFurther",
    "In {games} games with the hidden cards shuffled, the coach got further with it.",
    games="number",
)
NONE_STANDS_OUT = Sentence(
    "review.noneStandsOut",
    "An estimate: going by the cards you could see, no move stands out as a mistake.",
)
BAD_CARDS = Sentence(
    "review.badCards",
    "An estimate: move {number}, “{move}”, cost you the most, by what it turned up.",
    number="number",
    move="name",
)
COACH_LOSES = Sentence(
    "review.coachLoses", "Without seeing the hidden cards, the coach loses this deal."
)
STILL_WINNABLE = Sentence(
    "review.stillWinnable", "The game could still be won after move {number}.", number="number"
)
SURE_UNTIL = Sentence(
    "review.sureUntil",
    "The coach knows a way to win before move {number}, “{move}”, but none after it.",
    number="number",
    move="name",
)
LOST_BY = Sentence("review.lostBy", "By move {number} the game was lost.", number="number")
BETTER = Sentence("review.better", "The better move is “{move}”.", move="name")
