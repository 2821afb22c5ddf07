"""Moves, and the notation of a log."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

STOCK, WASTE, HOME = "s", "w", "f"

MoveKind = Literal["shift", "pair", "deal", "recycle", "undo", "redo", "hint"]


class Move(NamedTuple):
    """One token of a log. `str(move)` is its canonical form."""

    kind: MoveKind
    source: str = ""
    target: str = ""
    size: int = 1

    def __str__(self) -> str:
        if self.kind == "pair":
            return f"{self.source}+{self.target}"
        if self.kind == "shift":
            return f"{self.source}-{self.target}" + (f":{self.size}" if self.size > 1 else "")
        return self.kind


DEAL, RECYCLE = Move("deal"), Move("recycle")
UNDO, REDO, HINT = Move("undo"), Move("redo"), Move("hint")

Line = tuple[Move, ...]

_WORDS: dict[str, Move] = {move.kind: move for move in (DEAL, RECYCLE, UNDO, REDO, HINT)}
_NUMBER = "[1-9][0-9]{0,2}"
_SHIFT = re.compile(f"([tcp]{_NUMBER}|w|f[cdhs])-([tcp]{_NUMBER}|w|f)(?::({_NUMBER}))?")
_PAIR = re.compile(rf"(p{_NUMBER}|w)\+(p{_NUMBER}|w)")
_LONGEST_TOKEN = len("t999-t999:999")


def shift(source: str, target: str, size: int = 1) -> Move:
    """Move the top `size` cards of `source`. The target `HOME` means the card's foundation."""
    return Move("shift", source, target, size)


def pair(one: str, other: str) -> Move:
    """Remove two cards. The lower place is written first, and the waste last."""
    first, second = sorted((one, other), key=lambda pile: (pile == WASTE, len(pile), pile))
    return Move("pair", first, second)


def read_move(token: str) -> Move | None:
    """The move that a token spells, legal or not, or None if it spells none."""
    return _read_short(token) if len(token) <= _LONGEST_TOKEN else None


@lru_cache(maxsize=4096)
def _read_short(token: str) -> Move | None:
    token = token.lower()
    if found := _SHIFT.fullmatch(token):
        source, target, size = found.groups()
        return shift(source[0] + source[1:].upper(), target, int(size or 1))
    if found := _PAIR.fullmatch(token):
        return pair(*found.groups())
    return _WORDS.get(token)


def write_log(moves: Line | list[Move]) -> str:
    return " ".join(map(str, moves))
