"""The states that a search has reached, and the plays that it has yet to try."""

from array import array
from collections.abc import Generator
from heapq import heappop, heappush
from typing import Generic, Literal

from .models.model import PLAY_BITS, Model, Play, State, Survey

Ticket = int
"""A play from a node, not yet made: `node << PLAY_BITS | play`. Most never are."""
PLAY = (1 << PLAY_BITS) - 1

Outcome = list[Play] | Literal["lost", "gave up"]
Hunt = Generator[None, None, Outcome]
"""Yields once for each `STRIDE` tickets that it takes. Budgets count those tickets as nodes."""
STRIDE = 32


class Tree(Generic[State]):
    """Node 0 is the start. Flat arrays keep a node small, and quick to throw away."""

    def __init__(self, model: Model[State]) -> None:
        model.is_new(model.start)
        self.states: list[State] = [model.start]
        self._model: Model[State] = model
        self._tickets = array("q", [0])
        self._lengths = array("i", [0])

    def grow(self, ticket: Ticket) -> tuple[int, Survey] | None:
        """Make a play. If that gives a new node: what reaching it has cost, and its survey."""
        model, parent, play = self._model, ticket >> PLAY_BITS, ticket & PLAY
        before = self.states[parent]
        state = model.after(before, play)
        if not model.is_new(state):
            return None
        length = self._lengths[parent] + model.actions(before, play)
        self.states.append(state)
        self._tickets.append(ticket)
        self._lengths.append(length)
        return model.step * length, model.survey(state)

    def plays(self) -> list[Play]:
        """The way to the newest node."""
        plays, node = [], len(self.states) - 1
        while node:
            plays.append(self._tickets[node] & PLAY)
            node = self._tickets[node] >> PLAY_BITS
        return plays[::-1]


class Queue(dict[int, "array[int]"]):
    """Tickets by price: `queue[price].append(ticket)`. Of the cheapest, the newest goes first."""

    def __init__(self) -> None:
        self._prices: list[int] = []

    def __missing__(self, price: int) -> "array[int]":
        heappush(self._prices, price)
        tickets = self[price] = array("q")
        return tickets

    def take(self) -> tuple[int, Ticket]:
        price = self._prices[0]
        tickets = self[price]
        if len(tickets) == 1:
            del self[heappop(self._prices)]
        return price, tickets.pop()
