"""What every family of games provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Literal, NamedTuple

from ..cards import Pile
from ..moves import STOCK, WASTE, Line, Move
from ..position import Position
from ..refusals import Refusal

PileKind = Literal["tableau", "place", "stock", "waste", "cell", "foundation"]


class Spot(NamedTuple):
    """A pile's part on the table.

    Tableau piles and places lie on the board, `column` cards across and `row` rows down.
    `spread` is how many top cards of a waste show.
    """

    pile: str
    kind: PileKind
    name: str
    column: float = 0
    row: int = 0
    spread: int = 1
    suit: str | None = None


STOCK_SPOT = Spot(STOCK, "stock", "Stock")


class Rules(ABC):
    """A family's rules, as pure functions of a position."""

    spots: tuple[Spot, ...]
    scoring: ClassVar[Literal["points", "cards"]] = "cards"
    pairs_cards: ClassVar[bool] = False
    """Cards leave in pairs, where other games move them from pile to pile."""
    groups_by_suit: ClassVar[bool] = False
    """Cards build in any suit and move together in one. Otherwise colours alternate."""

    @abstractmethod
    def lay_out(self, deck: Pile) -> Position: ...

    @abstractmethod
    def refusal(self, position: Position, move: Move) -> Refusal | None:
        """Why the move is illegal, or None. Nothing else decides what is legal."""

    @abstractmethod
    def after(self, position: Position, move: Move) -> Position:
        """The position after a legal move and all that follows from it."""

    @abstractmethod
    def candidates(self, position: Position) -> Iterable[Move]:
        """Every legal move once, among others that `refusal` weeds out."""

    @abstractmethod
    def is_won(self, position: Position) -> bool: ...

    @abstractmethod
    def lift_refusal(self, position: Position, pile: str, size: int) -> Refusal | None:
        """Why the top `size` cards of a pile cannot be picked up, or None."""

    def legal_moves(self, position: Position) -> list[Move]:
        if self.is_won(position):
            return []
        return [move for move in self.candidates(position) if not self.refusal(position, move)]

    def midway(self, position: Position, move: Move) -> Position:
        """The position after a legal move, before any cards leave by themselves."""
        return self.after(position, move)

    def score(self, position: Position, line: Line, actions: int) -> int:
        return self.cards_home(position)

    def cards_home(self, position: Position) -> int:
        homes = (spot.pile for spot in self.spots if spot.kind == "foundation")
        return sum(len(position.piles[pile]) for pile in homes)

    def is_safe(self, position: Position, move: Move) -> bool:
        """Whether a legal move sends home a card that the game cannot need again."""
        return False

    def deals_left(self, position: Position) -> int | None:
        """Rounds that the stock can still deal to the tableau, where it does so."""
        return None

    def passes_left(self, position: Position) -> int | None:
        """Times that the waste may still be turned over, where there is a limit."""
        return None

    def empty_table(self) -> dict[str, Pile]:
        return {spot.pile: () for spot in self.spots}


def waste_refusal(position: Position, move: Move) -> Refusal | None:
    """The rules of `deal` and `recycle` that games with a waste share."""
    stock = position.piles[STOCK]
    if move.kind == "deal":
        return None if stock else Refusal("stock_empty", (STOCK,))
    if stock:
        return Refusal("stock_not_empty", (STOCK,))
    return None if position.piles[WASTE] else Refusal("waste_empty", (WASTE,))
