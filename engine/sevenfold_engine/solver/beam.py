"""The search for short lines. It drops most plays, so it proves nothing."""

from .models.model import NEXT_ROW, PLAY_BITS, Model, State
from .tree import PLAY, STRIDE, Hunt, Queue, Tree


def beam(model: Model[State], width: int) -> Hunt:
    """Advance play by play, keeping the `width` cheapest states of each stage."""
    tree = Tree(model)
    states, tickets, spent = tree.states, tree.tickets, tree.spent
    after, is_new, survey, actions = model.after, model.is_new, model.survey, model.actions
    queues = [Queue() for _ in range(model.stages + 1)]
    for change, play in survey(model.start)[2]:
        queues[play == NEXT_ROW][change].append(play)
    taken = 0
    for _ in range(250):
        layer, queues = queues, [Queue() for _ in queues]
        for stage, queue in enumerate(layer):
            full = len(states) + width
            while queue and len(states) < full:
                taken += 1
                if not taken % STRIDE:
                    yield
                ticket = queue.take()
                parent, play = ticket >> PLAY_BITS, ticket & PLAY
                state = after(states[parent], play)
                if not is_new(state):
                    continue
                node = len(states) << PLAY_BITS
                length = spent[parent] + actions(states[parent], play)
                states.append(state)
                tickets.append(ticket)
                spent.append(length)
                cost, _, options = survey(state)
                if not cost:
                    return tree.plays_to(len(states) - 1)
                price = cost + model.step * length
                for change, play in options:
                    queues[stage + (play == NEXT_ROW)][price + change].append(node | play)
    return "gave up"
