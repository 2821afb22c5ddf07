"""Looks ahead from a position, as far as the next card that would turn up."""

from collections.abc import Generator
from heapq import heappop, heappush
from operator import itemgetter
from typing import Any

from ..moves import Line
from .strategies.strategy import State, Strategy

Plan = tuple[float, Line, bool, Any]
"""What some moves gain, the moves, whether they end by turning up a card, and the state reached."""

gain_of = itemgetter(0)

_STEP_COST = 1
"""So that the shorter of two ways to the same gain is taken."""
_NODES_BETWEEN_YIELDS = 40


def look_ahead(
    strategy: Strategy[State], start: State, nodes: int, *, past_unseen: bool = False
) -> Generator[int, None, list[Plan]]:
    """A plan for each state that is met, looking on from the best states first.

    With `past_unseen` it looks on past a card that turns up, as if that card were no use.
    """
    plans: list[Plan] = []
    queue: list[tuple[float, int, State, Line]] = [(0, 0, start, ())]
    met, best = {start}, 0.0
    for used in range(1, nodes + 1):
        if not queue or -queue[0][0] < best - strategy.margin:
            break
        loss, _, state, line = heappop(queue)
        for gain, after, moves, ends in strategy.steps(state):
            if after in met:
                continue
            met.add(after)
            gain -= loss + _STEP_COST
            moves = line + moves
            plans.append((gain, moves, ends, after))
            if gain > best:
                best = gain
            if past_unseen or not ends:
                heappush(queue, (-gain, len(plans), after, moves))
        if not used % _NODES_BETWEEN_YIELDS:
            yield used
    return plans


def worth_making(plans: list[Plan]) -> list[Plan]:
    """The plans that gain or, failing those, that turn up a card at a loss."""
    return [plan for plan in plans if plan[0] > 0] or [plan for plan in plans if plan[2]]
