"""Players that know only what a person has seen, and never take a move back.

`play` and `options` are generators that yield every few milliseconds, like the solver's searches.
"""

from .fair import Option, options, play
from .sight import seen_cards

__all__ = ["Option", "options", "play", "seen_cards"]
