"""The rules of Sevenfold's games, with a solver and a fair player, for any Python 3.11 or later.

The names below are the public interface. The modules behind them may change.
"""

from .boards import BOARD_FORMATS
from .deal import Deal
from .errors import BadInput, IllegalMove
from .game import Game, verify
from .games import VARIANTS
from .library import (
    Hint,
    SolveResult,
    WinnableDeal,
    fair_move,
    fair_play,
    hint,
    solve,
    winnable_deal,
)

__all__ = [
    "BOARD_FORMATS",
    "VARIANTS",
    "BadInput",
    "Deal",
    "Game",
    "Hint",
    "IllegalMove",
    "SolveResult",
    "WinnableDeal",
    "fair_move",
    "fair_play",
    "hint",
    "solve",
    "verify",
    "winnable_deal",
]
