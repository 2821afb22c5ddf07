"""Each family's strategy. A family that is not listed here plays by `General`."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ...games.freecell import FreeCell
from ...games.golf import Golf
from ...games.klondike import Klondike, Spidike
from ...games.pyramid import Pyramid
from ...games.rules import Rules
from ...games.spider import Spider, Spiderette
from ...games.tripeaks import TriPeaks
from .chain import GolfStrategy, TriPeaksStrategy
from .freecell import FreeCellStrategy
from .general import General
from .klondike import CasualKlondike, KlondikeStrategy
from .pyramid import CarefulPyramid, PyramidStrategy
from .spider import CarefulSpider, CarefulSpiderette, SpiderStrategy, SpidikeStrategy
from .strategy import Strategy

_Table = dict[type[Rules], Callable[[Any], Strategy[Any]]]

_CAREFUL: _Table = {
    Spiderette: CarefulSpiderette,
    Spider: CarefulSpider,
    Spidike: SpidikeStrategy,
    Klondike: KlondikeStrategy,
    FreeCell: FreeCellStrategy,
    Pyramid: CarefulPyramid,
    TriPeaks: TriPeaksStrategy,
    Golf: GolfStrategy,
}
_CASUAL: _Table = _CAREFUL | {
    Spiderette: SpiderStrategy,
    Spider: SpiderStrategy,
    Klondike: CasualKlondike,
    Pyramid: PyramidStrategy,
}


@cache
def strategy_for(rules: Rules, *, casual: bool = False) -> Strategy[Any]:
    return (_CASUAL if casual else _CAREFUL).get(type(rules), General)(rules)
