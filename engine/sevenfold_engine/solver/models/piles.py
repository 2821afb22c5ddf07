"""Piles as bytes, for the games in which the order of every pile matters.

A card is its rank plus 16 times its suit, so the next card down in a suit is one less.
A state is the piles, then one more string of the model's own, joined by `GAP`.
"""

from ...cards import SUITS, Pile
from ...moves import HOME, Move, shift
from ...position import Position
from .model import Play

RANK, FACE, FACE_DOWN = 0x0F, 0x3F, 0x40
GAP = b"\xff"
SINGLE = [bytes([card]) for card in range(FACE_DOWN)]

# A play is `source << 8 | target << 4 | size`. These stand where a pile's number would.
CELL, FOUNDATION = 13, 14


def pack(cards: Pile, face_down: int = 0) -> bytes:
    return bytes(
        card.rank + 16 * SUITS.index(card.suit) + FACE_DOWN * (place < face_down)
        for place, card in enumerate(cards)
    )


def pack_tableau(position: Position) -> list[bytes]:
    return [pack(position.piles[pile], hidden) for pile, hidden in position.hidden.items()]


def pack_wanted(position: Position) -> bytes:
    """The card that each foundation needs next. A full one waits for a card above the King."""
    return bytes(16 * n + len(position.piles[HOME + suit]) + 1 for n, suit in enumerate(SUITS))


def lift(pile: bytes, size: int) -> bytes:
    """What is left under the top `size` cards, turned up."""
    rest = pile[:-size]
    return rest[:-1] + SINGLE[rest[-1] & FACE] if rest and rest[-1] & FACE_DOWN else rest


def fingerprint(cards: bytes) -> int:
    """A small number that is the same on every Python, as `hash` is not."""
    return int.from_bytes(cards) % 9_999_991


def pile_name(number: int) -> str:
    return HOME if number == FOUNDATION else f"t{number + 1}"


def spell_shift(play: Play) -> Move:
    return shift(pile_name(play >> 8), pile_name(play >> 4 & 15), play & 15)
