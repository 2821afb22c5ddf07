"""Pyramid's cards as bits, and an easier game that shows which positions are hopeless.

Cards are numbered by place, then in the stock's order. In the easier game every card of the
stock is always at hand. It has few positions, and what is lost there is lost in the real one.
"""

from functools import partial
from itertools import combinations

from ...cards import KING
from ...games.pyramid import COVERED_BY, PAIR_TOTAL, PLACES
from .model import Memo

STOCK_START = len(PLACES)
PYRAMID, ALL = (1 << STOCK_START) - 1, (1 << 52) - 1
_HOPELESS = 1 << 52
_MOST_PATIENCE, _PATIENCE_GAINED = 250, 4
"""In new positions of the easier game: for one question, and earned by each question."""


def _cards_over() -> list[int]:
    over = [0] * STOCK_START
    for place in reversed(range(STOCK_START)):
        for cover in map(PLACES.index, COVERED_BY.get(PLACES[place], ())):
            over[place] |= 1 << cover | over[cover]
    return over


_OVER = _cards_over()
"""For each place, all the places that must be cleared before it."""


def _uncovered(pyramid: int) -> bytes:
    return bytes(n for n in range(STOCK_START) if pyramid >> n & 1 and not pyramid & _OVER[n])


UNCOVERED = Memo(_uncovered)


class EasyPyramid:
    """A family is the cards of two ranks that make 13."""

    def __init__(self, ranks: list[int], of_rank: list[int]) -> None:
        self._ranks, self._of_rank = ranks, of_rank
        self._kings = of_rank[KING] & PYRAMID
        self._families = [of_rank[rank] | of_rank[PAIR_TOTAL - rank] for rank in range(1, 7)]
        self._simplified = Memo(partial(_simplify, ranks, of_rank))
        self._verdicts: dict[int, bool] = {}
        self._patience = _MOST_PATIENCE

    def may_win(self, cards: int) -> bool:
        """False only if the easier game is lost. No answer takes long, so some are guesses."""
        self._patience = min(self._patience + _PATIENCE_GAINED, _MOST_PATIENCE)
        return self._may_win(cards)

    def _may_win(self, cards: int) -> bool:
        simple = cards & self._kings
        for family in self._families:
            simple |= self._simplified[cards & family]
        if simple >= _HOPELESS:
            return False
        if simple in self._verdicts:
            return self._verdicts[simple]
        if not self._patience or not simple & PYRAMID:
            return True
        self._patience -= 1
        verdict = any(self._may_win(simple ^ removal) for removal in self._removals(simple))
        if self._patience or not verdict:
            self._verdicts[simple] = verdict
        return verdict

    def _removals(self, cards: int) -> list[int]:
        ranks, free = self._ranks, UNCOVERED[cards & PYRAMID]
        found = []
        for card in free:
            if ranks[card] == KING:
                return [1 << card]
            partners = cards & self._of_rank[PAIR_TOTAL - ranks[card]]
            if in_stock := partners & ~PYRAMID:
                removal = 1 << card | in_stock & -in_stock
                if partners == in_stock:
                    return [removal]
                found.append(removal)
        pairs = combinations(free, 2)
        return [1 << a | 1 << b for a, b in pairs if ranks[a] + ranks[b] == PAIR_TOTAL] + found


def _simplify(ranks: list[int], of_rank: list[int], family: int) -> int:
    """The family with its stock cards swapped for the first of their ranks, or `_HOPELESS`."""
    if not _can_pair(ranks, family):
        return _HOPELESS
    simple = family & PYRAMID
    for card in range(STOCK_START, len(ranks)):
        if family >> card & 1:
            spare = of_rank[ranks[card]] & ~PYRAMID & ~simple
            simple |= spare & -spare
    return simple


def _can_pair(ranks: list[int], family: int) -> bool:
    """Whether each pyramid card of a family can have a partner that does not lie over it."""
    if not family & PYRAMID:
        return True
    card = (family & -family).bit_length() - 1
    others = family & ~_OVER[card]
    return any(
        _can_pair(ranks, family ^ 1 << card ^ 1 << other)
        for other in range(card + 1, len(ranks))
        if others >> other & 1 and ranks[card] + ranks[other] == PAIR_TOTAL
    )
