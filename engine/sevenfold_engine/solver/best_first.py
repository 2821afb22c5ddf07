"""The search that decides a position. It drops no play, so running dry proves a loss."""

from .models.model import NEXT_ROW, PLAY_BITS, Model, State
from .tree import PLAY, STRIDE, Hunt, Queue, Tree

_LONG_SHOTS = NEXT_ROW - 1
"""Stands in a queue for all of a node's long shots, which are listed only if it comes up."""


def best_first(model: Model[State], room: int, turn: int, boredom: int, doubt: int) -> Hunt:
    """Try the cheapest play first, until `room` states are stored.

    Each stage has its own queue, and they take turns of `turn` nodes: a fresh row makes any
    table look worse, so one queue would never deal. A shape costs `boredom` more each time that
    it is met, which keeps the search from polishing one hopeless table. Long shots cost `doubt`.
    """
    tree = Tree(model)
    states, tickets, spent = tree.states, tree.tickets, tree.spent
    after, is_new, survey, actions = model.after, model.is_new, model.survey, model.actions
    queues = [Queue() for _ in range(model.stages + 1)]
    visits: dict[int, int] = {}
    for change, play in survey(model.start)[2]:
        queues[play == NEXT_ROW][change].append(play)
    queues[0][1 << 20].append(_LONG_SHOTS)
    taken = 0
    while any(queues):
        for stage, queue in enumerate(queues):
            end_of_turn = len(states) + turn
            while queue and len(states) < end_of_turn:
                taken += 1
                if not taken % STRIDE:
                    yield
                    if len(states) > room:
                        return "gave up"
                price = queue._prices[0]
                ticket = queue.take()
                parent, play = ticket >> PLAY_BITS, ticket & PLAY
                if play == _LONG_SHOTS:
                    for change, play in model.long_shots(states[parent]):
                        queue[price + change].append(parent << PLAY_BITS | play)
                    continue
                state = after(states[parent], play)
                if not is_new(state):
                    continue
                node = len(states) << PLAY_BITS
                length = spent[parent] + actions(states[parent], play)
                states.append(state)
                tickets.append(ticket)
                spent.append(length)
                cost, shape, options = survey(state)
                if not cost:
                    return tree.plays_to(len(states) - 1)
                price = cost + model.step * length
                if shape:
                    visits[shape] = seen = visits.get(shape, 0) + 1
                    price += boredom * seen
                for change, play in options:
                    (queues[stage + 1] if play == NEXT_ROW else queue)[price + change].append(
                        node | play
                    )
                queue[price + doubt].append(node | _LONG_SHOTS)
    return "lost"
