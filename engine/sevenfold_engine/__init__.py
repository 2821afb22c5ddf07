"""The rules of Sevenfold's games, for any Python 3.11 or later.

The names below are the public interface. The modules behind them may change.
"""

from .deal import Deal
from .errors import BadInput, IllegalMove
from .game import Game, verify
from .games import VARIANTS

__all__ = ["VARIANTS", "BadInput", "Deal", "Game", "IllegalMove", "verify"]
