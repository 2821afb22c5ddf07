"""Signs of a stacked deck that a regular would notice. No deck is kept that shows one."""

from collections import Counter
from itertools import pairwise

from ..cards import ACE, KING, Card, Pile
from ..games import Variant
from ..games.rules import Rules
from ..moves import STOCK
from ..player.sight import TurnUp
from ..position import Position
from .faces import in_suit, of_rank, of_suit

_TURNED_BEFORE_STOCK = 0.5
"""The most of the face-down cards. In a shuffle it is about a fifth."""
_OVER_A_SUITS_SHARE = 0.35
"""So a row of seven has at most four cards of one suit in four, or five of one in two."""
_BAND, _IN_A_BAND = 5, 0.7
"""So at most five cards of a row of seven, or seven of ten, lie within five ranks."""
_STACKED = 0.25
"""The most of the face-down cards that lie under a neighbour in their suit. No two are in a row."""


class LooksStacked(Exception):
    """Ends a game at once, to save playing out a deck that will not be kept."""


def watching_turn_ups(rules: Rules, opening: Position, turn_up: TurnUp) -> TurnUp:
    """The same, but it raises if a stock that deals rows would hardly be needed."""
    if not rules.deals_left(opening):
        return turn_up
    stock, face_down = len(opening.piles[STOCK]), sum(opening.hidden.values())

    def watched(sight: Position, pile: str, blank: Card) -> Card:
        turned = face_down - sum(sight.hidden.values())
        if len(sight.piles[STOCK]) == stock and turned > _TURNED_BEFORE_STOCK * face_down:
            raise LooksStacked
        return turn_up(sight, pile, blank)

    return watched


def crowding_row(variant: Variant, row: Pile) -> set[Card]:
    """The faces of any suit, or band of ranks, of which a row being dealt can take no more."""
    width, barred = len(variant.rules.board), set[Card]()
    for suit, count in Counter(card.suit for card in row).items():
        if count + 1 > width * (1 / len(set(variant.suits)) + _OVER_A_SUITS_SHARE):
            barred |= of_suit(suit)
    if len(row) >= (most := round(width * _IN_A_BAND)):
        for band in (range(low, low + _BAND) for low in range(ACE, KING - _BAND + 2)):
            if sum(card.rank in band for card in row) >= most:
                barred.update(*map(of_rank, band))
    return barred


def watched_covers(rules: Rules, opening: Position) -> dict[int, int]:
    """For each face-down card, the place of the card on it, where the stock deals rows."""
    return {
        under.id: over.id
        for pile in (rules.board if rules.deals_left(opening) else ())
        for under, over in pairwise(opening.piles[pile][: opening.face_down(pile) + 1])
    }


def stacking(place: int, covers: dict[int, int], placed: dict[int, Card]) -> set[Card]:
    """The faces that would lie under a neighbour in their own suit once too often.

    Such a card plays onto the one that has just left it, whoever is playing. No help is as sure,
    and none is as easy to see.
    """
    if place not in covers:
        return set()
    stacked = [
        under
        for under, over in covers.items()
        if under in placed and placed[under] in in_suit([placed[over]], -1, +1)
    ]
    is_too_often = covers[place] in stacked or len(stacked) + 1 > _STACKED * len(covers)
    return in_suit([placed[covers[place]]], -1, +1) if is_too_often else set()
