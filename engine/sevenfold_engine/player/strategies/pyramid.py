"""Pyramid: take the pairs that uncover most.

Once the stock has gone by, no card is unseen, and the fair player asks the solver.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ...cards import ACE, KING, SUITS
from ...games.pyramid import COVERED_BY, PAIR_TOTAL, PLACES
from ...games.rules import Rules
from ...moves import DEAL, HOME, RECYCLE, STOCK, WASTE, Line, pair
from ...position import Position
from ...solver.models.pyramid_relaxed import RelaxedPyramid
from .strategy import Step, Strategy, one_move

State = tuple[bytes, bytes]
"""The rank at each place, or 0 once it is cleared; and the ranks of the waste."""

_CARD, _UNCOVERED, _WASTE_KING, _SPOILT = 50, 25, 10, -10_000
_COVERS = [[PLACES.index(cover) for cover in COVERED_BY.get(place, ())] for place in PLACES]


class PyramidStrategy(Strategy[State]):
    nodes = 20

    def encode(self, sight: Position) -> State:
        piles = sight.piles
        ranks = bytes([piles[place][0].rank if piles[place] else 0 for place in PLACES])
        return ranks, bytes([card.rank for card in piles[WASTE]])

    def steps(self, state: State) -> Iterator[Step[State]]:
        ranks, waste = state
        if waste and waste[-1] == KING:
            yield _WASTE_KING, (ranks, waste[:-1]), one_move(WASTE, HOME), False
        free = _free(ranks)
        for n, place in enumerate(free):
            wanted = PAIR_TOTAL - ranks[place]
            if not wanted:
                yield _clearing(ranks, waste, one_move(PLACES[place], HOME), place)
            elif waste and waste[-1] == wanted:
                yield _clearing(ranks, waste[:-1], (pair(PLACES[place], WASTE),), place)
            for other in free[:n]:
                if ranks[other] == wanted:
                    move = pair(PLACES[place], PLACES[other])
                    yield _clearing(ranks, waste, (move,), place, other)

    def fallback(self, sight: Position, state: State) -> Line:
        """Turn the stock until it shows a card that is unseen, or that pairs."""
        ranks = state[0]
        wanted = {0, KING, *(PAIR_TOTAL - ranks[place] for place in _free(ranks))}
        stock = sight.piles[STOCK]
        for turns, card in enumerate(reversed(stock), 1):
            if card.rank in wanted or turns == len(stock):
                return (DEAL,) * turns
        return () if self.rules.refusal(sight, RECYCLE) else (RECYCLE,)


class CarefulPyramid(Strategy[tuple[State, bytes]]):
    """It counts cards, and so sees a pair that would leave another card with no partner.

    The state also has the ranks that are left in the stock, sorted.
    """

    nodes = PyramidStrategy.nodes

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._plain = PyramidStrategy(rules)

    def encode(self, sight: Position) -> tuple[State, bytes]:
        left = Counter([*range(ACE, KING + 1)] * len(SUITS))
        left.subtract(
            card.rank for name, pile in sight.piles.items() if name != STOCK for card in pile
        )
        return self._plain.encode(sight), bytes(sorted(left.elements()))

    def steps(self, state: tuple[State, bytes]) -> Iterator[Step[tuple[State, bytes]]]:
        table, stock = state
        for gain, after, moves, ends in self._plain.steps(table):
            spoils = _may_win(table, stock) and not _may_win(after, stock)
            yield _SPOILT if spoils else gain, (after, stock), moves, ends

    def fallback(self, sight: Position, state: tuple[State, bytes]) -> Line:
        return self._plain.fallback(sight, state[0])


@lru_cache(maxsize=4096)
def _may_win(table: State, stock: bytes) -> bool:
    """False if the game is lost in whatever order the stock comes."""
    ranks, of_rank = [*table[0], *table[1], *stock], [0] * (KING + 1)
    for card, rank in enumerate(ranks):
        of_rank[rank] |= 1 << card
    return RelaxedPyramid(ranks, of_rank).may_win(sum(of_rank[1:]))


def _clearing(ranks: bytes, waste: bytes, moves: Line, *places: int) -> Step[State]:
    left = bytearray(ranks)
    for place in places:
        left[place] = 0
    after = bytes(left)
    uncovered = len(_free(after)) - len(_free(ranks)) + len(places)
    return _CARD * len(places) + _UNCOVERED * uncovered, (after, waste), moves, not after[0]


@lru_cache(maxsize=4096)
def _free(ranks: bytes) -> list[int]:
    return [
        place
        for place, covers in enumerate(_COVERS)
        if ranks[place] and not (covers and (ranks[covers[0]] or ranks[covers[1]]))
    ]
