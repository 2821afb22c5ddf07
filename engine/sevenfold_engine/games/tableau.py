"""What games that build down on a tableau share."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import pairwise

from ..cards import ACE, KING, SUIT_NAMES, SUITS, Card, Pile, same_colour
from ..moves import DEAL, HOME, RECYCLE, STOCK, WASTE, Line, Move, shift
from ..position import Position
from ..refusals import Refusal
from .purposes import Purpose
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
        # Where cards of any suit build on each other, shading shows which of them move together.
        piles = (
            Spot(pile, "tableau", f"Pile {n + 1}", n, dims=self.groups_by_suit)
            for n, pile in enumerate(self.tableau)
        )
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
        if source == self.landing(card, target):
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
        target = self.landing(cards[-1], target)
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

    def landing(self, card: Card, target: str) -> str:
        return HOME + card.suit if target == HOME else target

    def card_purpose(self, position: Position, move: Move, after: Position) -> Purpose:
        if move.target == HOME:
            return "goes_home"
        if after.hidden != position.hidden:
            return "uncovers"
        if move.source.startswith(HOME):
            return "comes_back"
        if move.source == WASTE:
            return "plays_waste"
        if move.target in self.cells:
            return "parks"
        return "frees_cell" if move.source in self.cells else self._build_purpose(position, move)

    def _build_purpose(self, position: Position, move: Move) -> Purpose:
        source, target = position.piles[move.source], position.piles[move.target]
        if not target:
            return "fills_gap"
        if len(source) == move.size:
            return "frees_pile"
        splits_a_run = not self.lift_refusal(position, move.source, move.size + 1)
        if self.groups_by_suit and target[-1].suit == source[-1].suit and not splits_a_run:
            return "joins_suit"
        return "prepares"

    def is_pointless(self, position: Position, move: Move) -> bool:
        """The move only swaps one empty pile or cell for another."""
        if move.kind != "shift" or move.source[0] != move.target[0]:
            return False
        return len(position.piles[move.source]) == move.size and not position.piles[move.target]

    def best_tap(self, position: Position, moves: list[Move]) -> Move | None:
        order = list(position.piles)

        def appeal(move: Move) -> tuple[int, int]:
            if move.target == HOME:
                return 1000, 0
            card, target = position.piles[move.source][-move.size], position.piles[move.target]
            if not target:
                into_gap = move.target in self.tableau
                return (2 if into_gap == (card.rank == KING) else 1), -order.index(move.target)
            run = 0
            if self.groups_by_suit and target[-1].suit == card.suit:
                while not self.lift_refusal(position, move.target, run + 1):
                    run += 1
            # Among equals take the next pile to the right, so that more taps visit each in turn.
            return 3 + run, -((order.index(move.target) - order.index(move.source)) % len(order))

        useful = [move for move in moves if not self.is_pointless(position, move)]
        return max(useful, key=appeal, default=None)

    def finishing_line(self, position: Position) -> Line:
        """Send cards home and turn the stock, once the tableau is in order."""
        if not all(_in_order(position, pile) for pile in self.tableau):
            return ()
        line: list[Move] = []
        seen = set()
        while not self.is_won(position):
            move = self._lowest_home(position) or self.turn_of_stock(position)
            if move is None or position.key() in seen:
                return ()
            seen.add(position.key())
            line.append(move)
            position = self.after(position, move)
        return tuple(line)

    def _lowest_home(self, position: Position) -> Move | None:
        moves = (shift(pile, HOME) for pile, cards in position.piles.items() if cards)
        legal = [move for move in moves if not self.refusal(position, move)]
        return min(legal, key=lambda move: position.piles[move.source][-1].rank, default=None)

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


def _in_order(position: Position, pile: str) -> bool:
    ranks = [card.rank for card in position.piles[pile]]
    return not position.hidden[pile] and ranks == sorted(ranks, reverse=True)
