"""Good sense that needs no search and sees no hidden face: taps, auto-play and guesses."""

from collections.abc import Collection, Hashable
from typing import Literal, get_args

from .cards import KING
from .games.rules import Rules
from .moves import DEAL, HOME, RECYCLE, STOCK, WASTE, Line, Move
from .position import Position

Purpose = Literal[
    "wins",
    "finishes_run",
    "uncovers",
    "clears_king",
    "clears_pair",
    "goes_home",
    "frees_pile",
    "joins_suit",
    "plays_waste",
    "frees_cell",
    "deals",
    "draws",
    "recycles",
    "fills_gap",
    "prepares",
    "parks",
    "comes_back",
]
"""What a move achieves, the most welcome first."""

_PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
_PROGRESS = _PURPOSES[: _PURPOSES.index("draws")]


def purpose(rules: Rules, position: Position, move: Move) -> Purpose:
    after = rules.after(position, move)
    if rules.is_won(after):
        return "wins"
    if move.kind == "recycle":
        return "recycles"
    if move.kind == "deal":
        return "draws" if WASTE in position.piles else "deals"
    if rules.pairs_cards:
        return "clears_pair" if move.kind == "pair" else "clears_king"
    if move.target == HOME:
        return "goes_home"
    if rules.cards_home(after) > rules.cards_home(position):
        return "finishes_run"
    if after.hidden != position.hidden:
        return "uncovers"
    return _rearrangement(rules, position, move)


def _rearrangement(rules: Rules, position: Position, move: Move) -> Purpose:
    source, target = position.piles[move.source], position.piles[move.target]
    if move.source.startswith(HOME):
        return "comes_back"
    if move.source == WASTE:
        return "plays_waste"
    if move.target not in position.hidden:
        return "parks"
    if move.source not in position.hidden:
        return "frees_cell"
    if not target:
        return "fills_gap"
    if len(source) == move.size:
        return "frees_pile"
    splits_a_run = not rules.lift_refusal(position, move.source, move.size + 1)
    if rules.groups_by_suit and target[-1].suit == source[-1].suit and not splits_a_run:
        return "joins_suit"
    return "prepares"


def is_pointless(position: Position, move: Move) -> bool:
    """The move only swaps one empty pile or cell for another."""
    if move.kind != "shift" or move.source[0] != move.target[0]:
        return False
    return len(position.piles[move.source]) == move.size and not position.piles[move.target]


def best_tap(rules: Rules, position: Position, moves: list[Move]) -> Move | None:
    """The one of a card's legal moves that a tap on it should make."""
    order = list(position.piles)

    def appeal(move: Move) -> tuple[int, int]:
        if move.target == HOME:
            return 1000, 0
        card, target = position.piles[move.source][-move.size], position.piles[move.target]
        if not target:
            into_gap = move.target in position.hidden
            return (2 if into_gap == (card.rank == KING) else 1), -order.index(move.target)
        run = 0
        if rules.groups_by_suit and target[-1].suit == card.suit:
            while not rules.lift_refusal(position, move.target, run + 1):
                run += 1
        # Among equals take the next pile to the right, so that more taps visit each in turn.
        return 3 + run, -((order.index(move.target) - order.index(move.source)) % len(order))

    useful = [move for move in moves if move.kind == "shift" and not is_pointless(position, move)]
    return max(useful, key=appeal, default=None)


def guess(rules: Rules, position: Position, seen: Collection[Hashable]) -> Move | None:
    """A sensible move to a position that is not among those `seen`."""
    fresh = [
        move
        for move in rules.legal_moves(position)
        if not is_pointless(position, move) and rules.after(position, move).key() not in seen
    ]
    return min(fresh, key=lambda m: _PURPOSES.index(purpose(rules, position, m)), default=None)


def finishing_line(rules: Rules, position: Position) -> Line:
    """Moves that win by sending cards home and turning the stock, once the tableau is in order."""
    if not position.hidden or not all(_in_order(position, pile) for pile in position.hidden):
        return ()
    line: list[Move] = []
    seen = set()
    while not rules.is_won(position):
        move = _lowest_home(rules, position) or _turn_of_stock(rules, position)
        if move is None or position.key() in seen:
            return ()
        seen.add(position.key())
        line.append(move)
        position = rules.after(position, move)
    return tuple(line)


def is_stalled(rules: Rules, position: Position) -> bool:
    """No move makes headway, however often the stock is turned."""
    seen = set()
    while position.key() not in seen:
        seen.add(position.key())
        if any(purpose(rules, position, m) in _PROGRESS for m in rules.legal_moves(position)):
            return False
        if move := _turn_of_stock(rules, position):
            position = rules.after(position, move)
    return True


def _in_order(position: Position, pile: str) -> bool:
    ranks = [card.rank for card in position.piles[pile]]
    return not position.hidden[pile] and ranks == sorted(ranks, reverse=True)


def _lowest_home(rules: Rules, position: Position) -> Move | None:
    moves = (Move("shift", pile, HOME) for pile, cards in position.piles.items() if cards)
    legal = [move for move in moves if not rules.refusal(position, move)]
    return min(legal, key=lambda move: position.piles[move.source][-1].rank, default=None)


def _turn_of_stock(rules: Rules, position: Position) -> Move | None:
    """A turn onto the waste. A deal to the tableau is a real decision, and not one of these."""
    move = DEAL if position.piles.get(STOCK) else RECYCLE
    return move if WASTE in position.piles and not rules.refusal(position, move) else None
