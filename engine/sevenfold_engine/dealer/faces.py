"""Sets of faces. A face is a card whose id is 0."""

from collections.abc import Iterable
from functools import cache

from ..cards import ACE, KING, SUITS, Card

FACES = [Card(rank, suit, 0) for rank in range(ACE, KING + 1) for suit in SUITS]


def in_suit(cards: Iterable[Card], *steps: int) -> set[Card]:
    """Those that are so many ranks above one of the cards, in its suit."""
    return {
        Card(rank + step, suit, 0)
        for rank, suit, _ in cards
        for step in steps
        if ACE <= rank + step <= KING
    }


@cache
def of_rank(rank: int) -> set[Card]:
    return {face for face in FACES if face.rank == rank}


@cache
def of_suit(suit: str) -> set[Card]:
    return {face for face in FACES if face.suit == suit}
