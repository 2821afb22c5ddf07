"""FreeCell's standard notation, in which published solutions are written.

A word is a source and a target: piles 1 to 8, cells a to d, and h for home. It leaves out how many
cards move, and the cards that then go home by themselves.
"""

import re

from ..cards import SUITS, same_colour
from ..moves import HOME, Line, Move, shift
from ..position import Position
from .rules import Rules

_WORD = re.compile("[1-8a-d][1-8a-dh]")
_PILES = {str(n): f"t{n}" for n in range(1, 9)} | {"a": "c1", "b": "c2", "c": "c3", "d": "c4"}


def read_standard_word(rules: Rules, position: Position, word: str) -> Line:
    """The word's own move, legal or not, then those that it implies. Empty for any other word."""
    word = word.lower()
    if not _WORD.fullmatch(word):
        return ()
    line = []
    move: Move | None = _largest_move(rules, position, _PILES[word[0]], _PILES.get(word[1], HOME))
    while move:
        line.append(move)
        if rules.refusal(position, move):
            break
        position = rules.after(position, move)
        move = _implied_move(rules, position)
    return tuple(line)


def _largest_move(rules: Rules, position: Position, source: str, target: str) -> Move:
    """With no legal one, the move whose refusal explains the most."""
    fallback = shift(source, target)
    for size in range(len(position.piles[source]), 0, -1):
        move = shift(source, target, size)
        refusal = rules.refusal(position, move)
        if not refusal:
            return move
        if refusal.code == "group_too_large":
            fallback = move
    return fallback


def _implied_move(rules: Rules, position: Position) -> Move | None:
    """The notation's own rule, which is bolder than our auto-play and must not follow it."""
    for pile in _PILES.values():
        move = shift(pile, HOME)
        if not rules.refusal(position, move):
            card = position.piles[pile][-1]
            others = (suit for suit in SUITS if not same_colour(suit, card.suit))
            lowest = min(len(position.piles[HOME + suit]) for suit in others)
            if card.rank <= max(2, lowest + 1):
                return move
    return None
