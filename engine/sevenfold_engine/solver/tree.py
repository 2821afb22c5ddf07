"""The states that a search has reached, and the plays that it has yet to try."""

from array import array
from collections.abc import Generator
from heapq import heappop, heappush
from typing import Generic, Literal

from .models.model import PLAY_BITS, Model, Play, State

Ticket = int
"""A play from a node, not yet made: `node << PLAY_BITS | play`. Most never are."""
PLAY = (1 << PLAY_BITS) - 1

Outcome = list[Play] | Literal["lost", "gave up"]
Hunt = Generator[None, None, Outcome]
"""Yields once for each `STRIDE` tickets that it takes."""
STRIDE = 50


class Tree(Generic[State]):
    """Node 0 is the start. Flat arrays keep a node small, and quick to throw away."""

    def __init__(self, model: Model[State]) -> None:
        model.is_new(model.start)
        self.states: list[State] = [model.start]
        self.tickets = array("q", [0])
        self.spent = array("i", [0])

    def plays_to(self, node: int) -> list[Play]:
        plays = []
        while node:
            ticket = self.tickets[node]
            plays.append(ticket & PLAY)
            node = ticket >> PLAY_BITS
        return plays[::-1]


class Queue(dict[int, "array[int]"]):
    """Tickets by price: `queue[price].append(ticket)`. Of the cheapest, the newest goes first."""

    def __init__(self) -> None:
        self._prices: list[int] = []

    def __missing__(self, price: int) -> "array[int]":
        heappush(self._prices, price)
        tickets = self[price] = array("q")
        return tickets

    def take(self) -> Ticket:
        tickets = self[self._prices[0]]
        if len(tickets) == 1:
            del self[heappop(self._prices)]
        return tickets.pop()
