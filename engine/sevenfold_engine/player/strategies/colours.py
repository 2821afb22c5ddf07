"""What the games that build in alternating colours share, for cards as bytes."""

from ...cards import KING, SUITS, same_colour
from .strategy import RANK_BITS, SUIT_SHIFT


def other_colour(suit: str) -> list[str]:
    return [other for other in SUITS if not same_colour(suit, other)]


_OTHER_COLOUR = [[SUITS.index(other) for other in other_colour(suit)] for suit in SUITS]

FITS_ON = {
    suit << SUIT_SHIFT | rank: tuple(other << SUIT_SHIFT | rank - 1 for other in others if rank > 1)
    for suit, others in enumerate(_OTHER_COLOUR)
    for rank in range(1, KING + 1)
} | {0: ()}
"""The cards that can be built on each card. None is known to go on a blank one."""


def lead_over_other_colour(homes: bytes, card: int) -> int:
    """How far a card's rank is above the lower foundation of the other colour."""
    one, other = _OTHER_COLOUR[card >> SUIT_SHIFT]
    return (card & RANK_BITS) - min(homes[one], homes[other])


def raised(homes: bytes, card: int) -> bytes:
    """The heights of the foundations once this card is home."""
    suit = card >> SUIT_SHIFT
    return homes[:suit] + bytes([card & RANK_BITS]) + homes[suit + 1 :]
