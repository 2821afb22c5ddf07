"""A loss that follows from the cards seen, whatever the others are."""

from collections.abc import Iterator

from ..game import Game
from ..games.rules import Rules
from ..moves import WASTE, Move
from ..player import seen_cards
from ..position import Position
from ..solver import hint_budget, search
from .judge import Thinking

_MOST_POSITIONS = 600


def is_visibly_lost(game: Game) -> Thinking[bool]:
    """True once play has stalled, and the cards seen prove that it cannot be won.

    Waiting for the stall keeps a game of open cards from being judged for free after every move.
    """
    variant, seen = game.deal.variant, seen_cards(game.positions)
    if not variant.rules.is_stalled(game.position):
        return False
    unseen_faces = {face for place, face in enumerate(game.deal.faces) if place not in seen}
    if len(unseen_faces) > 1:
        return (yield from _shows_nothing_new(variant.rules, game.position, seen))
    answer = yield from search(variant, game.position, hint_budget(variant))
    return answer.verdict == "unwinnable"


def _shows_nothing_new(rules: Rules, start: Position, seen: set[int]) -> Thinking[bool]:
    """Whether no line wins or brings an unseen card into view. If none does, none matters."""
    positions, met = [start], {start.key()}
    for count, position in enumerate(positions):
        if count == _MOST_POSITIONS:
            return False
        yield None
        for before, move in _moves_from(rules, position):
            after = rules.after(before, move)
            if rules.is_won(after) or not seen_cards([after]) <= seen:
                return False
            if move != rules.turn_of_stock(before) and (key := after.key()) not in met:
                met.add(key)
                positions.append(after)
    return True


def _moves_from(rules: Rules, position: Position) -> Iterator[tuple[Position, Move]]:
    """Each move, and each that turning the stock would allow. Other moves need not wait for it."""
    yield from ((position, move) for move in rules.useful_moves(position))
    turned = {position.key()}
    while turn := rules.turn_of_stock(position):
        yield position, turn
        position = rules.after(position, turn)
        if position.key() in turned:
            return
        turned.add(position.key())
        for move in rules.candidates(position):
            if WASTE in (move.source, move.target) and not rules.refusal(position, move):
                yield position, move
