"""Gentle deals found at build time, so that a first visit has a table before Python is up."""

import json
from dataclasses import asdict

from sevenfold_engine import Deal, Game, bridge
from sevenfold_engine.solver import finish
from sevenfold_engine.solver.gentle import LEVELS

from . import BuildError
from .cache import cached, digest, latest
from .runtime import engine_digest

DEALS_A_LEVEL = 2


def starters(variant: str, *, quick: bool) -> bytes:
    """A variant's openings by level, as JSON."""
    kind = f"starters/{variant}"
    key = digest(engine_digest(), str(DEALS_A_LEVEL))
    found = (quick and latest(kind)) or cached(kind, key, lambda: _find(variant))
    openings = {
        level: [asdict(_opening(variant, number, solution)) for number, solution in deals]
        for level, deals in json.loads(found).items()
    }
    return json.dumps(openings, separators=(",", ":")).encode()


def _find(variant: str) -> bytes:
    found: dict[str, list[tuple[int | None, str | None]]] = {level: [] for level in LEVELS}
    for seed, level in enumerate(LEVELS * DEALS_A_LEVEL):
        opening = finish(bridge.gentle(variant, level, seed))
        found[level].append((opening.number, opening.solution))
    return json.dumps(found).encode()


def _opening(variant: str, number: int, solution: str) -> bridge.Opening:
    if not Game(Deal.of(variant, number), solution).won:
        raise BuildError(f"The solution of {variant} {number} does not win.")
    opening = bridge.deal(variant, number)
    opening.solution = solution
    return opening
