"""Sets of Klondike cards, as bits.

Two cards of one rank and colour are twins. Twins have neighbouring numbers, and a card fits on
the twins four places up, so one shift asks a question of every card at once.
"""

from collections.abc import Iterator

from ...cards import KING, RED_SUITS, SUITS, Card
from .model import Memo

ALL = (1 << 52) - 1
_ACES, KINGS = 15, 15 << 48
_FIRST_TWINS, _FIRST_PAIRS = ALL // 3, ALL // 5

_NUMBERS = {
    (rank, suit): 4 * (rank - 1) + 2 * ((suit in RED_SUITS) ^ (rank & 1)) + (suit in "HS")
    for rank in range(1, KING + 1)
    for suit in SUITS
}
_UP_TO = {
    suit: [sum(1 << _NUMBERS[rank + 1, suit] for rank in range(top)) for top in range(KING + 1)]
    for suit in SUITS
}


def number(card: Card) -> int:
    return _NUMBERS[card[:2]]


def members(cards: int) -> Iterator[int]:
    while cards:
        card = cards.bit_length() - 1
        yield card
        cards ^= 1 << card


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & _FIRST_TWINS) * 3


def with_room(face_up: int, built: int) -> int:
    """The twins of which more are face up than are covered by cards `built` on them."""
    # The two bits of each pair of twins hold a count from 0 to 2.
    places = face_up - (face_up >> 1 & _FIRST_TWINS)
    taken = built - (built >> 1 & _FIRST_TWINS)
    return with_twins(places - (taken << 4))


def leading_to(goals: int, stock: int) -> int:
    """The cards of the stock that start an unbroken run of their suit up to one of `goals`."""
    found = 0
    while goals := _other_colour(goals >> 4) & stock:
        found |= goals
    return found


def needed(stuck: int, covered: int, stock: int, loose: int) -> int:
    """The cards that are worth adding to the tableau, from the stock or the foundations.

    They would take a `stuck` card, or what lies on a `covered` one, or another needed card; or
    they lie over a needed card on its foundation. `loose` cards may leave their foundations.
    """
    found = more = with_twins(stuck << 4 | covered)
    while more := (with_twins(more & (stock | loose)) | _other_colour(more & loose)) << 4 & ~found:
        found |= more
    return found


def is_deadlocked(face_up: int, unmoved: int, stock: int, under: list[int]) -> bool:
    """Whether some card stays buried even if every card can be used any number of times."""
    home, before = ALL & ~(face_up | unmoved | stock), None
    while before != (face_up, home):
        before = face_up, home
        fits = with_twins(face_up) >> 4 | KINGS
        home |= (_other_colour(home) << 4 | _ACES) & (face_up | stock)
        face_up |= fits & (stock | home)
        for card in members(unmoved & face_up & (fits | home)):
            face_up |= under[card]
    return home != ALL


def _other_colour(cards: int) -> int:
    """One rank up or down from these lie the neighbours of `cards` in their own suits."""
    return (cards & _FIRST_PAIRS) << 2 | cards >> 2 & _FIRST_PAIRS


def _foundations(in_play: int) -> tuple[int, int, int, int]:
    heights = {suit: KING - (in_play & _UP_TO[suit][KING]).bit_count() for suit in SUITS}
    black, red = min(heights["C"], heights["S"]), min(heights["D"], heights["H"])
    wanted = tops = safe = 0
    for suit, height in heights.items():
        up_to = _UP_TO[suit]
        wanted |= up_to[min(height + 1, KING)] ^ up_to[height]
        tops |= up_to[height] ^ up_to[max(height - 1, 0)]
        own, other = (red, black) if suit in RED_SUITS else (black, red)
        safe |= up_to[min(other + 2, own + 3, KING)]
    return wanted, wanted & safe, tops, ALL & ~in_play & ~safe


FOUNDATIONS = Memo(_foundations)
"""By the cards not home: the cards wanted next, the safe ones of those, the foundations' top
cards, and the loose cards, which are home but not safe.

A card is safe when the cards that could lie on it can go home, and so can those that could lie
on them.
"""
