"""Pyramid: take the pairs that uncover most.

Once the stock has gone by, no card is unseen, and the fair player asks the solver.
"""

from collections.abc import Iterator
from functools import lru_cache

from ...cards import KING
from ...games.pyramid import COVERED_BY, PAIR_TOTAL, PLACES
from ...moves import DEAL, HOME, RECYCLE, STOCK, WASTE, Line, pair
from ...position import Position
from .strategy import Step, Strategy, one_move

State = tuple[bytes, bytes]
"""The rank at each place, or 0 once it is cleared; and the ranks of the waste."""

_CARD, _UNCOVERED, _WASTE_KING = 50, 25, 10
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
