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


_SETTINGS: dict[str, Settings] = {}


def settings_for(variant: Variant) -> Settings:
    return _SETTINGS.get(variant.id, Settings())
