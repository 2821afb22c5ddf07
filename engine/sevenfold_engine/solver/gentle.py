"""Deals that come with a win."""

from collections.abc import Generator
from typing import Literal, NamedTuple

from ..deal import Deal
from ..games import Variant
from ..moves import Line
from ..shuffle import LAST_DEAL
from .solve import hint_budget, search

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")


class GentleDeal(NamedTuple):
    deal: Deal
    line: Line


def find_gentle(
    variant: Variant, level: Level | None, seed: int
) -> Generator[int, None, GentleDeal]:
    while True:
        seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
        deal = Deal.of(variant.id, (seed >> 32) % LAST_DEAL + 1)
        answer = yield from search(variant, deal.opening(), hint_budget(variant) // 2)
        if answer.line:
            return GentleDeal(deal, answer.line)
