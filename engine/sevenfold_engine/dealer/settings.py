"""How each variant's levels are made. `python -m bench.levels` checks them."""

from typing import Literal, NamedTuple

from ..games import Variant
from ..player.casual import Skill

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")


class Recipe(NamedTuple):
    """A deal is kept if the casual player wins from `least` to `most` of `games` on it."""

    least: int
    most: int
    games: int
    bias: float = 0
    """How strongly welcome cards are favoured when a deck is arranged. 0 is a plain shuffle."""
    openings: int = 1
    """Each shuffle that is tried is the most promising of this many; for Hard, the least."""


FORGIVING = Recipe(least=27, most=30, games=30)


class Settings(NamedTuple):
    easy: Recipe = Recipe(least=5, most=5, games=5)
    medium: Recipe = Recipe(least=2, most=3, games=5)
    hard: Recipe = Recipe(least=0, most=0, games=2)
    players: tuple[Skill, ...] = (Skill(),)
    """They take turns at a recipe's games. The first also arranges."""

    def recipe(self, level: Level) -> Recipe:
        return {"easy": self.easy, "medium": self.medium, "hard": self.hard}[level]


# A deck that suits one style of play can trap another, so most variants are tried on several.
_GREEDY = Skill(nodes=1, error=40, overlooks=0.1, last_try=40)
_CAREFUL = Skill(nodes=5, error=50, overlooks=0.03, last_try=40)
_CARELESS = Skill(nodes=3, error=80, overlooks=0.1, last_try=40)
_PANEL = _GREEDY, _CAREFUL, _CARELESS
_QUICK_PANEL = Skill(1, 40, 0.1, 20), Skill(8, 30, 0.03, 20), Skill(2, 40, 0.05, 20)
_STEADY = Skill(overlooks=0.2), Skill(nodes=6, error=40, overlooks=0.05)
_ERRATIC = Skill(overlooks=0.1), Skill(nodes=1, error=200, overlooks=0), Skill(6, 200, 0)
_CHAINING = Skill(nodes=1, error=100, overlooks=0), Skill(12, 30, 0.05), Skill(2, 100, 0.03)


def _always(games: int, bias: float = 0, openings: int = 1) -> Recipe:
    return Recipe(games, games, games, bias, openings)


def _never(games: int, openings: int = 1) -> Recipe:
    return Recipe(0, 0, games, openings=openings)


_SETTINGS = {
    "spiderette": Settings(_always(14, bias=2.2), Recipe(3, 4, 5, bias=1.2), _never(1), _PANEL),
    "spiderette-1": Settings(_always(6), Recipe(1, 2, 7), _never(4), _PANEL),
    "spiderette-2": Settings(_always(9, bias=1.3), Recipe(2, 3, 5, bias=0.5), _never(2), _PANEL),
    "spider-1": Settings(_always(4), Recipe(0, 1, 5), _never(6)),
    "spider-2": Settings(_always(4, bias=1.6), Recipe(0, 1, 2, bias=0.4), _never(1), _PANEL),
    "spider-4": Settings(_always(6, bias=3.3), Recipe(1, 2, 2, bias=1.8), _never(1), _QUICK_PANEL),
    "spidike": Settings(_always(7, bias=1), Recipe(1, 3, 5, bias=0.5), _never(2), _PANEL),
    "klondike-1": Settings(_always(24, bias=2.5), Recipe(2, 4, 6), _never(3), _ERRATIC),
    "klondike-3": Settings(_always(12, bias=1), Recipe(2, 4, 6), _never(2), _STEADY),
    "freecell": Settings(_always(16, openings=60), Recipe(2, 3, 5), _never(3, openings=4)),
    "pyramid": Settings(_always(5), Recipe(1, 2, 7), _never(4)),
    "tripeaks": Settings(_always(4), Recipe(1, 2, 6), _never(4)),
    "golf": Settings(
        _always(7, bias=2, openings=60), Recipe(1, 2, 3, bias=0.7), _never(2), _CHAINING
    ),
}
"""A variant that is not here gets the defaults, which only pick among plain shuffles."""


def settings_for(variant: Variant) -> Settings:
    return _SETTINGS.get(variant.id, Settings())
