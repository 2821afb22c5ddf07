"""What Spider, Spiderette and Spidike share: groups of one suit, and a stock dealt in rows.

The parts of a pile, bottom card first, with face-down cards in brackets:

    [Q♦] [3♣]  5♥  9♠  8♥  7♥
    └ hidden ┘         └ group ┘      The group moves together. Its head is the 8♥.
    └── buried ──┘                    All that is under the top cards which descend by one.
"""

from functools import partial
from typing import NamedTuple

from ...cards import KING, SUITS
from ...moves import STOCK
from ...position import Position
from .model import Cache, Model
from .piles import (
    FACE,
    FACE_DOWN,
    NO_CARD,
    RANK,
    SEPARATOR,
    SUIT_STEP,
    encode,
    stable_hash,
)


class Costs(NamedTuple):
    card: int
    run: int
    """Taken off a card's cost for each card under it in its group. At most a sixth of `card`,
    or a pile's cost could fall to 0, which means a win."""
    rank_break: int
    """A card on one that is not a rank higher."""
    suit_break: int
    """A card on one that is a rank higher, in another suit."""
    face_down: int
    pile: int
    """A pile that is not empty."""
    king_pile: int
    """The same, if its bottom card is a King."""
    blocker: int
    """A card above a lower one of its suit."""
    stray: int
    """A card above the one that it belongs on, with others between."""
    shuffle: int
    """A move from one card of another suit to another."""
    filling: int
    """A move to an empty pile."""
    step: int


class PileFacts(NamedTuple):
    cost: int
    buried_hash: int
    hidden_hash: int
    top: int
    group_size: int
    lift_change: int
    """The change in cost from lifting the group."""
    is_built: bool
    """Whether the group lies on a card one rank higher."""


class RowModel(Model[bytes]):
    """A state's tail begins with the number of rows dealt since the start. See `piles.py`."""

    def __init__(self, position: Position, costs: Costs) -> None:
        super().__init__()
        self.width = width = len(position.hidden)
        stock = encode(position.piles[STOCK][::-1])
        self.rows = [stock[first : first + width] for first in range(0, len(stock), width)]
        self.stages = len(self.rows) + 1
        self.costs, self.step = costs, costs.step
        self.links = _LINKS[costs]
        self.facts = Cache(partial(_pile_facts, costs, self.links))
        # A card in the stock costs as much as one that landed badly.
        each = costs.rank_break + costs.card
        self._stock_cost = [each * len(stock[width * row :]) for row in range(self.stages)]

    def key(self, state: bytes) -> bytes:
        dealt = state[state.rfind(SEPARATOR) + 1]
        if dealt < len(self.rows):
            return state
        # With nothing more to deal, the order of the piles does not matter.
        return SEPARATOR.join(sorted(state.split(SEPARATOR)[:-1]))

    def add_up(
        self, facts: list[PileFacts], dealt: int
    ) -> tuple[int, int, int, list[tuple[int, ...]]]:
        """The cost, the two buckets, and the piles by their top rank, which is 0 if empty."""
        cost, fine, coarse = self._stock_cost[dealt], dealt, dealt
        by_rank: list[tuple[int, ...]] = [()] * (KING + 2)
        for number, pile in enumerate(facts):
            cost += pile.cost
            fine += pile.buried_hash
            coarse += pile.hidden_hash
            by_rank[pile.top & RANK] += (number,)
        return cost, fine, coarse, by_rank

    def row_change(self, facts: list[PileFacts], dealt: int) -> int:
        """The change in cost from dealing the next row."""
        row, links = self.rows[dealt], self.links
        change = -self.costs.rank_break * len(row)
        for number, card in enumerate(row):
            change += links[facts[number].top][card]
        return change


def _link_table(costs: Costs) -> list[list[int]]:
    """`table[under][over]` is the cost of one card on another, or on `NO_CARD`."""
    table = [[costs.rank_break] * (FACE + 1) for _ in range(FACE + 1)]
    for over in range(FACE):
        table[NO_CARD][over] = costs.king_pile if (over & RANK) == KING else costs.pile
        for under in range((over & RANK) + 1, FACE + 1, SUIT_STEP):
            table[under][over] = 0 if under == over + 1 else costs.suit_break
    return table


_LINKS = Cache(_link_table)


def _pile_facts(costs: Costs, links: list[list[int]], pile: bytes) -> PileFacts:
    lowest_of_suit = [FACE] * len(SUITS)
    cost = cost_under_group = 0
    head = buried = hidden = 0  # Places in the pile: see the diagram above.
    under = NO_CARD
    for place, card in enumerate(pile):
        face = card & FACE
        if under == card + 1 and under < FACE_DOWN:
            cost -= costs.run * (place - head)
        else:
            head, cost_under_group = place, cost
            if under & FACE_DOWN:
                cost += costs.face_down
                buried = hidden = place
            elif (under & RANK) != (card & RANK) + 1:
                buried = place
            cost += links[under & FACE][face]
            if place:
                deeper, parent = pile[: place - 1], face + 1
                if parent in deeper or (parent | FACE_DOWN) in deeper:
                    cost += costs.stray
        suit = face // SUIT_STEP
        if face > lowest_of_suit[suit]:
            cost += costs.blocker
        else:
            lowest_of_suit[suit] = face
        under = card
    return PileFacts(
        cost=cost + costs.card * len(pile),
        buried_hash=stable_hash(pile[:buried]),
        hidden_hash=stable_hash(pile[:hidden]),
        top=under,
        group_size=len(pile) - head,
        lift_change=cost_under_group - cost,
        is_built=head > buried,
    )
