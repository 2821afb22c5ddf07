"""The search that decides a position. It drops no play, so running dry proves a loss."""

from itertools import count, pairwise
from typing import NamedTuple

from .models.model import NEXT_ROW, PLAY_BITS, Model, State, Survey
from .tree import PLAY, STRIDE, Hunt, Queue, Tree

_LONG_SHOTS = NEXT_ROW - 1
"""Stands in a queue for all of a node's long shots, which are listed only if it comes up."""


class Temper(NamedTuple):
    """How a search spreads its effort."""

    shape: int
    """What a shape costs more each time it is met, so that no hopeless table is polished."""
    outline: int
    """The same for an outline."""
    doubt: int
    """What a long shot costs more than another play."""
    turn: int = 100
    """Nodes for each stage in turn. A fresh row spoils any table, so one queue would never deal."""
    ageing: int = 0
    """What a waiting play costs more after each round of turns."""


def best_first(model: Model[State], temper: Temper, room: int) -> Hunt:
    """Try the cheapest play first, and give up when `room` states are stored."""
    if model.is_hopeless():
        return "lost"
    tree: Tree[State] = Tree(model)
    states, grow = tree.states, tree.grow
    queues = [Queue() for _ in range(model.stages + 1)]
    shapes: dict[int, int] = {}
    outlines: dict[int, int] = {}
    opening: Survey = model.survey(model.start)
    for change, play in [*opening[3], (temper.doubt, _LONG_SHOTS)]:
        queues[play == NEXT_ROW][opening[0] + change].append(play)
    taken = 0
    for rounds in count():
        if not any(queues):
            break
        for queue, later in pairwise(queues):
            # Wins are found only in the last stage, so its turn is twice as long.
            end_of_turn = len(states) + temper.turn * (2 if later is queues[-1] else 1)
            while queue and len(states) < end_of_turn:
                if not taken % STRIDE:
                    yield
                    if len(states) > room:
                        return "gave up"
                taken += 1
                price, ticket = queue.take()
                if ticket & PLAY == _LONG_SHOTS:
                    for change, play in model.long_shots(states[ticket >> PLAY_BITS]):
                        queue[price + change].append(ticket - _LONG_SHOTS + play)
                    continue
                node = len(states) << PLAY_BITS
                if not (grown := grow(ticket)):
                    continue
                spent, (cost, shape, outline, options) = grown
                if not cost:
                    return tree.plays()
                shapes[shape] = same_shape = shapes.get(shape, 0) + 1
                outlines[outline] = same_outline = outlines.get(outline, 0) + 1
                fresh = spent + cost + temper.outline * same_outline - temper.ageing * rounds
                price = fresh + temper.shape * same_shape
                for change, play in options:
                    if play == NEXT_ROW:
                        later[fresh + change].append(node | play)
                    else:
                        queue[price + change].append(node | play)
                if model.has_long_shots:
                    queue[price + temper.doubt].append(node | _LONG_SHOTS)
    return "lost"
