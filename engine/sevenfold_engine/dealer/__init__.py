"""Makes deals that a person can win, each with its solution. See docs/levels.md."""

from .find import GentleDeal, find_deal, find_forgiving_deal, find_numbered_deal
from .settings import LEVELS, Level

__all__ = [
    "LEVELS",
    "GentleDeal",
    "Level",
    "find_deal",
    "find_forgiving_deal",
    "find_numbered_deal",
]
