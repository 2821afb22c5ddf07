"""Where the cards of a deck lie when a game begins."""

from typing import NamedTuple

Places = tuple[int, ...]
"""Indexes into the deck."""


class Layout(NamedTuple):
    """`piles` are the lines that other programs write, each ending with its playable card.

    `rows` are the same cards as they lie across the table; a game without piles has its rows as
    both. The `stock` begins with the card that is drawn first. `face_down` leaves out the stock.
    """

    piles: tuple[Places, ...]
    rows: tuple[Places, ...]
    stock: Places
    waste: Places
    face_down: frozenset[int]
    cells: int
