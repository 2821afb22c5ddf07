"""Deals that come with a win."""

from collections.abc import Generator
from typing import NamedTuple

from ..deal import Deal
from ..games import Variant
from ..moves import Line
from ..shuffle import LAST_RANDOM_DEAL
from .grading import BANDS, LEVELS, Level, level_of, rolls, toughness
from .solve import hint_budget, search

__all__ = ["LEVELS", "GentleDeal", "Level", "find_gentle"]

# A deal that resists this share of a hint's effort is slower to win than the next one is.
_PATIENCE = 3


class GentleDeal(NamedTuple):
    deal: Deal
    line: Line


def find_gentle(
    variant: Variant, level: Level | None, seed: int
) -> Generator[int, None, GentleDeal]:
    """A numbered deal of this level, or of any, that a hint can win. Yields every few ms."""
    # Each level draws its own numbers, so that one seed does not try the same deals thrice.
    dice = rolls(4 * seed + (LEVELS.index(level) if level else 3))
    if level and variant.id not in BANDS:
        # With no measured bands, a level is a rank among three deals.
        ranked = []
        for _ in LEVELS:
            found = yield from find_gentle(variant, None, next(dice))
            ranked.append(((yield from toughness(found.deal)), found))
        return sorted(ranked, key=lambda pair: pair[0])[LEVELS.index(level)][1]
    while True:
        deal = Deal.of(variant.id, next(dice) % LAST_RANDOM_DEAL + 1)
        if level and (yield from level_of(deal)) != level:
            continue
        answer = yield from search(variant, deal.opening(), hint_budget(variant) // _PATIENCE)
        if answer.line:
            return GentleDeal(deal, answer.line)
