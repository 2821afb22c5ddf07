"""Where every card lies."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from .cards import Pile
from .moves import STOCK, WASTE


class Position(NamedTuple):
    """Never changed in place: a move makes a new one, which shares the untouched piles.

    Piles have the names that logs use, and `s` is the stock. The last card of a pile is its top.
    `hidden` counts the face-down cards at the bottom of each pile that the rules list there.
    Code that serves every game asks `face_down` instead.
    """

    piles: Mapping[str, Pile]
    hidden: Mapping[str, int]
    recycles: int = 0

    def key(self) -> Hashable:
        """Equal for equal positions of one deal."""
        return (*self.piles.values(), *self.hidden.values(), self.recycles)

    def face_key(self) -> str:
        """The same, and equal too if cards of one face have changed places.

        It is text because text keeps its hash, and the coach looks each key up many times.
        """
        faces = "/".join(map(_faces, self.piles.values()))
        return f"{faces}{[*self.hidden.values()]}{self.recycles}"

    def face_down(self, pile: str) -> int:
        return len(self.piles[STOCK]) if pile == STOCK else self.hidden.get(pile, 0)

    def with_piles(self, changed: Mapping[str, Pile]) -> "Position":
        """The position with some piles replaced, and any card that this uncovers turned up."""
        hidden = self.hidden
        for name, pile in changed.items():
            if 0 < len(pile) <= hidden.get(name, 0):
                hidden = {**hidden, name: len(pile) - 1}
        return Position({**self.piles, **changed}, hidden, self.recycles)

    def draw(self, count: int) -> "Position":
        """Turn cards from the stock onto the waste, one at a time."""
        stock = self.piles[STOCK]
        drawn = stock[-count:][::-1]
        return self.with_piles({STOCK: stock[:-count], WASTE: self.piles[WASTE] + drawn})

    def turn_waste_over(self) -> "Position":
        return self.with_piles({STOCK: self.piles[WASTE][::-1], WASTE: ()})


@lru_cache(maxsize=1024)
def _faces(pile: Pile) -> str:
    return "".join([card.face for card in pile])


forget_faces = _faces.cache_clear
