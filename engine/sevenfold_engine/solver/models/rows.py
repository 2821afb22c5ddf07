"""What Spider, Spiderette and Spidike share: groups of one suit, and a stock dealt in rows."""

from functools import partial
from typing import NamedTuple

from ...cards import KING
from ...moves import STOCK
from ...position import Position
from .model import NEXT_ROW, Memo, Model, Options
from .piles import FACE, FACE_DOWN, FOUNDATION, GAP, RANK, fingerprint, pack


class Costs(NamedTuple):
    card: int
    run: int
    """Taken off a card's cost for each card under it in its group. At most a sixth of `card`."""
    rank_break: int
    suit_break: int
    face_down: int
    pile: int
    king_pile: int
    blocker: int
    """A card above a lower one of its suit."""
    stray: int
    """A card above the one that it belongs on, with others between."""
    shuffle: int
    """A move from one card of another suit to another."""
    filling: int
    """A move to an empty pile."""
    step: int


PileFacts = tuple[int, int, int, int, int, int, bool]
"""Cost; shape; outline; the top card; the size of its group; the change in cost from lifting
that group; and whether the group lies on the next card up."""


class RowModel(Model[bytes]):
    """The last string of a state begins with the number of rows dealt since the start."""

    def __init__(self, position: Position, costs: Costs) -> None:
        super().__init__()
        self.width = width = len(position.hidden)
        stock = pack(position.piles[STOCK][::-1])
        self.rows = [stock[first : first + width] for first in range(0, len(stock), width)]
        self.stages = len(self.rows) + 1
        self.costs, self.step = costs, costs.step
        self.links = _LINKS[costs]
        self.facts = Memo(partial(_study, costs, self.links))
        # A card in the stock costs as much as one that landed badly.
        each = costs.rank_break + costs.card
        self._stock_cost = [each * len(stock[width * row :]) for row in range(self.stages)]

    def key(self, state: bytes) -> bytes:
        if state[state.rfind(GAP) + 1] < len(self.rows):
            return state
        # With nothing more to deal, the order of the piles does not matter.
        return GAP.join(sorted(state.split(GAP)[:-1]))

    def take_stock(
        self, piles: list[bytes], dealt: int
    ) -> tuple[int, int, int, list[PileFacts], list[tuple[int, ...]]]:
        """Cost; shape; outline; each pile's facts; the piles by their top rank, 0 if empty."""
        facts = [*map(self.facts.__getitem__, piles)]
        cost, shape, outline = self._stock_cost[dealt], dealt, dealt
        tops: list[tuple[int, ...]] = [()] * (KING + 2)
        for number, pile in enumerate(facts):
            cost += pile[0]
            shape += pile[1]
            outline += pile[2]
            tops[pile[3] & RANK] += (number,)
        return cost, shape, outline, facts, tops

    def row_change(self, facts: list[PileFacts], dealt: int) -> int:
        row, links = self.rows[dealt], self.links
        change = -self.costs.rank_break * len(row)
        for number, card in enumerate(row):
            change += links[facts[number][3]][card]
        return change

    def hunches(self, state: bytes) -> Options:
        """Make the move that looks tidiest. With none, deal, or fill a gap in order to."""
        piles = state.split(GAP)
        options: Options = []
        for _, play in self.survey(state)[3]:
            if play == NEXT_ROW:
                options.append((0, play))
                continue
            pile, target, size = b"\0" + piles[play >> 8], play >> 4 & 15, play & 15
            card = pile[-size]
            there = -2 if target == FOUNDATION else _mess((b"\0" + piles[target])[-1], card)
            change = there - _mess(pile[-size - 1], card)
            if change < 0 or (target != FOUNDATION and not piles[target]):
                # High cards first: they leave the lower ones their places.
                options.append((16 * change - (card & RANK), play))
        return options


def _mess(under: int, over: int) -> int:
    """How untidy one card looks on another."""
    if under & FACE_DOWN:
        return 6
    if not under:
        return 0 if over & RANK == KING else 3
    return 0 if under == over + 1 else 2 if under & RANK == (over & RANK) + 1 else 4


def _link_table(costs: Costs) -> list[list[int]]:
    """`table[under][over]` is the cost of one card on another. An empty pile is card 0."""
    table = [[costs.rank_break] * (FACE + 1) for _ in range(FACE + 1)]
    for over in range(FACE):
        table[0][over] = costs.king_pile if over & RANK == KING else costs.pile
        for under in range((over & RANK) + 1, FACE + 1, 16):
            table[under][over] = 0 if under == over + 1 else costs.suit_break
    return table


_LINKS = Memo(_link_table)


def _study(costs: Costs, links: list[list[int]], pile: bytes) -> PileFacts:
    lowest = [FACE] * 4
    cost = under = head = buried = hidden = without_group = 0
    for place, card in enumerate(pile):
        face = card & FACE
        if under == card + 1 < FACE_DOWN:
            cost -= costs.run * (place - head)
        else:
            head, without_group = place, cost
            if under & FACE_DOWN:
                cost += costs.face_down
                buried = hidden = place
            elif under & RANK != (card & RANK) + 1:
                buried = place
            cost += links[under & FACE][face]
            if place and (face + 1 in (deep := pile[: place - 1]) or face + 1 | FACE_DOWN in deep):
                cost += costs.stray
        if face > lowest[face >> 4]:
            cost += costs.blocker
        else:
            lowest[face >> 4] = face
        under = card
    shape, outline = fingerprint(pile[:buried]), fingerprint(pile[:hidden])
    total = cost + costs.card * len(pile)
    return total, shape, outline, under, len(pile) - head, without_group - cost, head > buried
