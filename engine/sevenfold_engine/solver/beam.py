"""The search for short lines. It drops most plays, so it proves nothing."""

from math import inf

from .models.model import NEXT_ROW, PLAY_BITS, Model, Play, State
from .tree import NODES_PER_YIELD, ModelSearch, NoWin, Queue, Tree


def beam(
    model: Model[State], width: int, repeat_penalty: int, max_states: int, *, unlikely: bool = False
) -> ModelSearch:
    """Advance play by play, keeping the `width` cheapest states, shared among the stages.

    A state costs `repeat_penalty` more for each cheaper one in its fine bucket. Without that,
    the beam would fill with near copies of one position. With `unlikely` it tries those plays too.
    """
    tree = Tree(model)
    states, grow = tree.states, tree.grow
    queues = [Queue() for _ in range(model.stages)]
    *_, options = model.evaluate(model.start)
    for change, play in options:
        queues[play == NEXT_ROW][change].append(play)
    best: list[Play] | NoWin = "gave up"
    best_spent, tried = inf, 0
    while any(queues) and len(states) < max_states:
        layer, queues = queues, [Queue() for _ in queues]
        share = width // sum(map(bool, layer))
        for stage, queue in enumerate(layer):
            full = len(states) + share
            repeats: dict[int, int] = {}
            while queue and len(states) < full:
                if not tried % NODES_PER_YIELD:
                    yield
                tried += 1
                node = len(states) << PLAY_BITS
                _, edge = queue.take()
                if not (grown := grow(edge)):
                    continue
                spent, (cost, fine, _, options) = grown
                if spent >= best_spent:
                    continue
                if not cost:
                    # Plays differ in length, so a win with more of them may yet be shorter.
                    best, best_spent = tree.plays(), spent
                    continue
                if unlikely:
                    options += model.unlikely_plays(states[-1])
                repeats[fine] = repeat = repeats.get(fine, 0) + 1
                priority = spent + cost + repeat_penalty * repeat
                for change, play in options:
                    queues[stage + (play == NEXT_ROW)][priority + change].append(node | play)
    return best
