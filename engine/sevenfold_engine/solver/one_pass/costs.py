"""What a table costs, judged by where each card lies and by what is still to come.

Cards build and go home within their suit, so each suit has a cost of its own. That depends only on
the places of its cards, which few plays change, so nearly every cost is looked up.

    places = | spades | hearts | diamonds | clubs |
    a suit = | K K | Q Q | … | A A |                     4 bits a card, and 0 once it is home
"""

from collections import Counter
from functools import partial
from typing import NamedTuple

from ...cards import KING, SUITS
from ..models.model import Cache
from ..models.piles import RANK, SUIT_STEP

# The places of a card. A base is a pile's bottom card, and a loose card lies on a wrong one.
HOME, WASTE, STOCK, BUILT, BUILT_COVERED = range(5)
BASE, BASE_BUILT_ON, BASE_COVERED = range(5, 8)
LOOSE, LOOSE_BUILT_ON, LOOSE_COVERED, LOOSE_DEEP = range(8, 12)


class Terms(NamedTuple):
    """What a card in one place costs, and the chances, in %, that it gives to others."""

    cost: float
    rank: float
    """What a King costs more than an Ace."""
    home: float
    """Added by the chance that all lower cards leave."""
    parent: float
    """Added by the chance that a card takes it."""
    leaves: float
    """That it goes home in its turn."""
    takes: float
    """That a card of the tableau is built on it."""


class OnTableau(NamedTuple):
    """The places from `BUILT` on."""

    built: Terms
    built_covered: Terms
    base: Terms
    base_built_on: Terms
    base_covered: Terms
    loose: Terms
    loose_built_on: Terms
    loose_covered: Terms
    loose_deep: Terms


class CostWeights(NamedTuple):
    """`first` and `last` are for the first and last card dealt. The others' lie in between."""

    first_waste: Terms
    last_waste: Terms
    first_stock: Terms
    last_stock: Terms
    tableau: OnTableau

    stock_takes_stock: int
    stock_takes_waste: int
    waste_takes_waste: int
    """These three stand for `takes` when the lower card comes to hand after the higher."""
    king_base: int
    twins_in_waste: int
    first_gap: int
    last_gap: int
    """Having an empty pile."""


_AT_HOME = Terms(0, 0, 0, 0, leaves=100, takes=0)
_CARD_BITS, _RANK_BITS = 4, 8
_SUIT_BITS = KING * _RANK_BITS
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = (
    ((1 << _SUIT_BITS) - 1) << (suit * _SUIT_BITS) for suit in range(len(SUITS))
)
_Lying = tuple[int, int]
"""A place, and the card there."""
_RankCosts = tuple[float, float, float, float, float]
"""The twins' cost; then `home` and `leaves` for the one likelier to leave, and for the other."""


class TableCosts:
    """Cards are numbered as in `table.py`. `place * units[card]` is a card's part of `places`."""

    def __init__(self, faces: bytes, to_deal: int, weights: CostWeights) -> None:
        self._weights, self._to_deal = weights, to_deal
        self._cards: dict[int, int] = {}
        self.units: list[int] = []
        met: Counter[int] = Counter()
        for card, face in enumerate(faces):
            slot = 2 * (face // SUIT_STEP * KING + (face & RANK) - 1) + met[face]
            met[face] += 1
            self._cards[slot] = card
            self.units.append(1 << (slot * _CARD_BITS))
        self._terms = Cache(self._terms_of)
        self._ranks = [Cache(partial(self._rank_costs, at)) for at in range(KING * len(SUITS))]
        self._suits = [Cache(partial(self._suit_cost, suit)) for suit in range(len(SUITS))]
        self._gap = [
            self._between(weights.first_gap, weights.last_gap, n) for n in range(to_deal + 1)
        ]

    def cost(self, places: int, has_gap: bool, dealt: int) -> float:
        clubs, diamonds, hearts, spades = self._suits
        cost = clubs[places & _CLUBS] + diamonds[places & _DIAMONDS]
        cost += hearts[places & _HEARTS] + spades[places & _SPADES]
        return cost + self._gap[dealt] if has_gap else cost

    def _suit_cost(self, suit: int, places: int) -> float:
        """From the Kings down, each `leaves` scales the `home` of all above on its foundation."""
        ranks = (places >> (suit * _SUIT_BITS)).to_bytes(KING)
        cost = first = second = 0.0
        above, at = 0, (suit + 1) * KING
        for twins in ranks.rstrip(b"\0"):
            at -= 1
            own, home, leaves, other_home, other_leaves = self._ranks[at][above | twins]
            cost += own
            first = home + leaves * first
            second = other_home + other_leaves * second
            above = twins << _RANK_BITS
        return cost + first + second

    def _rank_costs(self, at: int, places: int) -> _RankCosts:
        """`at` counts the ranks of all suits. `places` has its twins, and the next rank's."""
        weights, rank = self._weights, at % KING + 1
        one, other, *parents = [
            ((places >> (n * _CARD_BITS)) & 0xF, self._cards.get(2 * at + n, 0)) for n in range(4)
        ]
        cost: float = weights.twins_in_waste * (one[0] == other[0] == WASTE)
        ways_home = []
        for lying in (one, other):
            place, terms = lying[0], self._terms[lying]
            takes = max(self._takes(parents[0], lying), self._takes(parents[1], lying))
            cost += terms.cost + terms.rank * (rank - 7) / 12 + terms.parent * takes / 100
            cost += weights.king_base * (rank == KING and BASE <= place < LOOSE)
            ways_home.append((terms.leaves / 100, place == HOME, terms.home))
        (other_leaves, _, other_home), (leaves, _, home) = sorted(ways_home)
        return cost, home, leaves, other_home, other_leaves

    def _takes(self, parent: _Lying, child: _Lying) -> float:
        (place, card), (its_place, its_card), weights = parent, child, self._weights
        if place == its_place == STOCK:
            return weights.stock_takes_stock * (card < its_card)
        if place == its_place == WASTE:
            return weights.waste_takes_waste * (card > its_card)
        if {place, its_place} == {STOCK, WASTE}:
            return weights.stock_takes_waste * (place == STOCK)
        return self._terms[parent].takes

    def _terms_of(self, lying: _Lying) -> Terms:
        (place, card), weights = lying, self._weights
        if place == WASTE:
            first, last = weights.first_waste, weights.last_waste
        elif place == STOCK:
            first, last = weights.first_stock, weights.last_stock
        else:
            return _AT_HOME if place == HOME else weights.tableau[place - BUILT]
        return Terms(*(self._between(*ends, card) for ends in zip(first, last, strict=True)))

    def _between(self, first: float, last: float, card: int) -> float:
        return first + (last - first) * card / (self._to_deal + 1)
