"""The moves that someone may have meant by a token that spells none."""

import re

from .moves import DEAL, HINT, HOME, RECYCLE, REDO, UNDO, WASTE, Move, pair, read_move, shift

_OTHER_WORDS = {
    DEAL: ("draw", "d", "dr", "s", "stock", "s-w", "flip", "turn", "next"),
    RECYCLE: ("redeal", "reset", "new", "r", "w-s"),
    UNDO: ("u", "back"),
    REDO: (),
    HINT: ("help",),
}
_PILE = r"[tcp]?[0-9]{1,2}|w(?:aste)?|h(?:ome)?|f(?:oundation|[cdhs1-8])?"
_TWO_PILES = re.compile(rf"({_PILE})(?![0-9])(?:\W*|to|_)({_PILE})(?:[\Wx]+([0-9]{{0,2}}))?")
_LONGEST = 24


def nearest_moves(token: str) -> list[Move]:
    """The likeliest first."""
    if len(token) > _LONGEST:
        return []
    text = re.sub(r"^\W+|\W+$", "", token.lower())
    if move := read_move(text):
        return [move]
    if found := _TWO_PILES.fullmatch(text):
        source, target = _pile(found[1]), _pile(found[2])
        target = HOME if target.startswith(HOME) else target
        spellings = (shift(source, target, int(found[3] or 1) or 1), pair(source, target))
        return [move for move in spellings if read_move(str(move))]
    return [move for move, words in _OTHER_WORDS.items() if text in words] or [
        # Letters swapped or doubled, or one too many or too few.
        move
        for move in _OTHER_WORDS
        if len(set(text) ^ set(move.kind)) <= 1
    ]


def _pile(name: str) -> str:
    if name[-1].isdigit():
        return (name.rstrip("0123456789") or "t") + str(int(name.lstrip("tcpf")))
    if name[0] == WASTE:
        return WASTE
    return HOME + name[1].upper() if len(name) == 2 else HOME
