"""`find_gentle`, under the name that programs know it by. The dealer does the work."""

from collections.abc import Generator

from ..chance import seeded
from ..dealer import LEVELS, GentleDeal, Level, find_numbered_deal
from ..games import Variant

__all__ = ["LEVELS", "GentleDeal", "Level", "find_gentle"]


def find_gentle(
    variant: Variant, level: Level | None, seed: int
) -> Generator[int, None, GentleDeal]:
    """A numbered deal that a hint can win. A level only picks among plain shuffles."""
    # Each level draws its own numbers, so that one seed does not try the same deals thrice.
    random = seeded(4 * seed + (LEVELS.index(level) if level else 3))
    return find_numbered_deal(variant, level, random)
