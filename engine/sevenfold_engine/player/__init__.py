"""Players that know only what a person has seen, and never take a move back.

`play` and `options` are generators that yield every few milliseconds, like the solver's searches.
"""

from .fair import (
    Care,
    Option,
    checkpoints,
    forget_plans,
    line_to_news,
    next_move,
    options,
    play,
    play_out,
    worth_after,
)
from .sampling import is_clear_gain, samples
from .sight import blanked, seen_cards

__all__ = [
    "Care",
    "Option",
    "blanked",
    "checkpoints",
    "forget_plans",
    "is_clear_gain",
    "line_to_news",
    "next_move",
    "options",
    "play",
    "play_out",
    "samples",
    "seen_cards",
    "worth_after",
]
