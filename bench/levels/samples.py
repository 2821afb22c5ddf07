"""Fresh deals of a level, each with the yardstick's game on it."""

from functools import cache
from random import Random
from time import process_time
from typing import NamedTuple

from sevenfold_engine import VARIANTS, Deal, Game
from sevenfold_engine.chance import seeded
from sevenfold_engine.dealer import GentleDeal, Level, find_deal
from sevenfold_engine.solver import finish

from . import yardstick

FIRST_SEED = 4 * 10**6
"""Recipes are tuned on other seeds."""
_RETUNED: dict[tuple[str, Level | None], int] = {
    ("spider-1", "medium"): 5 * 10**6,
    ("spider-1", "hard"): 5 * 10**6,
    ("spider-4", "easy"): 5 * 10**6,
    ("klondike-3", "easy"): 5 * 10**6,
    ("yukon", "easy"): 5 * 10**6,
    ("yukon", "medium"): 5 * 10**6,
    ("forty-thieves", "medium"): 6 * 10**6,
}
"""A recipe that is changed for what its seeds showed moves on to fresh ones."""


class Tried(NamedTuple):
    found: GentleDeal
    game: Game
    seconds: float
    """What it took to make the deal."""


def seeds(variant: str, level: Level | None, count: int) -> range:
    first = _RETUNED.get((variant, level), FIRST_SEED)
    return range(first, first + count)


def try_deal(variant: str, level: Level | None, seed: int) -> Tried:
    """With no level, the shuffle that the seed numbers."""
    started = process_time()
    if level:
        found = finish(find_deal(VARIANTS[variant], level, seeded(seed)))
    else:
        found = GentleDeal(Deal.of(variant, seed), ())
    seconds = process_time() - started
    return Tried(found, yardstick.play(found.deal, Random(seed)), seconds)


@cache
def sample(variant: str, level: Level | None, deals: int) -> list[Tried]:
    return [try_deal(variant, level, seed) for seed in seeds(variant, level, deals)]
