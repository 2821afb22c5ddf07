"""What a move can be for. A family's `purpose` picks one, and the app has words for each."""

from typing import Literal, get_args

Purpose = Literal[
    "wins",
    "finishes_run",
    "uncovers",
    "clears_king",
    "clears_pair",
    "clears_card",
    "goes_home",
    "frees_pile",
    "joins_suit",
    "plays_waste",
    "frees_cell",
    "deals",
    "draws",
    "recycles",
    "fills_gap",
    "prepares",
    "parks",
    "comes_back",
]

PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
"""The most welcome first."""

HEADWAY = PURPOSES[: PURPOSES.index("draws")]
"""Those that bring a win nearer. A game in which no move has one is stalled."""
