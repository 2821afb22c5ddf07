"""Gentle deals that come with the app, so that a table never waits for Python or for a search.

Finding them takes minutes, so they are kept in starters.jsonl, and each build replays them.
`python -m web.build.starters VARIANT …` finds a variant's afresh.
"""

import json
import secrets
import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from sevenfold_engine import VARIANTS, Deal, Game, bridge
from sevenfold_engine.dealer import LEVELS, GentleDeal, Level, find_deal
from sevenfold_engine.games import find_variant
from sevenfold_engine.moves import write_log
from sevenfold_engine.solver import finish

from . import BuildError

STORED = Path(__file__).with_suffix(".jsonl")
FEW, MANY = 4, 16
"""The app keeps as many deals ready as a level has starters, so a slow level has many."""
_SLOW_SECONDS = 0.35
"""Of CPU time for a deal, on average."""
FIRST_DEALS = next(iter(VARIANTS)), "easy"
"""A new visitor's first deal is one of these, so they are more forgiving than the rest."""


class Starter(NamedTuple):
    variant: str
    level: Level
    name: int | str
    """Its number or its code."""
    solution: str

    @classmethod
    def of(cls, level: Level, found: GentleDeal) -> "Starter":
        deal = found.deal
        return cls(deal.variant.id, level, deal.number or deal.code, write_log(found.line))


def stored() -> list[Starter]:
    return [Starter(*json.loads(line)) for line in STORED.read_text("utf-8").splitlines()]


def starters(variant: str) -> bytes:
    """A variant's openings by level, as JSON."""
    openings: dict[Level, list[object]] = {level: [] for level in LEVELS}
    for starter in stored():
        if starter.variant == variant:
            openings[starter.level].append(asdict(_opening(starter)))
    return json.dumps(openings, separators=(",", ":")).encode()


def store(found: list[Starter]) -> None:
    """They replace those of their variants."""
    renewed = {starter.variant for starter in found}
    every = [starter for starter in stored() if starter.variant not in renewed] + found
    every.sort(key=lambda starter: list(VARIANTS).index(starter.variant))
    STORED.write_text("".join(json.dumps(starter) + "\n" for starter in every), "utf-8")


def find(variant: str, level: Level) -> list[Starter]:
    random, forgiving = secrets.SystemRandom().random, (variant, level) == FIRST_DEALS
    started = time.process_time()
    searches = (
        find_deal(find_variant(variant), level, random, forgiving=forgiving) for _ in range(MANY)
    )
    found = [Starter.of(level, finish(steps)) for steps in searches]
    return found if time.process_time() - started > MANY * _SLOW_SECONDS else found[:FEW]


def _opening(starter: Starter) -> bridge.Opening:
    variant, _, name, solution = starter
    if not Game(Deal.of(variant, name), solution).won:
        raise BuildError(f"The solution of {variant} {name} does not win.")
    opening = bridge.deal(variant, name)
    opening.solution = solution
    return opening


if __name__ == "__main__":
    for name in sys.argv[1:] or VARIANTS:
        store([starter for level in LEVELS for starter in find(name, level)])
