"""A deal is a variant and a deck."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from .cards import Card
from .codes import looks_like_code, read_code, write_code
from .errors import BadInput, quote
from .games import Variant, find_variant
from .position import Position
from .shuffle import LAST_DEAL, shuffle


@dataclass(frozen=True)
class Deal:
    """Make one with `Deal.of`, which checks its input."""

    variant: Variant
    faces: tuple[str, ...]
    number: int | None = None

    @classmethod
    def of(
        cls,
        variant: str,
        number: int | str | None = None,
        deck: str | Mapping[str, object] | None = None,
        code: str | None = None,
    ) -> "Deal":
        """The deal with this number, deck or code. Given several, they must agree.

        A code may also stand in the number's place, and a board in the deck's.
        """
        game = find_variant(variant)
        given: list[tuple[str, Deal]] = []
        if isinstance(number, str) and looks_like_code(number):
            given.append(("code", cls(game, read_code(game.pack, number))))
        elif number is not None:
            given.append(("number", _numbered(game, number)))
        if code is not None:
            if not isinstance(code, str):
                raise BadInput("A code is text, which begins with the letter d.")
            given.append(("code", cls(game, read_code(game.pack, code))))
        if deck is not None:
            given.append(("deck", cls(game, game.rules.read_board(game.pack, deck))))
        if not given:
            raise BadInput("Give a deal number or a deck, or a deck's code.")
        (first, deal), *others = given
        for kind, other in others:
            if other.faces != deal.faces:
                name = f"deal {deal.number}" if deal.number else "the deal of that code"
                raise BadInput(f"That {kind} is not {name}. Give the {first} or the {kind} alone.")
        return deal

    def __str__(self) -> str:
        return f"{self.variant.name}, " + (
            f"deal {self.number}" if self.number else f"code {self.code}"
        )

    @property
    def code(self) -> str:
        """The deck as short text, for links and command lines."""
        return write_code(self.faces)

    @property
    def deck(self) -> str:
        return " ".join(self.faces)

    def board(self, format: str = "pysol") -> str:
        """The opening as another program writes it, in one of `BOARD_FORMATS`."""
        return self.variant.rules.write_board(self.faces, format)

    def opening(self) -> Position:
        cards = tuple(Card.of(face, place) for place, face in enumerate(self.faces))
        return self.variant.rules.lay_out(cards)


def read_number(text: str) -> int | str:
    """A deal number as people write it, such as #11,982. Any other text stays as it is."""
    digits = re.fullmatch(r"#?([0-9]{1,20}|[0-9]{1,3}(?:[, ][0-9]{3}){1,3})", text.strip())
    return int(re.sub("[, ]", "", digits[1])) if digits else text


def _numbered(variant: Variant, number: object) -> Deal:
    if isinstance(number, str) and number.isdecimal() and len(number) < 11:
        raise BadInput(f"A deal number is a whole number, not text such as {quote(number)}.")
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise BadInput(
            f"A deal number is a whole number from 1 to {LAST_DEAL:,}, not {quote(number)}."
        )
    return Deal(variant, tuple(shuffle(variant.pack, number)), number)
