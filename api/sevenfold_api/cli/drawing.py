"""A board, in text."""

import re
from collections import defaultdict

import typer

from sevenfold_engine import Game
from sevenfold_engine.cards import RED_SUITS
from sevenfold_engine.view import CardView, PileView, look

_ON_THE_BOARD = ("tableau", "place")


def draw(game: Game) -> str:
    """Piles have the names that logs use. Each card is four characters from the next."""
    piles = look(game).piles
    aside = "  ".join(_summary(pile) for pile in piles if pile.kind not in _ON_THE_BOARD)
    rows: defaultdict[int, list[tuple[int, str]]] = defaultdict(list)
    for pile in piles:
        if pile.kind in _ON_THE_BOARD:
            for depth, text in enumerate([typer.style(pile.id, dim=True), *map(_card, pile.cards)]):
                rows[2 * pile.row + depth].append((round(4 * pile.column), text))
    return "\n".join([aside, "", *(_row(rows[number]) for number in sorted(rows))])


def _summary(pile: PileView) -> str:
    if pile.kind == "stock":
        return f"stock {len(pile.cards)}"
    return f"{typer.style(pile.id, dim=True)} {_card(pile.cards[-1]) if pile.cards else '--'}"


def _card(card: CardView) -> str:
    if card.face is None:
        return "##"
    return typer.style(card.face, fg="red" if card.face[1] in RED_SUITS else None, bold=True)


def _row(cells: list[tuple[int, str]]) -> str:
    line, width = "", 0
    for column, text in sorted(cells):
        line += " " * (column - width) + text
        width = column + len(_unstyled(text))
    return line


def _unstyled(text: str) -> str:
    return re.sub(r"\x1b\[[0-9;]*m", "", text)
