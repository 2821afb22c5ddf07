"""A deal is a variant and a deck."""

from collections import Counter
from dataclasses import dataclass

from .cards import Card, read_face, split_words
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
        deck: str | None = None,
        code: str | None = None,
    ) -> "Deal":
        """The deal with this number, deck or code. Given several, they must agree.

        A code may also stand in the number's place.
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
            given.append(("deck", cls(game, _read_deck(game, deck))))
        if not given:
            raise BadInput("Give a deal number or a deck, or a deck's code.")
        (first, deal), *others = given
        for kind, other in others:
            if other.faces != deal.faces:
                name = f"deal {deal.number}" if deal.number else "the deal of that code"
                raise BadInput(f"That {kind} is not {name}. Give the {first} or the {kind} alone.")
        return deal

    @property
    def code(self) -> str:
        """The deck as short text, for links and command lines."""
        return write_code(self.faces)

    @property
    def deck(self) -> str:
        return " ".join(self.faces)

    def opening(self) -> Position:
        cards = tuple(Card.of(face, place) for place, face in enumerate(self.faces))
        return self.variant.rules.lay_out(cards)


def _numbered(variant: Variant, number: object) -> Deal:
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise BadInput(
            f"A deal number is a whole number from 1 to {LAST_DEAL:,}, not {quote(number)}."
        )
    return Deal(variant, tuple(shuffle(variant.pack, number)), number)


def _read_deck(variant: Variant, deck: str) -> tuple[str, ...]:
    if not isinstance(deck, str):
        raise BadInput('A deck is text, such as "JD 2D 9H …".')
    faces = tuple(map(read_face, split_words(deck)))
    given, wanted = Counter(faces), Counter(variant.pack)
    faults = [
        f"{fault} {_some(cards)}"
        for fault, cards in (("has an extra", given - wanted), ("is missing", wanted - given))
        if cards
    ]
    if faults:
        raise BadInput(f"That deck for {variant.id} {' and '.join(faults)}.")
    return faces


def _some(cards: Counter[str], most: int = 6) -> str:
    names = list(cards)
    rest = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest
