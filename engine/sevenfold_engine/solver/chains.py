"""An exact search for Golf and TriPeaks, which follows every way of playing at once.

A board is a set of cleared cards. To number the boards, the cards are split into stacks, in each
of which a card covers the next: Golf's piles, or the diagonals of TriPeaks. A board's number has
one digit for each stack, the count of its cleared cards. With stacks of two cards and of one:

    board                          0  1  2  3  4  5
    cleared of the first stack     0  1  2  0  1  2      its weight is 1
    cleared of the second          0  0  0  1  1  1      its weight is 3

A set of boards is an integer with one bit for each: 6⁷ bits for Golf. Clearing a card adds its
stack's weight to a board's number, so `(boards & free_on) << weight` plays it on all the boards
where it is free.

Every win plays each card once, so the win that deals least is the shortest.
"""

from collections import defaultdict
from collections.abc import Generator, Mapping
from typing import NamedTuple

from ..games.chain import ChainRules
from ..moves import DEAL, STOCK, WASTE, Line, shift
from ..position import Position
from .tree import NODES_PER_YIELD, Search

Boards = int
Covers = Mapping[str, tuple[str, ...]]
"""For a pile, the other piles that must be cleared before it."""
_Slot = tuple[str, int]
"""A pile, and a height in it."""


class _Card(NamedTuple):
    pile: str
    rank: int
    weight: int
    free_on: bytes
    """The boards on which it can be played, as bytes so that one bit is quick to read."""


def search_chains(rules: ChainRules, position: Position, covered_by: Covers) -> Search:
    """The shortest win, or "lost"."""
    cards, cleared_board = _number_boards(rules, position, covered_by)
    of_rank: dict[int, list[tuple[Boards, int]]] = defaultdict(list)
    for card in cards:
        of_rank[card.rank].append((int.from_bytes(card.free_on, "little"), card.weight))
    tops = [card.rank for card in position.piles[WASTE][-1:] + position.piles[STOCK][::-1]]
    reached: Boards = 1
    before_each_top: list[bytes] = []
    # By the rank on top of the waste. A board met again with the same rank on top has fewer
    # cards left in the stock, and so nothing new to offer.
    tried: dict[int, Boards] = defaultdict(int)
    for top in tops:
        before_each_top.append(reached.to_bytes(cleared_board // 8 + 1, "little"))
        arrivals = {top: reached}
        while arrivals:
            yield
            takes: dict[int, Boards] = defaultdict(int)
            for rank, boards in arrivals.items():
                if fresh := boards ^ (boards & tried[rank]):
                    tried[rank] |= fresh
                    reached |= fresh
                    for neighbour in rules.neighbours(rank):
                        takes[neighbour] |= fresh
            arrivals = defaultdict(int)
            for rank, boards in takes.items():
                for free_on, weight in of_rank[rank]:
                    if playable := boards & free_on:
                        arrivals[rank] |= playable << weight
        if reached >> cleared_board:
            return (yield from _trace_back(rules, cards, cleared_board, tops, before_each_top))
    return "lost"


def _number_boards(
    rules: ChainRules, position: Position, covered_by: Covers
) -> tuple[list[_Card], int]:
    """The cards on the board, and the number of the board that has them all cleared."""
    piles = position.piles
    covers: dict[_Slot, list[_Slot]] = {}
    stacks: list[list[_Slot]] = []
    # A family lists its piles from the back of the table, so this meets each card's covers first.
    for pile in reversed(rules.board):
        over = [(other, 0) for other in covered_by.get(pile, ()) if piles[other]]
        for height in reversed(range(len(piles[pile]))):
            # Adding to the longest stack keeps the count of boards low.
            stack = max((stack for stack in stacks if stack[-1] in over), key=len, default=[])
            if not stack:
                stacks.append(stack)
            stack.append((pile, height))
            covers[pile, height], over = over, [(pile, height)]
    weights = [1]
    for stack in stacks:
        weights.append(weights[-1] * (len(stack) + 1))
    count = weights.pop()
    is_next: dict[_Slot, Boards] = {}
    is_cleared: dict[_Slot, Boards] = {}
    weight_of: dict[_Slot, int] = {}
    for stack, weight in zip(stacks, weights, strict=True):
        digit_is_0 = _repeat((1 << weight) - 1, weight * (len(stack) + 1), count)
        higher = digit_is_0 << (weight * len(stack))
        for digit, slot in reversed([*enumerate(stack)]):
            is_next[slot], is_cleared[slot] = digit_is_0 << (weight * digit), higher
            weight_of[slot] = weight
            higher |= is_next[slot]
    cards = []
    for (pile, height), free_on in is_next.items():
        for cover in covers[pile, height]:
            free_on &= is_cleared[cover]
        bits = free_on.to_bytes(count // 8 + 1, "little")
        cards.append(_Card(pile, piles[pile][height].rank, weight_of[pile, height], bits))
    return cards, count - 1


def _repeat(pattern: int, period: int, bits: int) -> int:
    while period < bits:
        pattern |= pattern << period
        period *= 2
    return pattern & ((1 << bits) - 1)


def _trace_back(
    rules: ChainRules, cards: list[_Card], board: int, tops: list[int], before_each_top: list[bytes]
) -> Generator[None, None, Line]:
    """The moves that reach a board, found a chain at a time from the last."""
    line: Line = ()
    for top, before in reversed([*zip(tops, before_each_top, strict=False)]):
        chain: Line = ()
        if not _has(before, board):
            board, chain = yield from _last_chain(rules, cards, board, top, before)
        line = (DEAL, *chain, *line)
    return line[1:]  # The first top card was on the waste already.


def _last_chain(
    rules: ChainRules, cards: list[_Card], end: int, top: int, before: bytes
) -> Generator[None, None, tuple[int, Line]]:
    """A board of `before`, and a chain from `top` that leads from it to the board `end`."""
    # Cards are put back, last played first. Each entry has the cards that may be put back next.
    waiting: list[tuple[int, list[_Card], Line]] = [(end, cards, ())]
    next_to = {
        rank: [card for card in cards if card.rank in rules.neighbours(rank)]
        for rank in {card.rank for card in cards}
    }
    seen = set()
    while True:
        board, candidates, chain = waiting.pop()
        for card in candidates:
            earlier = board - card.weight
            if earlier < 0 or not _has(card.free_on, earlier) or (earlier, card.rank) in seen:
                continue
            longer = (shift(card.pile, WASTE), *chain)
            if card.rank in rules.neighbours(top) and _has(before, earlier):
                return earlier, longer
            waiting.append((earlier, next_to[card.rank], longer))
            seen.add((earlier, card.rank))
            if not len(seen) % NODES_PER_YIELD:
                yield


def _has(boards: bytes, board: int) -> bool:
    return bool((boards[board // 8] >> (board % 8)) & 1)
