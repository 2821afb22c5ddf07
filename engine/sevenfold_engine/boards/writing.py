"""From a deck to a board, in each format that can be read."""

import json
from collections.abc import Callable, Iterable, Sequence

from ..cards import RANKS, SUITS
from ..errors import BadInput, quote
from .layout import Layout, Places

Deck = Sequence[str]


def _line(deck: Deck, places: Places, *label: str) -> str:
    return " ".join([*label, *(deck[place] for place in places)])


def _off_the_board(layout: Layout, deck: Deck) -> list[str]:
    labelled = (("Talon:", layout.stock), ("Waste:", layout.waste))
    return [_line(deck, places, label) for label, places in labelled if places]


def _rows(layout: Layout, deck: Deck) -> Iterable[str]:
    return (_line(deck, row) for row in (*layout.rows, layout.waste + layout.stock) if row)


def _columns(layout: Layout, deck: Deck, *label: str) -> Iterable[str]:
    return [*_off_the_board(layout, deck), *(_line(deck, pile, *label) for pile in layout.piles)]


def _columns_with_colons(layout: Layout, deck: Deck) -> Iterable[str]:
    return _columns(layout, deck, ":")


def _columns_with_header(layout: Layout, deck: Deck) -> Iterable[str]:
    yield "Foundations: H-0 C-0 D-0 S-0"
    if layout.cells:
        yield "Freecells:" + " -" * layout.cells
    yield from _columns_with_colons(layout, deck)


def _pysol(layout: Layout, deck: Deck) -> Iterable[str]:
    marked = [f"<{face}>" if place in layout.face_down else face for place, face in enumerate(deck)]
    return _columns(layout, marked)


def _solvitaire(layout: Layout, deck: Deck) -> Iterable[str]:
    def cards(places: Places) -> list[str]:
        return [deck[place].replace("T", "10") for place in places]

    piles = {
        "tableau piles": [cards(pile) for pile in layout.piles],
        "stock": cards(layout.stock[::-1]),
        "waste": cards(layout.waste),
    }
    yield json.dumps({name: pile for name, pile in piles.items() if pile}, indent=1)


def _digits(layout: Layout, deck: Deck) -> Iterable[str]:
    yield "".join(f"{RANKS.index(face[0]) + 1:02}{SUITS.index(face[1]) + 1}" for face in deck)


_WRITERS: dict[str, Callable[[Layout, Deck], Iterable[str]]] = {
    "rows": _rows,
    "columns": _columns,
    "columns-with-colons": _columns_with_colons,
    "columns-with-header": _columns_with_header,
    "pysol": _pysol,
    "solvitaire": _solvitaire,
    "digits": _digits,
}
BOARD_FORMATS = tuple(_WRITERS)


def write_board(layout: Layout, deck: Deck, format: str) -> str:
    if format not in BOARD_FORMATS:
        raise BadInput(f"Unknown format {quote(format)}. Choose from {', '.join(BOARD_FORMATS)}.")
    return "\n".join(_WRITERS[format](layout, deck))
