"""From a board to its deck. Nothing is guessed: a board with two meanings is refused."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from itertools import chain

from ..cards import read_face
from ..errors import BadInput
from .layout import Layout, Places
from .parsing import Board, parse

_UNKNOWN = re.compile(r"|.?[?*]+.?|#+|x+|--+|_+", re.IGNORECASE)
_OPENINGS_ONLY = "Only a deal's opening can be read, so give that and the moves made since."


def read_board(layout: Layout, pack: Sequence[str], text: object) -> tuple[str, ...]:
    """The order in which `pack` must be dealt to give this board."""
    board = parse(text)
    labelled = board.says_piles or board.stock is not None or bool(board.played)
    if len(board.played) > len(layout.waste):
        raise BadInput(
            "That is a position from the middle of a game: it has cards in a cell, on a foundation"
            f" or on the waste. {_OPENINGS_ONLY}"
        )
    words = [*chain(*board.lines), *board.played, *(board.stock or ())]
    faces = [_face(word) for word in words]
    faults = _faults(faces, pack)
    if not labelled and _is_dealing_order(layout, _lengths(board.lines)):
        deck = dict(enumerate(faces))
    else:
        places = _places(layout, board, faults)
        _check_face_down(layout, zip(places, words, strict=True))
        deck = dict(zip(places, faces, strict=True))
    if faults:
        raise BadInput(f"That deck {faults}.")
    return tuple(deck[place] for place in range(len(pack)))


def _is_dealing_order(layout: Layout, lengths: list[int]) -> bool:
    """Whether unlabelled lines are rows, or a plain deck that happens to have line breaks."""
    piles, rows = _lengths(layout.piles), _lengths(layout.rows)
    if lengths[: len(rows)] == rows:
        return True
    if piles in (lengths[: len(piles)], lengths[-len(piles) :]):
        return False
    # Piles that have been played on are uneven, two may be empty, and stock and waste add lines.
    could_be_piles = len(piles) - 2 <= len(lengths) <= len(piles) + 2 and len(lengths) > 2
    return not could_be_piles or (len(set(lengths[:-1])) == 1 and lengths[-1] <= lengths[0])


def _places(layout: Layout, board: Board, faults: str) -> Places:
    """The place in the deck of each card of the board's lines, then its waste, then its stock."""
    lengths, piles, stock = _lengths(board.lines), _lengths(layout.piles), board.stock or []
    also = f" It {faults}." if faults else ""
    if stock and not layout.stock:
        raise BadInput("That board has a stock, and this game has none. Is it of another game?")
    if layout.stock and len(lengths) > len(piles) and not (stock or faults or board.says_piles):
        raise BadInput(
            f"Lines of {_listed(lengths)} cards could be read in more than one way, or be of"
            " another game. Check the game. Then write a pile on each line and the stock after"
            " 'Talon:' with its first card first, or the deck on one line in dealing order."
        )
    if lengths == piles:
        lines = layout.piles
    elif lengths == _lengths(layout.rows) and not board.says_piles:
        lines = layout.rows
    else:
        flat = "" if board.says_piles or faults else " A deck in dealing order is one line."
        raise BadInput(
            f"That board has piles of {_listed(lengths)} cards, and this game begins with"
            f" {_listed(piles)}.{also} Is it a position from the middle of a game?"
            f" {_OPENINGS_ONLY}{flat}"
        )
    if (len(stock), len(board.played)) != (len(layout.stock), len(layout.waste)):
        raise BadInput(
            f"That board has {len(stock)} cards in the stock and {len(board.played)} on the waste,"
            f" and this game begins with {len(layout.stock)} and {len(layout.waste)}.{also}"
        )
    return (*chain(*lines), *layout.waste, *layout.stock)


def _check_face_down(layout: Layout, cards: Iterable[tuple[int, str]]) -> None:
    """A board need not mark its face-down cards, but one that does must mark the right ones."""
    marked = {place for place, word in cards if word.startswith("<")} - set(layout.stock)
    if marked and marked != layout.face_down:
        raise BadInput(
            "That board's face-down cards are not those of this game's opening. Each pile must end"
            f" with its playable card. Is it from the middle of a game? {_OPENINGS_ONLY}"
        )


def _face(word: str) -> str:
    card = word.removeprefix("<").removesuffix(">")
    if _UNKNOWN.fullmatch(card):
        raise BadInput(
            f"That board has unknown cards, such as {word[:8]!r}. A deal needs every card,"
            " those that are face down too."
        )
    return read_face(card)


def _faults(faces: Iterable[str], pack: Iterable[str]) -> str:
    given, wanted = Counter(faces), Counter(pack)
    faults = (("has an extra", given - wanted), ("is missing", wanted - given))
    return " and ".join(f"{fault} {_listed(list(cards), 6)}" for fault, cards in faults if cards)


def _lengths(lines: Iterable[Sized]) -> list[int]:
    return [len(line) for line in lines]


def _listed(items: Sequence[object], most: int = 12) -> str:
    rest = f" and {len(items) - most} more" if len(items) > most else ""
    return (", ".join(map(str, items[:most])) or "no") + rest
