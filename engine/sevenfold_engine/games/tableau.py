"""What games that build down on a tableau share."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import pairwise

from ..cards import ACE, KING, SUIT_NAMES, SUITS, Card, Pile, same_colour
from ..moves import DEAL, HOME, RECYCLE, STOCK, WASTE, Move, shift
from ..position import Position
from ..refusals import Refusal
from .rules import Rules, Spot

FOUNDATIONS = tuple(
    Spot(HOME + suit, "foundation", f"{SUIT_NAMES[suit].capitalize()} foundation", suit=suit)
    for suit in SUITS
)


class TableauRules(Rules):
    """Cards are built down in piles. A family says how, and what its stock does."""

    kings_fill_gaps = False
    cards_come_back = False

    def __init__(self, width: int, *others: Spot) -> None:
        self.tableau = tuple(f"t{n + 1}" for n in range(width))
        piles = (Spot(pile, "tableau", f"Pile {n + 1}", n) for n, pile in enumerate(self.tableau))
        self.spots = (*others, *piles)
        self.cells = tuple(spot.pile for spot in others if spot.kind == "cell")
        self._in_play = tuple(spot.pile for spot in self.spots if spot.kind != "foundation")

    @abstractmethod
    def stock_refusal(self, position: Position, move: Move) -> Refusal | None: ...

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        kind, source, target, size = move
        if kind == "pair":
            return Refusal("no_such_move")
        if kind != "shift":
            return self.stock_refusal(position, move)
        piles = position.piles
        if source not in piles or (target not in piles and target != HOME):
            return Refusal("no_such_pile")
        if refusal := self.lift_refusal(position, source, size):
            return refusal
        card = piles[source][-size]
        if source == landing(card, target):
            return Refusal("same_pile", (source,))
        if target in self.tableau:
            return self.build_refusal(position, move, card)
        if target in (WASTE, STOCK):
            return Refusal("no_such_move", (target,))
        if target == HOME:
            return self.home_refusal(position, move, card)
        if size > 1:
            return Refusal("one_at_a_time", (source,))
        return Refusal("cell_full", (target,)) if piles[target] else None

    def lift_refusal(self, position: Position, pile: str, size: int) -> Refusal | None:
        cards = position.piles[pile]
        if size > len(cards):
            return Refusal("too_few_cards" if cards else "no_card", (pile,))
        if pile[0] == HOME and not self.cards_come_back:
            return Refusal("stays_home", (pile,))
        if size > len(cards) - position.face_down(pile):
            return Refusal("face_down", (pile,))
        if size == 1:
            return None
        if pile not in self.tableau:
            return Refusal("top_waste_only" if pile == WASTE else "one_at_a_time", (pile,))
        fault = self.group_fault(cards[-size:])
        return Refusal(fault, (pile,)) if fault else None

    def group_fault(self, cards: Pile) -> str | None:
        """The refusal code for cards that do not move together."""
        for under, over in pairwise(cards):
            if over.rank != under.rank - 1:
                return "not_a_run"
            if self.groups_by_suit:
                if over.suit != under.suit:
                    return "mixed_suits"
            elif same_colour(over.suit, under.suit):
                return "wrong_colour"
        return None

    def build_refusal(self, position: Position, move: Move, card: Card) -> Refusal | None:
        pile = position.piles[move.target]
        if not pile:
            refused = self.kings_fill_gaps and card.rank != KING
            return Refusal("kings_only", (move.target,)) if refused else None
        top = pile[-1]
        if card.rank != top.rank - 1:
            code = "nothing_on_ace" if top.rank == ACE else "wrong_rank"
            return Refusal(code, (move.target,), top)
        if not self.groups_by_suit and same_colour(card.suit, top.suit):
            return Refusal("wrong_colour", (move.target,))
        return None

    def home_refusal(self, position: Position, move: Move, card: Card) -> Refusal | None:
        if move.size > 1:
            return Refusal("one_at_a_time", (move.source,))
        home = HOME + card.suit
        wanted = len(position.piles[home]) + 1
        if card.rank != wanted:
            return Refusal("foundation_order", (home,), card._replace(rank=wanted))
        return None

    def after(self, position: Position, move: Move) -> Position:
        _, source, target, size = move
        piles = position.piles
        cards = piles[source]
        target = landing(cards[-1], target)
        return position.with_piles({source: cards[:-size], target: piles[target] + cards[-size:]})

    def candidates(self, position: Position) -> Iterator[Move]:
        for source in position.piles:
            size = 1
            while not self.lift_refusal(position, source, size):
                for target in (HOME, *self.tableau, *self.cells):
                    yield shift(source, target, size)
                size += 1
        yield DEAL
        yield RECYCLE

    def is_won(self, position: Position) -> bool:
        return not any(map(position.piles.__getitem__, self._in_play))

    def is_safe(self, position: Position, move: Move) -> bool:
        if move.target != HOME:
            return False
        card = position.piles[move.source][-1]

        def needs_it(suit: str) -> bool:
            # A card of its own colour matters one step later: it may want what would come back.
            later = not self.groups_by_suit and same_colour(suit, card.suit)
            return len(position.piles[HOME + suit]) < card.rank - (2 if later else 1)

        return card.rank <= 2 or not any(map(needs_it, SUITS))

    def deal_rows(self, deck: Pile, order: list[str], *, face_up: bool = False) -> Position:
        """One card to each pile named in `order`. What is left is the stock."""
        piles = self.empty_table()
        for pile, card in zip(order, deck, strict=False):
            piles[pile] += (card,)
        if STOCK in piles:
            piles[STOCK] = deck[len(order) :][::-1]
        hidden = {pile: 0 if face_up else len(piles[pile]) - 1 for pile in self.tableau}
        return Position(piles, hidden)

    def staircase(self) -> list[str]:
        return [pile for row in range(len(self.tableau)) for pile in self.tableau[row:]]

    def round_and_round(self, count: int) -> list[str]:
        return [self.tableau[n % len(self.tableau)] for n in range(count)]


def landing(card: Card, target: str) -> str:
    """The pile that a move's target means for this card."""
    return HOME + card.suit if target == HOME else target
