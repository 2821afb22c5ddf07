"""The search for short lines. It drops most plays, so it proves nothing."""

from math import inf

from .models.model import NEXT_ROW, PLAY_BITS, Model, State
from .tree import STRIDE, Hunt, Outcome, Queue, Tree


def beam(model: Model[State], width: int, sameness: int, room: int) -> Hunt:
    """Advance play by play, keeping the `width` cheapest states, shared among the stages.

    A state costs `sameness` more for each cheaper one of its shape, which keeps the beam varied.
    """
    tree = Tree(model)
    states, grow = tree.states, tree.grow
    queues = [Queue() for _ in range(model.stages)]
    for change, play in model.survey(model.start)[3]:
        queues[play == NEXT_ROW][change].append(play)
    best: Outcome = "gave up"
    best_spent, taken = inf, 0
    while any(queues) and len(states) < room:
        layer, queues = queues, [Queue() for _ in queues]
        share = width // sum(map(bool, layer))
        for stage, queue in enumerate(layer):
            full = len(states) + share
            shapes: dict[int, int] = {}
            while queue and len(states) < full:
                if not taken % STRIDE:
                    yield
                taken += 1
                node = len(states) << PLAY_BITS
                if not (grown := grow(queue.take()[1])):
                    continue
                spent, (cost, shape, _, options) = grown
                if spent >= best_spent:
                    continue
                if not cost:
                    # Plays differ in length, so a win with more of them may yet be shorter.
                    best, best_spent = tree.plays(), spent
                    continue
                shapes[shape] = same_shape = shapes.get(shape, 0) + 1
                price = spent + cost + sameness * same_shape
                for change, play in options:
                    queues[stage + (play == NEXT_ROW)][price + change].append(node | play)
    return best
