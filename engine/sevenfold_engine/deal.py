"""A deal is a variant and a deck."""

from collections import Counter
from dataclasses import dataclass

from .cards import Card, read_face, split_words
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
    def of(cls, variant: str, number: int | None = None, deck: str | None = None) -> "Deal":
        """The deal with this number or this deck. Given both, they must agree."""
        game = find_variant(variant)
        if number is None:
            if deck is None:
                raise BadInput("Give a deal number or a deck.")
            return cls(game, _read_deck(game, deck))
        if type(number) is not int or not 1 <= number <= LAST_DEAL:
            raise BadInput(
                f"A deal number is a whole number from 1 to {LAST_DEAL:,}, not {quote(number)}."
            )
        faces = tuple(shuffle(game.pack, number))
        if deck is not None and _read_deck(game, deck) != faces:
            raise BadInput(f"That deck is not deal {number}. Give the number or the deck alone.")
        return cls(game, faces, number)

    @property
    def deck(self) -> str:
        return " ".join(self.faces)

    def opening(self) -> Position:
        cards = tuple(Card.of(face, place) for place, face in enumerate(self.faces))
        return self.variant.rules.lay_out(cards)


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
