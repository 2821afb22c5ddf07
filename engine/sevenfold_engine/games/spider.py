"""Spider and Spiderette, and the stock that they share with Spidike."""

from ..cards import KING, Card, Pile
from ..moves import HOME, STOCK, Line, Move
from ..position import Position
from ..refusals import Refusal
from .rules import STOCK_SPOT, Spot
from .tableau import TableauRules


class RowDealing(TableauRules):
    """The stock deals a card onto every pile, and there is no redeal."""

    scoring = "points"
    groups_by_suit = True

    def lay_out(self, deck: Pile) -> Position:
        return self.deal_rows(deck, self.staircase())

    def stock_refusal(self, position: Position, move: Move) -> Refusal | None:
        if move.kind == "recycle":
            return Refusal("no_redeal", (STOCK,))
        return None if position.piles[STOCK] else Refusal("stock_empty", (STOCK,))

    def after(self, position: Position, move: Move) -> Position:
        if move.kind != "deal":
            return super().after(position, move)
        stock = position.piles[STOCK]
        row = zip(self.tableau, reversed(stock), strict=False)
        dealt = {pile: (*position.piles[pile], card) for pile, card in row}
        return position.with_piles({**dealt, STOCK: stock[: -len(dealt)]})

    def deals_left(self, position: Position) -> int:
        return -(-len(position.piles[STOCK]) // len(self.tableau))


class Spiderette(RowDealing):
    """Whole runs leave by themselves, for the piles `f1`, `f2` and so on."""

    def __init__(self, width: int = 7, runs: int = 4) -> None:
        homes = [Spot(f"{HOME}{n}", "foundation", f"Finished run {n}") for n in range(1, runs + 1)]
        super().__init__(width, STOCK_SPOT, *homes)
        self.homes = tuple(spot.pile for spot in homes)

    def stock_refusal(self, position: Position, move: Move) -> Refusal | None:
        if refusal := super().stock_refusal(position, move):
            return refusal
        gaps = tuple(pile for pile in self.tableau if not position.piles[pile])
        return Refusal("pile_empty", gaps) if gaps and self.must_fill_gaps(position) else None

    def must_fill_gaps(self, position: Position) -> bool:
        return True

    def home_refusal(self, position: Position, move: Move, card: Card) -> Refusal:
        return Refusal("whole_runs_only", (move.source,))

    def midway(self, position: Position, move: Move) -> Position:
        return super().after(position, move)

    def after(self, position: Position, move: Move) -> Position:
        position = self.midway(position, move)
        for pile in self.tableau if move.kind == "deal" else (move.target,):
            cards = position.piles[pile]
            if len(cards) - position.hidden[pile] >= KING and not self.group_fault(cards[-KING:]):
                home = next(home for home in self.homes if not position.piles[home])
                position = position.with_piles({pile: cards[:-KING], home: cards[-KING:][::-1]})
        return position

    def score(self, position: Position, line: Line, actions: int) -> int:
        return 500 - actions + 100 * (self.cards_home(position) // KING)


class Spider(Spiderette):
    def __init__(self) -> None:
        super().__init__(width=10, runs=8)

    def lay_out(self, deck: Pile) -> Position:
        return self.deal_rows(deck, self.round_and_round(54))

    def must_fill_gaps(self, position: Position) -> bool:
        return sum(len(position.piles[pile]) for pile in self.tableau) >= len(self.tableau)
