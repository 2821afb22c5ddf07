"""The registry of variants. An id's rules and deals never change: other rules get a new id."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from ..cards import RANKS, SUITS
from ..errors import BadInput, quote
from .freecell import FreeCell
from .golf import Golf
from .klondike import Klondike, Spidike
from .pyramid import Pyramid
from .rules import Rules
from .spider import Spider, Spiderette
from .tripeaks import TriPeaks


@dataclass(frozen=True)
class Variant:
    """`option` tells the variants of one `game` apart. `suits` stand in for C, D, H and S.

    The `usual` variant goes by the game's name alone.
    """

    id: str
    game: str
    rules: Rules = field(repr=False, compare=False)
    option: str = ""
    suits: str = SUITS
    decks: int = 1
    usual: bool = False

    @property
    def name(self) -> str:
        return f"{self.game}, {self.option}" if self.option and not self.usual else self.game

    @property
    def summary(self) -> str:
        return self.rules.summary

    @property
    def pack(self) -> tuple[str, ...]:
        """The cards before they are shuffled."""
        return tuple(rank + suit for rank in RANKS for suit in self.suits) * self.decks


_SHORT_DEALING = Spiderette(deals_when_short=True)

VARIANTS: Mapping[str, Variant] = MappingProxyType(
    {
        variant.id: variant
        for variant in (
            Variant("spiderette", "Spiderette", Spiderette(), "four suits", usual=True),
            Variant("pyramid", "Pyramid", Pyramid()),
            Variant("spider-1", "Spider", Spider(), "one suit", suits="SSSS", decks=2),
            Variant("spider-2", "Spider", Spider(), "two suits", suits="SHHS", decks=2),
            Variant("spider-4", "Spider", Spider(), "four suits", decks=2),
            Variant("spidike", "Spidike", Spidike()),
            Variant("klondike-1", "Klondike", Klondike(draw=1), "draw one"),
            Variant("klondike-3", "Klondike", Klondike(draw=3), "draw three"),
            Variant("freecell", "FreeCell", FreeCell()),
            Variant("spiderette-1", "Spiderette", _SHORT_DEALING, "one suit", suits="SSSS"),
            Variant("spiderette-2", "Spiderette", _SHORT_DEALING, "two suits", suits="SHHS"),
            Variant("tripeaks", "TriPeaks", TriPeaks()),
            Variant("golf", "Golf", Golf()),
        )
    }
)


def find_variant(name: object) -> Variant:
    variant = VARIANTS.get(name.strip().lower()) if isinstance(name, str) else None
    if variant is None:
        raise BadInput(f"Unknown variant {quote(name)}. Choose from {', '.join(VARIANTS)}.")
    return variant
