"""Arranges a deck by dealing it as the game is played."""

from bisect import bisect
from collections.abc import Generator
from itertools import accumulate
from math import exp

from ..cards import Card, Pile
from ..chance import Random, shuffled
from ..deal import Deal
from ..moves import STOCK, WASTE, Line
from ..player.casual import Skill, play_casually
from ..player.sight import seen_cards, sights
from ..position import Position
from .luck import Luck
from .telltales import LooksStacked, crowding_row, stacking, watched_covers, watching_turn_ups
from .welcome import Arrival, welcome

_RECENT = 3


def arrange(
    shuffle: Deal, luck: Luck, bias: float, skill: Skill, random: Random
) -> Generator[int, None, tuple[Deal, Line | None]]:
    """A deal with the shuffle's face-up cards, and the casual player's win if it had one.

    Each other card is drawn when it comes into view, with the weight `exp(bias * welcome)`.
    Raises `LooksStacked`.
    """
    variant, opening = shuffle.variant, shuffle.opening()
    rules, seen = variant.rules, seen_cards([opening])
    placed = {place: Card.of(shuffle.faces[place]) for place in seen}
    left = [Card.of(face) for place, face in enumerate(shuffle.faces) if place not in seen]
    stock, covers = opening.piles.get(STOCK, ()), watched_covers(rules, opening)
    drawn: list[Card] = []

    def draw(sight: Position, pile: str, blank: Card) -> Card:
        row = Pile()
        if not stock or blank.id < stock[-1].id:
            weights = luck.early if stock and len(sight.piles[STOCK]) == len(stock) else luck.late
        else:
            weights = luck.stock
            if pile != WASTE:
                row = tuple(sight.piles[p][-1] for p in rules.board[: rules.board.index(pile)])
        scores = welcome(rules, weights, Arrival(sight, pile, row, left, drawn[-_RECENT:]))
        barred = crowding_row(variant, row) | stacking(blank.id, covers, placed)
        totals = list(accumulate([0 if c in barred else exp(bias * scores[c]) for c in left]))
        if not totals[-1]:
            raise LooksStacked
        card = placed[blank.id] = left.pop(bisect(totals, random() * totals[-1], hi=len(left) - 1))
        drawn.append(card)
        return card._replace(id=blank.id)

    flawless, turn_up = skill._replace(overlooks=0), watching_turn_ups(rules, opening, draw)
    table = yield from play_casually(rules, sights([opening])[0], turn_up, flawless, random)
    unused = iter(shuffled(left, random))
    deck = tuple((placed.get(place) or next(unused)).face for place in range(len(shuffle.faces)))
    return Deal(variant, deck), tuple(table.line) if table.won else None
