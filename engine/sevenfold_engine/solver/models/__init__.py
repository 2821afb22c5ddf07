"""One compact model for each family of games, and the costs that steer it."""

from typing import Any

from ...games import Variant
from ...games.freecell import FreeCell
from ...games.klondike import Klondike, Spidike
from ...games.spider import Spiderette
from ...position import Position
from . import freecell, klondike, pyramid, rows
from .model import Model
from .spider import SpiderModel
from .spidike import SpidikeModel

T = {
    "spider": [rows.Costs(30, 21, 15, 15, 6, 3, 2, 2), rows.Costs(30, 21, 15, 15, 6, 3, 2, 2)],
    "spidike": [rows.Costs(15, 9, 15, 6, 2, 15, 6, 2), rows.Costs(15, 9, 15, 6, 2, 15, 6, 2)],
    "freecell": [freecell.Costs(6, 6, 4, 8, 10, 2, 2), freecell.Costs(2, 6, 4, 8, 10, 2, 8)],
    "klondike": [klondike.Costs(20, 4, 10, 10, 4, 1), klondike.Costs(10, 2, 4, 12, 4, 4)],
    "pyramid": [pyramid.Costs(8, 2, 1), pyramid.Costs(8, 0, 4)],
}


def model_of(variant: Variant, position: Position, *, brief: bool = False) -> Model[Any]:
    """A fresh model. A `brief` one is steered towards short wins rather than quick ones."""
    match rules := variant.rules:
        case Spiderette():
            return SpiderModel(rules, position, T["spider"][brief])
        case Spidike():
            return SpidikeModel(position, T["spidike"][brief])
        case Klondike():
            return klondike.KlondikeModel(rules, position, T["klondike"][brief], brief)
        case FreeCell():
            return freecell.FreeCellModel(rules, position, T["freecell"][brief])
    return pyramid.PyramidModel(position, T["pyramid"][brief])
