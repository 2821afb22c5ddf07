"""The table as text, for a terminal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from .games.rules import Spot

_ON_THE_BOARD = ("tableau", "place")
_CARD_WIDTH = 4


def draw(spots: Sequence[Spot], table: Mapping[str, Sequence[str]]) -> str:
    """Piles have the names that logs use, and `##` is a face-down card."""
    aside = [_summary(spot, table[spot.pile]) for spot in spots if spot.kind not in _ON_THE_BOARD]
    rows: defaultdict[int, str] = defaultdict(str)
    for spot in sorted(spots, key=lambda spot: spot.column):
        if spot.kind in _ON_THE_BOARD:
            for row, text in enumerate([spot.pile, *table[spot.pile]], start=2 * spot.row):
                rows[row] = rows[row].ljust(round(_CARD_WIDTH * spot.column)) + text
    lines = ["  ".join(aside), "", *(rows[row] for row in sorted(rows))]
    return "\n".join(lines).replace("??", "##")


def _summary(spot: Spot, cards: Sequence[str]) -> str:
    if spot.kind == "stock":
        return f"stock {len(cards)}"
    return f"{spot.pile} {' '.join(cards[-spot.spread :]) or '--'}"
