"""Take a board's text apart, in any of its formats, without asking which game it is of."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..cards import RANKS, SUITS, split_words
from ..errors import BadInput, quote

LONGEST_BOARD = 100_000

_DIGITS = re.compile("[0-9]{30,}")
_FENCE = re.compile("```[a-z]*")  # Markdown's, which comes along from a bug report
_EMPTY_PLACE = re.compile("-+|[CDHS]-0", re.IGNORECASE)
_PLAYED_LABELS = ("foundations", "founds", "freecells", "fc", "waste")
_PLAYED_KEYS = ("foundations", "cells", "waste", "hole")


@dataclass
class Board:
    """Cards are still words as they were typed.

    `lines` are piles if `says_piles`. Otherwise only their lengths can tell piles from rows.
    `played` is whatever lies in cells, on foundations and on the waste.
    """

    lines: list[list[str]] = field(default_factory=list)
    says_piles: bool = False
    stock: list[str] | None = None
    played: list[str] = field(default_factory=list)


def parse(board: object) -> Board:
    if isinstance(board, Mapping):
        return _from_solvitaire(board)
    if not isinstance(board, str):
        raise BadInput('A deck is text, such as "JD 2D 9H …".')
    if len(board) > LONGEST_BOARD:
        raise BadInput(f"A deck or a board has {LONGEST_BOARD:,} characters at most.")
    text = _FENCE.sub("", board.replace("\ufeff", "")).strip()
    if text.startswith("{"):
        return _from_solvitaire(_load_json(text))
    if _DIGITS.fullmatch(digits := "".join(text.split())):
        return Board([[_from_digits(digits[n : n + 3]) for n in range(0, len(digits), 3)]])
    return _from_lines(text)


def _from_lines(text: str) -> Board:
    board = Board()
    for line in text.splitlines():
        label, colon, cards = line.rpartition(":")
        name, words = " ".join(split_words(label)).lower(), split_words(cards)
        if name == "talon":
            board.stock = (board.stock or []) + words
        elif name in _PLAYED_LABELS:
            board.played += [word for word in words if not _EMPTY_PLACE.fullmatch(word)]
        elif name:
            raise BadInput(
                f"{quote(label.strip() + colon)} is not a board's label. Write a pile on each"
                " line, and the stock after 'Talon:' with its first card first."
            )
        elif words or colon:
            board.lines.append(words)
            board.says_piles |= bool(colon)
    return board


def _from_digits(card: str) -> str:
    """Klondike-Solver writes the Queen of hearts as 123, and a card that is not known as 000."""
    if card == "000":
        return "??"
    if not re.fullmatch("(0[1-9]|1[0-3])[1-4]", card):
        raise BadInput(
            f"{quote(card)} is not a card. In digits, a card is a rank from 01 to 13"
            " and a suit from 1 to 4."
        )
    return RANKS[int(card[:2]) - 1] + SUITS[int(card[2]) - 1]


def _load_json(text: str) -> Mapping[str, object]:
    try:
        board: Mapping[str, object] = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"That board is not whole JSON: see line {error.lineno}, column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        raise BadInput("That JSON is nested too deeply, or has too long a number.") from None
    return board


def _from_solvitaire(board: Mapping[str, object]) -> Board:
    piles, stock = board.get("tableau piles"), board.get("stock")
    if not isinstance(piles, list) or not all(isinstance(pile, list) for pile in piles):
        raise BadInput('A board in JSON has "tableau piles": a list of cards for each pile.')
    return Board(
        lines=[list(_json_cards(pile)) for pile in piles],
        says_piles=True,
        stock=list(_json_cards(stock))[::-1],
        played=[card for key in _PLAYED_KEYS for card in _json_cards(board.get(key))],
    )


def _json_cards(value: object) -> Iterator[str]:
    for card in value if isinstance(value, list) else [value]:
        if card and not isinstance(card, str):
            raise BadInput(f'{quote(card)} is not a card. In JSON, a card is text, such as "10H".')
        yield from split_words(str(card or ""))
