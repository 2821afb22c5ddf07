"""Pyramid's cards as bits, and an easier game that shows which positions are hopeless.

Cards are numbered by place, from the peak, and then in the order in which the stock deals them:

    | bits 51 to 28: stock and waste | bits 27 to 0: places p28 to p1 |

In the easier game every card of the stock is always at hand. It has few positions, and what is
lost there is lost in the real one.
"""

from functools import partial
from itertools import combinations

from ...cards import KING
from ...games.pyramid import COVERED_BY, PAIR_TOTAL, PLACES
from .model import Cache

DECK, STOCK_START = 52, len(PLACES)
PYRAMID, ALL = (1 << STOCK_START) - 1, (1 << DECK) - 1
_HOPELESS = 1 << DECK
"""A bit above the cards, which marks a set that cannot be cleared."""
_MAX_ALLOWANCE, _ALLOWANCE_PER_CALL = 250, 4
"""In new positions of the easier game: the most for one question, and what each one adds."""


def _cards_over() -> list[int]:
    over = [0] * STOCK_START
    for place in reversed(range(STOCK_START)):
        for cover in map(PLACES.index, COVERED_BY.get(PLACES[place], ())):
            over[place] |= (1 << cover) | over[cover]
    return over


_OVER = _cards_over()
"""For each place, all the places that must be cleared before it."""


def _uncovered(pyramid: int) -> bytes:
    return bytes(n for n in range(STOCK_START) if pyramid & (1 << n) and not pyramid & _OVER[n])


UNCOVERED = Cache(_uncovered)


class RelaxedPyramid:
    """The easier game. A class of partners is the cards of two ranks that make 13."""

    def __init__(self, ranks: list[int], of_rank: list[int]) -> None:
        self._ranks, self._of_rank = ranks, of_rank
        self._kings = of_rank[KING] & PYRAMID
        self._classes = [of_rank[rank] | of_rank[PAIR_TOTAL - rank] for rank in range(1, 7)]
        self._canonical = Cache(partial(_canonical, ranks, of_rank))
        self._verdicts: dict[int, bool] = {}
        self._allowance = _MAX_ALLOWANCE

    def may_win(self, cards: int) -> bool:
        """False only if the easier game is lost. True is a guess once the allowance is spent."""
        self._allowance = min(self._allowance + _ALLOWANCE_PER_CALL, _MAX_ALLOWANCE)
        return self._may_win(cards)

    def _may_win(self, cards: int) -> bool:
        key = cards & self._kings
        for partners in self._classes:
            key |= self._canonical[cards & partners]
        if key >= _HOPELESS:
            return False
        if key in self._verdicts:
            return self._verdicts[key]
        if not self._allowance or not key & PYRAMID:
            return True
        self._allowance -= 1
        verdict = any(self._may_win(key ^ removal) for removal in self._removals(key))
        if self._allowance or not verdict:
            self._verdicts[key] = verdict
        return verdict

    def _removals(self, cards: int) -> list[int]:
        """The sets of cards that one move can clear, or just one if it cannot be a mistake."""
        ranks, free = self._ranks, UNCOVERED[cards & PYRAMID]
        with_stock = []
        for card in free:
            if ranks[card] == KING:
                return [1 << card]
            partners = cards & self._of_rank[PAIR_TOTAL - ranks[card]]
            if in_stock := partners & ~PYRAMID:
                removal = (1 << card) | _lowest(in_stock)
                if partners == in_stock:
                    return [removal]
                with_stock.append(removal)
        pairs = ((a, b) for a, b in combinations(free, 2) if ranks[a] + ranks[b] == PAIR_TOTAL)
        return [(1 << a) | (1 << b) for a, b in pairs] + with_stock


def _lowest(cards: int) -> int:
    return cards & -cards


def _canonical(ranks: list[int], of_rank: list[int], partners: int) -> int:
    """A class with its stock cards swapped for the first of their ranks, or `_HOPELESS`.

    With the stock at hand, one 5 is as good as another: only their number matters.
    """
    if not _can_pair(ranks, partners):
        return _HOPELESS
    canonical = partners & PYRAMID
    for card in range(STOCK_START, len(ranks)):
        if partners & (1 << card):
            canonical |= _lowest(of_rank[ranks[card]] & ~PYRAMID & ~canonical)
    return canonical


def _can_pair(ranks: list[int], partners: int) -> bool:
    """Whether each pyramid card of a class can have a partner that does not lie over it.

    A 5 at the peak has none if the four 8s are all in the pyramid.
    """
    if not partners & PYRAMID:
        return True
    card = _lowest(partners).bit_length() - 1
    others = partners & ~_OVER[card]
    return any(
        _can_pair(ranks, partners ^ (1 << card) ^ (1 << other))
        for other in range(card + 1, len(ranks))
        if others & (1 << other) and ranks[card] + ranks[other] == PAIR_TOTAL
    )
