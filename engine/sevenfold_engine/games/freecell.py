"""FreeCell."""

from ..cards import Card, Pile
from ..moves import Line, Move, shift
from ..position import Position
from ..refusals import Refusal
from .freecell_notation import read_standard_word
from .rules import Spot
from .tableau import FOUNDATIONS, TableauRules


class FreeCell(TableauRules):
    summary = "Every card in view, and four cells to work with."
    goal = "Send each suit home, Ace to King."

    def __init__(self) -> None:
        cells = (Spot(f"c{n}", "cell", f"Cell {n}") for n in range(1, 5))
        super().__init__(8, *cells, *FOUNDATIONS)

    def lay_out(self, deck: Pile) -> Position:
        return self.deal_rows(deck, self.round_and_round(len(deck)), face_up=True)

    def stock_refusal(self, position: Position, move: Move) -> Refusal:
        return Refusal("no_stock")

    def build_refusal(self, position: Position, move: Move, card: Card) -> Refusal | None:
        refusal = super().build_refusal(position, move, card)
        if refusal or move.size == 1:
            return refusal
        piles = position.piles
        full = tuple(cell for cell in self.cells if piles[cell])
        gaps = sum(not piles[pile] for pile in self.tableau if pile != move.target)
        most = (len(self.cells) - len(full) + 1) * 2**gaps
        return Refusal("group_too_large", full, most) if move.size > most else None

    def tap_refusal(self, position: Position, pile: str, size: int) -> Refusal | None:
        for target in self.tableau:
            refusal = self.refusal(position, shift(pile, target, size))
            if refusal and refusal.code == "group_too_large":
                return refusal
        return super().tap_refusal(position, pile, size)

    def read_notation(self, position: Position, word: str) -> Line:
        return read_standard_word(self, position, word)
