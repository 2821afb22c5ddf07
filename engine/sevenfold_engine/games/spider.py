"""Spider and Spiderette, and the stock that they share with Spidike."""

from ..cards import KING, Card, Pile
from ..moves import HOME, STOCK, Line, Move
from ..position import Position
from ..refusals import Refusal
from .purposes import Purpose
from .rules import STOCK_SPOT, Spot, one_pass_refusal
from .tableau import TableauRules


class RowDealing(TableauRules):
    """The stock deals a card onto every pile, and there is no redeal."""

    group = "spider"
    scoring = "points"
    groups_by_suit = True

    def lay_out(self, deck: Pile) -> Position:
        return self.deal_rows(deck, self.staircase())

    def stock_refusal(self, position: Position, move: Move) -> Refusal | None:
        return one_pass_refusal(position, move)

    def stock_purpose(self, move: Move) -> Purpose:
        return "deals"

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
    """Whole runs leave by themselves, for the piles `f1`, `f2` and so on.

    Every pile must be filled before a deal. `deals_when_short` waives that once the tableau has
    too few cards to fill them.
    """

    summary = "Spider in one deck: build four runs, King to Ace."
    goal = "Build four runs, King to Ace in one suit."

    def __init__(self, width: int = 7, runs: int = 4, *, deals_when_short: bool = False) -> None:
        self.deals_when_short = deals_when_short
        homes = [Spot(f"{HOME}{n}", "foundation", f"Finished run {n}") for n in range(1, runs + 1)]
        super().__init__(width, STOCK_SPOT, *homes)
        self.homes = tuple(spot.pile for spot in homes)

    def stock_refusal(self, position: Position, move: Move) -> Refusal | None:
        if refusal := super().stock_refusal(position, move):
            return refusal
        gaps = tuple(pile for pile in self.tableau if not position.piles[pile])
        return Refusal("pile_empty", gaps) if gaps and self.must_fill_gaps(position) else None

    def must_fill_gaps(self, position: Position) -> bool:
        return not self.deals_when_short or self.cards_on_board(position) >= len(self.tableau)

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

    def card_purpose(self, position: Position, move: Move, after: Position) -> Purpose:
        if self.cards_home(after) > self.cards_home(position):
            return "finishes_run"
        return super().card_purpose(position, move, after)

    def score(self, position: Position, line: Line, actions: int) -> int:
        return 500 - actions + 100 * (self.cards_home(position) // KING)


class Spider(Spiderette):
    summary = "Two decks, ten piles and eight runs to untangle."
    goal = "Build eight runs, King to Ace in one suit."

    def __init__(self) -> None:
        super().__init__(width=10, runs=8, deals_when_short=True)

    def lay_out(self, deck: Pile) -> Position:
        return self.deal_rows(deck, self.round_and_round(54))
