"""Best-first, with a queue for each number of cards dealt. The queues take turns."""

from collections import Counter
from heapq import heappop, heappush

from ...games.tableau import Record, TableauRules
from ...games.tableau.records import FORTY_THIEVES
from ...position import Position
from ..tree import NODES_PER_YIELD, Search
from .costs import CostWeights
from .table import OnePassTable, State

_ATTEMPTS = (8, 16, 32, 64, 96, 128, 160, 192, 224, 256), (3000,)
"""The states that a queue gives in each of its turns. The last turn forgets each queue as it
passes, so an attempt of one turn can be wide in little memory."""
_LAST_QUEUE_SHARE = 4
_REPEAT_PENALTY = 3
"""What a state costs more for each earlier one of its queue with the same cards home."""
_STATES_PER_YIELD = 2 * NODES_PER_YIELD
"""A state takes about half the time of another search's node."""


def supports(record: Record) -> bool:
    return record.is_like(FORTY_THIEVES, "dealing")


def search_one_pass(rules: TableauRules, position: Position, weights: CostWeights) -> Search:
    if any(position.hidden.values()):
        return "gave up"
    table = OnePassTable(rules, position, weights)
    for turns in _ATTEMPTS:
        outcome = yield from _attempt(table, turns)
        if outcome != "gave up":
            # To run dry proves nothing, but a wider attempt would run dry too.
            return "gave up" if outcome == "lost" else outcome
    return "gave up"


def _attempt(table: OnePassTable, turns: tuple[int, ...]) -> Search:
    options, after, deal, cost = table.options, table.after, table.deal, table.costs.cost
    last, stages = table.to_deal, range(table.to_deal + 1)
    queues: list[list[tuple[float, State, bool]]] = [[] for _ in stages]
    # States with the same places count as one, though a card may lie on either of two twins.
    met: list[set[int]] = [set() for _ in stages]
    repeats: list[Counter[bytes]] = [Counter() for _ in stages]
    queues[table.dealt].append((0, table.start, False))
    tried, has_dropped = 0, False
    for turn in turns:
        for dealt, (queue, seen, repeated) in enumerate(zip(queues, met, repeats, strict=True)):
            for _ in range(turn * _LAST_QUEUE_SHARE if dealt == last else turn):
                if not queue:
                    break
                if not tried % _STATES_PER_YIELD:
                    yield
                tried += 1
                _, state, is_fresh = heappop(queue)
                plays, faces = options(state, is_fresh)
                while faces is None:
                    state = after(state, plays[0], dealt)
                    plays, faces = options(state, False)
                if not state[0]:
                    return table.to_line(state[4])
                repeated[state[3]] = penalty = repeated.get(state[3], 0) + _REPEAT_PENALTY
                for play in plays:
                    child = after(state, play, dealt)
                    if (places := child[0]) not in seen:
                        seen.add(places)
                        priority = cost(places, b"" in child[1], dealt) + penalty
                        heappush(queue, (priority, child, False))
                if faces and dealt < last:
                    child, later = deal(state, dealt, faces)
                    if (places := child[0]) not in met[later]:
                        met[later].add(places)
                        priority = cost(places, b"" in child[1], later) + penalty
                        heappush(queues[later], (priority, child, later < last))
            if turn == turns[-1]:
                has_dropped |= bool(queue)
                queue.clear()
                seen.clear()
    return "gave up" if has_dropped else "lost"
