"""The search that decides a position. It drops no play, so an empty queue proves a loss."""

from itertools import count, pairwise
from typing import NamedTuple

from .models.model import NEXT_ROW, PLAY_BITS, Evaluation, Model, State
from .tree import NODES_PER_YIELD, PLAY_MASK, ModelSearch, Queue, Tree

_UNLIKELY_PLAYS = NEXT_ROW - 1
"""Stands in a queue for all of a node's unlikely plays, which are listed only if it comes up."""


class SearchParams(NamedTuple):
    """How a search spreads its effort. All but `turn` are in the units of the model's costs."""

    fine_penalty: int = 0
    """What a state costs more for each earlier one in its fine bucket. Without it, a search
    spends its budget rearranging the top cards of a position that is lost underneath."""
    coarse_penalty: int = 0
    """The same for its coarse bucket."""
    unlikely_penalty: int = 0
    """What an unlikely play costs more than another."""
    turn: int = 100
    """New states for each stage in turn. Dealing a row nearly always raises the cost, so with a
    single queue the search would never deal."""
    ageing: int = 0
    """What a waiting play costs more after each round of turns."""


def best_first(model: Model[State], params: SearchParams, max_states: int) -> ModelSearch:
    """Try the cheapest play first, and give up when `max_states` are stored."""
    if model.is_hopeless():
        return "lost"
    tree: Tree[State] = Tree(model)
    states, grow = tree.states, tree.grow
    fine_penalty, coarse_penalty, unlikely_penalty, turn, ageing = params
    # One queue for each stage, and an empty one after the last.
    queues = [Queue() for _ in range(model.stages + 1)]
    fine_repeats: dict[int, int] = {}
    coarse_repeats: dict[int, int] = {}
    _queue_first_plays(queues, model.evaluate(model.start), unlikely_penalty)
    tried = 0
    for rounds in count():
        if not any(queues):
            break
        for queue, next_queue in pairwise(queues):
            # Wins are found only in the last stage, so its turn is twice as long.
            end_of_turn = len(states) + turn * (2 if next_queue is queues[-1] else 1)
            while queue and len(states) < end_of_turn:
                if not tried % NODES_PER_YIELD:
                    yield
                    if len(states) > max_states:
                        return "gave up"
                tried += 1
                priority, edge = queue.take()
                if (edge & PLAY_MASK) == _UNLIKELY_PLAYS:
                    node = edge & ~PLAY_MASK
                    for change, play in model.unlikely_plays(states[edge >> PLAY_BITS]):
                        queue[priority + change].append(node | play)
                    continue
                node = len(states) << PLAY_BITS
                if not (grown := grow(edge)):
                    continue
                spent, (cost, fine, coarse, options) = grown
                if not cost:
                    return tree.plays()
                fine_repeats[fine] = fine_repeat = fine_repeats.get(fine, 0) + 1
                coarse_repeats[coarse] = coarse_repeat = coarse_repeats.get(coarse, 0) + 1
                # Making new plays cheaper is the same as making those that wait dearer.
                base = spent + cost + coarse_penalty * coarse_repeat - ageing * rounds
                priority = base + fine_penalty * fine_repeat
                for change, play in options:
                    if play == NEXT_ROW:
                        # A row buries the top cards, so their arrangement is no longer a repeat.
                        next_queue[base + change].append(node | play)
                    else:
                        queue[priority + change].append(node | play)
                if model.has_unlikely_plays:
                    queue[priority + unlikely_penalty].append(node | _UNLIKELY_PLAYS)
    return "lost"


def _queue_first_plays(queues: list[Queue], start: Evaluation, unlikely_penalty: int) -> None:
    cost, _, _, options = start
    for change, play in [*options, (unlikely_penalty, _UNLIKELY_PLAYS)]:
        queues[play == NEXT_ROW][cost + change].append(play)
