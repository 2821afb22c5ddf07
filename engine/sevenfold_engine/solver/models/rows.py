"""What Spider, Spiderette and Spidike share: groups of one suit, and a stock dealt in rows."""

from functools import partial
from typing import NamedTuple

from ...cards import KING
from ...moves import STOCK
from ...position import Position
from .model import Memo, Model
from .piles import FACE, FACE_DOWN, GAP, RANK, pack


class Costs(NamedTuple):
    """What each fault in a pile costs."""

    rank_break: int
    suit_break: int
    face_down: int
    pile: int
    king_pile: int
    blocker: int
    """A card above a lower one of its suit, out of sequence."""
    card: int
    step: int


PileFacts = tuple[int, int, int, int, int]
"""Cost; shape; top card; size of the top group; what lifting that group changes in the cost."""


class RowModel(Model[bytes]):
    """The last string of a state begins with the number of rows dealt since the start."""

    def __init__(self, position: Position, costs: Costs) -> None:
        super().__init__()
        self.width = width = len(position.hidden)
        stock = pack(position.piles[STOCK][::-1])
        self.rows = [stock[first : first + width] for first in range(0, len(stock), width)]
        self.stages = len(self.rows) + 1
        self.costs = costs
        self.step = costs.step
        self.facts = Memo(partial(_study, costs))
        self.links = _LINKS[costs]
        # The stock is charged what its cards would cost if each landed badly.
        each = costs.rank_break + costs.card
        self.stock_cost = [each * len(stock[width * row :]) for row in range(self.stages)]

    def key(self, state: bytes) -> bytes:
        *piles, rest = state.split(GAP)
        if rest[0] < len(self.rows):
            return state
        piles.sort()
        return GAP.join(piles)

    def row_change(self, piles: list[bytes], row: bytes) -> int:
        links, change = self.links, -self.costs.rank_break * len(row)
        for pile, card in zip(piles, row, strict=False):
            change += links[pile[-1] if pile else 0][card]
        return change

    def seen_gain(self, pile: bytes, size: int) -> int:
        """What lifting cards gains, as far as a player can see."""
        under = pile[-size - 1] if size < len(pile) else 0
        if under & FACE_DOWN:
            return self.costs.rank_break + self.costs.face_down
        return self.links[under][pile[-size]]


def _link_table(costs: Costs) -> list[list[int]]:
    """`table[under][over]` is the cost of one card on another. An empty pile is card 0."""

    def link(under: int, over: int) -> int:
        if not under:
            return costs.king_pile if over & RANK == KING else costs.pile
        if under & RANK != (over & RANK) + 1:
            return costs.rank_break
        return 0 if under == over + 1 else costs.suit_break

    return [[link(under, over) for over in range(FACE + 1)] for under in range(FACE + 1)]


_LINKS = Memo(_link_table)


def _study(costs: Costs, pile: bytes) -> PileFacts:
    links, blocker, face_down = _LINKS[costs], costs.blocker, costs.face_down
    lowest = [FACE] * 4
    cost = under = head = buried = below_head = 0
    for place, card in enumerate(pile):
        face = card & FACE
        if under != card + 1 or card & FACE_DOWN:
            head, below_head = place, cost - (face_down if under & FACE_DOWN else 0)
            if under & FACE_DOWN or under & RANK != (card & RANK) + 1:
                buried = place
            cost += links[under & FACE][face] + (face_down if card & FACE_DOWN else 0)
        if face > lowest[face >> 4]:
            cost += blocker
        else:
            lowest[face >> 4] = face
        under = card
    shape = int.from_bytes(pile[:buried]) % 9_999_991
    return cost + costs.card * len(pile), shape, under, len(pile) - head, below_head - cost
