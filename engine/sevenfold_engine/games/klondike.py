"""Klondike, and Spidike, which plays Spiderette's board to Klondike's foundations."""

from ..cards import Pile
from ..moves import HOME, WASTE, Line, Move
from ..position import Position
from ..refusals import Refusal
from .rules import STOCK_SPOT, WASTE_SPOT, waste_refusal
from .spider import RowDealing
from .tableau import FOUNDATIONS, TableauRules

_HIDDEN_AT_FIRST = 21


class Klondike(TableauRules):
    summary = "The classic: red on black, and Aces up to Kings."
    goal = "Send each suit home, Ace to King."
    scoring = "points"
    kings_fill_gaps = cards_come_back = True

    def __init__(self, draw: int) -> None:
        super().__init__(7, STOCK_SPOT, WASTE_SPOT._replace(spread=draw), *FOUNDATIONS)
        self.draw = draw

    def lay_out(self, deck: Pile) -> Position:
        return self.deal_rows(deck, self.staircase())

    def stock_refusal(self, position: Position, move: Move) -> Refusal | None:
        return waste_refusal(position, move)

    def after(self, position: Position, move: Move) -> Position:
        if move.kind == "shift":
            return super().after(position, move)
        return position.draw(self.draw) if move.kind == "deal" else position.turn_waste_over()

    def is_safe(self, position: Position, move: Move) -> bool:
        # Taking a card from a draw-three waste changes which cards the next pass shows.
        return (self.draw == 1 or move.source != WASTE) and super().is_safe(position, move)

    def score(self, position: Position, line: Line, actions: int) -> int:
        return _points(position, line)


class Spidike(RowDealing):
    summary = "Build as in Spider, send cards home as in Klondike."
    goal = "Send each suit home, Ace to King."
    kings_fill_gaps = cards_come_back = True

    def __init__(self) -> None:
        super().__init__(7, STOCK_SPOT, *FOUNDATIONS)

    def score(self, position: Position, line: Line, actions: int) -> int:
        return _points(position, line)


def _points(position: Position, line: Line) -> int:
    points = 5 * (_HIDDEN_AT_FIRST - sum(position.hidden.values()))
    for move in line:
        if move.target == HOME:
            points += 10
        elif move.source.startswith(HOME):
            points -= 15
        elif move.source == WASTE:
            points += 5
    # Only the total is held at 0. Forgiving each debt would let a cycle of moves gain points.
    return max(points, 0)
