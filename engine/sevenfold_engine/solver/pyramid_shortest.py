"""The shortest win in Pyramid, by A*. `models/pyramid_relaxed.py` numbers the cards.

The model that decides Pyramid removes every King that the stock turns up, and keeps only the
earliest point in the stock. Both can cost actions, so this search does neither.

A point in the stock is a count of recycles, and of cards in the waste. Its `time` is the deals and
recycles that would reach it from the start with the cards that are left. Of two ways to the same
cards, one is dropped if dealing on from the other reaches its point in no more actions.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

from ..cards import KING
from ..games.pyramid import PAIR_TOTAL, PLACES, RECYCLES, Pyramid
from ..moves import DEAL, HOME, RECYCLE, STOCK, WASTE, Line, Move, pair, shift
from ..position import Position
from .models.model import Cache
from .models.pyramid_relaxed import PYRAMID, STOCK_START, UNCOVERED, RelaxedPyramid
from .tree import NODES_PER_YIELD, Search

_MAX_STORED = 450_000


class _Node(NamedTuple):
    cards: int
    recycles: int
    waste: int
    actions: int
    removal: Move | None = None
    """The move that led here, after any turns of the stock."""
    parent: "_Node | None" = None


def search_shortest(_: Pyramid, position: Position) -> Search:
    piles = position.piles
    ranks = [piles[place][0].rank if piles[place] else 0 for place in PLACES]
    ranks += [card.rank for card in piles[WASTE] + piles[STOCK][::-1]]
    of_rank = [sum(1 << n for n, it in enumerate(ranks) if it == rank) for rank in range(KING + 1)]
    relaxed, removals_left = RelaxedPyramid(ranks, of_rank), Cache(partial(_removals, of_rank))
    start = _Node(sum(of_rank[1:]), position.recycles, len(piles[WASTE]), 0)
    queues: defaultdict[int, list[_Node]] = defaultdict(list, {0: [start]})
    points: dict[int, bytes] = {}
    tried = stored = 0
    while queues:
        queue = queues[bound := min(queues)]
        while queue:
            if not tried % NODES_PER_YIELD:
                yield
                if stored > _MAX_STORED:
                    return "gave up"
            tried += 1
            node = queue.pop()
            if not node.cards & PYRAMID:
                return _line_to(node)
            for child in _children(ranks, node) if relaxed.may_win(node.cards) else ():
                if _is_new(points, child):
                    stored += 1
                    queues[child.actions + removals_left[child.cards & PYRAMID]].append(child)
        del queues[bound]
    return "lost"


def _removals(of_rank: list[int], pyramid: int) -> int:
    """The fewest moves that could clear these places: one can take a 5 and an 8, but not two 5s."""
    left = [(pyramid & cards).bit_count() for cards in of_rank]
    return left[KING] + sum(max(left[rank], left[PAIR_TOTAL - rank]) for rank in range(1, 7))


def _is_new(points: dict[int, bytes], node: _Node) -> bool:
    """`points` has, for each set of cards, the time and the actions of each way to it."""
    time = node.recycles * (_talon_size(node) + 1) + node.waste
    ways = points.get(node.cards, b"")
    for n in range(0, len(ways), 2):
        if ways[n] <= time and ways[n + 1] + time - ways[n] <= node.actions:
            return False
    points[node.cards] = ways + bytes([time, node.actions])
    return True


def _talon_size(node: _Node) -> int:
    return (node.cards >> STOCK_START).bit_count()


def _children(ranks: list[int], node: _Node) -> Iterator[_Node]:
    cards, recycles, waste, actions, *_ = node
    free = UNCOVERED[cards & PYRAMID]
    for card in free:
        if ranks[card] == KING:
            # It has to go some time, and is never in the way of going sooner.
            removal = shift(PLACES[card], HOME)
            yield _Node(cards ^ (1 << card), recycles, waste, actions + 1, removal, node)
            return
    for one, other in combinations(free, 2):
        if ranks[one] + ranks[other] == PAIR_TOTAL:
            left, removal = cards ^ (1 << one) ^ (1 << other), pair(PLACES[one], PLACES[other])
            yield _Node(left, recycles, waste, actions + 1, removal, node)
    takers = {KING: [(0, shift(WASTE, HOME))]}
    for card in free:
        takers.setdefault(PAIR_TOTAL - ranks[card], []).append((1 << card, _WITH_WASTE[card]))
    talon = [card for card in range(STOCK_START, len(ranks)) if (cards >> card) & 1]
    for place, card in enumerate(talon, 1):
        gone_by = place < waste
        if recycles + gone_by <= RECYCLES:
            turns = place - waste + gone_by * (len(talon) + 1)
            for taker, removal in takers.get(ranks[card], ()):
                left = cards ^ (1 << card) ^ taker
                yield _Node(left, recycles + gone_by, place - 1, actions + turns + 1, removal, node)


_WITH_WASTE = [pair(place, WASTE) for place in PLACES]


def _line_to(node: _Node) -> Line:
    line: Line = ()
    while (parent := node.parent) and node.removal:
        turns = [DEAL] * (node.actions - parent.actions - 1)
        if node.recycles > parent.recycles:
            turns[_talon_size(parent) - parent.waste] = RECYCLE
        line, node = (*turns, node.removal, *line), parent
    return line
