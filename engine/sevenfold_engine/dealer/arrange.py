"""Arranges a deck by dealing it as the game is played."""

from bisect import bisect
from collections.abc import Generator
from itertools import accumulate
from math import exp

from ..cards import Card
from ..chance import Random, shuffled
from ..deal import Deal
from ..moves import Line
from ..player.casual import Skill, play_casually
from ..player.sight import seen_cards, sights
from ..player.strategies import strategy_for
from ..position import Position


def arrange(
    shuffle: Deal, bias: float, skill: Skill, random: Random
) -> Generator[int, None, tuple[Deal, Line] | None]:
    """A deal with the shuffle's face-up cards, and a win. None if the casual player lost.

    Each other card is drawn when it turns up, with the weight `exp(bias * welcome)`.
    """
    rules, opening = shuffle.variant.rules, shuffle.opening()
    strategy, seen = strategy_for(rules), seen_cards([opening])
    faces = {place: shuffle.faces[place] for place in seen}
    left = [face for place, face in enumerate(shuffle.faces) if place not in seen]

    def draw(sight: Position, pile: str, blank: Card) -> Card:
        weights = {face: exp(bias * score) for face, score in strategy.welcome(sight, pile).items()}
        totals = list(accumulate([weights.get(face, 1) for face in left]))
        faces[blank.id] = left.pop(bisect(totals, random() * totals[-1], hi=len(left) - 1))
        return Card.of(faces[blank.id], blank.id)

    flawless = skill._replace(overlooks=0)
    table = yield from play_casually(rules, sights([opening])[0], draw, flawless, random)
    if not table.won:
        return None
    unused = iter(shuffled(left, random))
    deck = tuple(faces.get(place) or next(unused) for place in range(len(shuffle.faces)))
    return Deal(shuffle.variant, deck), tuple(table.line)
