"""The states that a search has reached, and the plays that it has yet to try."""

from array import array
from collections.abc import Generator
from heapq import heappop, heappush
from typing import Generic, Literal

from ..moves import Line
from .models.model import PLAY_BITS, Evaluation, Model, Play, State

Edge = int
"""A play from a node, not yet made. A search makes few of the edges that it queues.

    | the node's number | the play (16 bits) |
"""
PLAY_MASK = (1 << PLAY_BITS) - 1

NoWin = Literal["lost", "gave up"]
Search = Generator[None, None, Line | NoWin]
"""Yields once for each `NODES_PER_YIELD` edges that it tries. Budgets count those as nodes."""
ModelSearch = Generator[None, None, list[Play] | NoWin]
"""The same, with its win still in a model's plays."""
NODES_PER_YIELD = 32


class Tree(Generic[State]):
    """Node 0 is the start. Flat arrays keep a node small, and quick to free."""

    def __init__(self, model: Model[State]) -> None:
        model.visit(model.start)
        self.states: list[State] = [model.start]
        self._model: Model[State] = model
        self._edges = array("q", [0])
        self._lengths = array("i", [0])

    def grow(self, edge: Edge) -> tuple[int, Evaluation] | None:
        """Make a play. If it adds a node: the cost of the way there, and its evaluation."""
        model, parent, play = self._model, edge >> PLAY_BITS, edge & PLAY_MASK
        before = self.states[parent]
        state = model.after(before, play)
        if not model.visit(state):
            return None
        length = self._lengths[parent] + model.actions(before, play)
        self.states.append(state)
        self._edges.append(edge)
        self._lengths.append(length)
        return model.step * length, model.evaluate(state)

    def plays(self) -> list[Play]:
        """The way from the start to the newest node."""
        plays, node = [], len(self.states) - 1
        while node:
            plays.append(self._edges[node] & PLAY_MASK)
            node = self._edges[node] >> PLAY_BITS
        return plays[::-1]


class Queue(dict[int, "array[int]"]):
    """A bucket queue: `queue[priority].append(edge)`. Lowest first, and of those the newest."""

    def __init__(self) -> None:
        self._priorities: list[int] = []

    def __missing__(self, priority: int) -> "array[int]":
        heappush(self._priorities, priority)
        edges = self[priority] = array("q")
        return edges

    def take(self) -> tuple[int, Edge]:
        priority = self._priorities[0]
        edges = self[priority]
        if len(edges) == 1:
            del self[heappop(self._priorities)]
        return priority, edges.pop()


def in_moves(model: Model[State], steps: ModelSearch) -> Search:
    outcome = yield from steps
    return model.to_line(outcome) if isinstance(outcome, list) else outcome
