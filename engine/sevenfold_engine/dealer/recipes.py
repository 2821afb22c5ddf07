"""How each variant's levels are made. `python -m bench.levels` checks them."""

from typing import Literal, NamedTuple

from ..games import Variant
from ..player.casual import Skill
from .luck import BAD, CHAINS, LONG_ROWS, LONG_STOCK, PLAIN, ROWS, TANGLES, USEFUL, Luck

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")

Players = tuple[Skill, ...]


class Recipe(NamedTuple):
    """A deck is kept if the casual players win from `least` to `most` of `games` on it.

    If they win none, the fair player must win it.
    """

    least: int
    most: int
    games: int
    luck: Luck | None = None
    """The cards that are favoured when the deck is arranged. None leaves a true shuffle."""
    bias: float = 1
    """How strongly they are."""
    openings: int = 1
    """Each shuffle that is tried is the most promising of this many; for Hard, the least."""
    headway: int = 0
    """Cards that the first game must turn up or send home. It drops hopeless decks cheaply."""
    players: Players = ()
    """They take turns at the games. The first also arranges. By default, the variant's."""
    aim: float | None = None
    """If set, the bias moves until the arranger wins this share of its games."""
    patience: int = 50_000
    """The steps, each of a few milliseconds, after which the dealer gives up."""


# A deck that suits one style of play can trap another, so most variants are tried on several.
_GREEDY = Skill(nodes=1, error=40, overlooks=0.1, last_try=40)
_PATIENT = Skill(nodes=5, error=50, overlooks=0.03, last_try=40)
_DIGGING = Skill(nodes=4, error=40, overlooks=0.05, last_try=40, careful=True)
_PANEL = _DIGGING, _GREEDY, _PATIENT, _DIGGING._replace(nodes=1)
_WAYWARD = (
    Skill(1, 20, 0, 12, careful=True),
    Skill(1, 40, 0.05, 12),
    Skill(3, 250, 0, 12),
    Skill(2, 250, 0, 12, careful=True),
)
"""The first arranges by the most obvious moves, and the others stray far from them."""
_BUILDERS = _PATIENT, _GREEDY
_STEADY = Skill(4, 40, 0.03), Skill(2, 80, 0.05), Skill(1, 200, 0)
_WATCHFUL = Skill(8, 20, 0, 40), Skill(3, 150, 0, 40), Skill(15, 30, 0, 40)
_UNTYING = (
    _WATCHFUL[0],
    Skill(1, 20, 0, 10),
    Skill(1, 200, 0, 10),
    Skill(1, 20, 0, 10, careful=True),
    Skill(1, 20, 0, 1),
)
_DIGGERS = Skill(8, 20, 0, 40), *(Skill(n, 20, 0, 150, careful=True) for n in (4, 16, 8))
_CHAINING = Skill(1, 300, 0), Skill(12, 100, 0), Skill(4, 200, 0)
_ALONE = (Skill(),)


def _always(games: int, luck: Luck | None = None, bias: float = 1, openings: int = 1) -> Recipe:
    return Recipe(games, games, games, luck, bias, openings)


def _rows(least: int, most: int, games: int, bias: float, luck: Luck = ROWS) -> Recipe:
    return Recipe(least, most, games, luck, bias, players=_WAYWARD)


def _never(games: int, headway: int = 0, openings: int = 1) -> Recipe:
    return Recipe(0, 0, games, headway=headway, openings=openings)


def _levels(players: Players, *recipes: Recipe) -> dict[Level, Recipe]:
    return {
        level: recipe._replace(players=recipe.players or players)
        for level, recipe in zip(LEVELS, recipes, strict=True)
    }


# fmt: off
_TUNED = {name: _levels(players, easy, medium, hard) for name, players, easy, medium, hard in (
    ("spiderette", _PANEL, _rows(17, 17, 17, 1.4), _rows(2, 3, 4, 0.5), _never(2, 8)),
    ("spiderette-1", _PANEL, _always(8), Recipe(2, 3, 8), _never(6)),
    ("spiderette-2", _PANEL, _rows(14, 14, 14, 0.75), _rows(2, 3, 4, 0.15), _never(3)),
    ("spider-1", _PANEL, _always(4), Recipe(1, 1, 6), Recipe(0, 0, 5, BAD, 0.85)),
    ("spider-2", _PANEL, _rows(4, 4, 4, 0.55), _rows(1, 2, 4, 0.13), _never(2)),
    ("spider-4", (_GREEDY,), _rows(6, 6, 6, 1, LONG_ROWS), _rows(1, 2, 4, 0.55, LONG_ROWS),
     _never(1, 18)),
    ("spidike", _PANEL, _rows(16, 16, 16, 0.7), _rows(2, 3, 4, 0.18), _never(3, 13)),
    ("scorpion", _UNTYING, _always(12, TANGLES), Recipe(0, 2, 7, TANGLES, 0.7),
     Recipe(0, 0, 8, players=_DIGGERS)),
    ("klondike-1", _STEADY, _always(14, PLAIN, 0.7), Recipe(2, 4, 6), _never(4)),
    ("klondike-3", _STEADY, _always(18, PLAIN, 1.5), Recipe(2, 4, 6), _never(3)),
    ("klondike-vegas-1", _STEADY, _always(16, PLAIN, 1.5), Recipe(1, 2, 5, PLAIN, 0.55),
     _never(3, 22)),
    ("klondike-vegas-3", _STEADY, _always(14, PLAIN, 1.3), Recipe(1, 2, 5, PLAIN, 0.4),
     _never(5, 13)),
    ("yukon", _DIGGERS, Recipe(10, 10, 10, players=(*_WATCHFUL, _UNTYING[1], _DIGGERS[2])),
     Recipe(0, 1, 5, players=(_DIGGERS[2], _UNTYING[1], _WATCHFUL[1], _DIGGERS[1])), _never(8)),
    ("freecell", _ALONE, _always(16, openings=60), Recipe(2, 3, 5), _never(3, openings=4)),
    ("forty-thieves", _BUILDERS, _always(3, LONG_STOCK), Recipe(0, 1, 2, headway=37),
     _never(2, 30)),
    ("pyramid", _ALONE, _always(5), Recipe(1, 2, 7), _never(4)),
    ("tripeaks", _CHAINING, _always(8), Recipe(2, 4, 7), _never(5)),
    ("golf", _CHAINING, Recipe(15, 15, 15, CHAINS, 2, 60, players=(Skill(4, 30, 0), *_CHAINING)),
     Recipe(2, 3, 4, CHAINS), _never(3)),
)}
# fmt: on

_STRONG = *_BUILDERS, _DIGGERS[2], *(Skill(60, error, 0, 150) for error in (20, 60, 120))
"""The fair player's win picks out kind decks, and only losses by strong players outweigh that."""
_UNTUNED = _levels(_BUILDERS, _always(10), Recipe(2, 3, 5), Recipe(0, 0, 6, players=_STRONG))
_AIMS = {"easy": 0.97, "medium": 0.6, "hard": 0.2}
_UNTUNED_PATIENCE = 500, 8000
"""For true shuffles, and then for arranged decks."""


def recipes_for(variant: Variant, level: Level, *, forgiving: bool = False) -> list[Recipe]:
    """The recipes to try in turn. An untuned variant has one trial, and finds its own bias."""
    if forgiving:
        return [r._replace(least=40, most=40, games=40) for r in recipes_for(variant, level)]
    if variant.id in _TUNED:
        return [_TUNED[variant.id][level]]
    recipe, (picking, arranging) = _UNTUNED[level], _UNTUNED_PATIENCE
    # Hard may need a bias below 0.
    luck = USEFUL if level == "hard" else ROWS if variant.group == "spider" else PLAIN
    return [
        recipe._replace(patience=picking),
        recipe._replace(luck=luck, bias=_AIMS[level], aim=_AIMS[level], patience=arranging),
    ]
