"""The fair player: it plans as far as the next card that would turn up, then plans again."""

from collections.abc import Generator
from heapq import nlargest
from typing import Any, NamedTuple

from ..game import Game
from ..games import Variant
from ..moves import Line
from ..position import Position
from ..solver import hint_budget, search
from .lookahead import Plan, gain_of, look_ahead, worth_making
from .sight import Table, from_deck, has_blanks, sights
from .strategies import strategy_for
from .strategies.strategy import Strategy

LONGEST_GAME = 1000
"""Moves after which a player gives up."""
_LAST_TRY = 10
"""Before giving up, the player looks this many times as far."""
_WAYS_COMPARED, _FOLLOW_UP_NODES = 10, 12


class Option(NamedTuple):
    """A move, with what the player means to do next. Turning up a card scores about 100."""

    line: Line
    score: float


def play(game: Game) -> Generator[int, None, Game]:
    """The game played on to a win, or until the player gives up. `game` is left as it is."""
    variant, seen = game.deal.variant, sights(game.positions)
    table = Table(variant.rules, seen[-1], from_deck(game.deal.faces))
    plan, planner = yield from _resume(variant, seen, game.line)
    while plan and len(table.line) < LONGEST_GAME:
        if table.play(plan[0]):
            plan, planner = (), _Planner(variant)
        if table.won:
            break
        plan = plan[1:] or (yield from planner.plan(table.position))
    played = Game(game.deal, game.log)
    for move in table.line:
        played.play(move)
    return played


def options(game: Game, step: int | None = None) -> Generator[int, None, list[Option]]:
    """The sensible moves, best first, now or after `step` moves of the game's line.

    The first is the one that `play` makes, and there are none when it would give up.
    """
    step = len(game.line) if step is None else step
    variant, seen = game.deal.variant, sights(game.positions[: step + 1])
    chosen, _ = yield from _resume(variant, seen, game.line[:step])
    if not chosen:
        return []
    strategy = strategy_for(variant.rules)
    state = strategy.encode(seen[-1])
    plans = yield from look_ahead(strategy, state, strategy.nodes)
    if fallback := strategy.fallback(seen[-1], state):
        plans.append((0, fallback, False, state))
    plans.sort(key=gain_of, reverse=True)
    best = {chosen[0]: Option(chosen, gain_of(plans[0]) if plans else 0)}
    for gain, line, _, _ in plans:
        best.setdefault(line[0], Option(line, gain))
    return list(best.values())


class _Planner:
    """Makes plans from the time that one card turns up until the next does."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._strategy = strategy_for(variant.rules)
        self._planned_from: set[object] = set()

    def plan(self, sight: Position) -> Generator[int, None, Line]:
        """The moves to make next, or none to give up."""
        variant, strategy = self._variant, self._strategy
        if variant.rules.is_won(sight) or sight.key() in self._planned_from:
            return ()
        if not self._planned_from and not has_blanks(sight):
            # With every card seen, the solver knows no more than the player does.
            answer = yield from search(variant, sight, hint_budget(variant))
            if answer.line:
                return answer.line
        self._planned_from.add(sight.key())
        yield 0
        state = strategy.encode(sight)
        for nodes in (strategy.nodes, _LAST_TRY * strategy.nodes):
            if plans := worth_making((yield from look_ahead(strategy, state, nodes))):
                return (yield from _best(strategy, plans))
            if line := strategy.fallback(sight, state):
                return line
        return ()


def _best(strategy: Strategy[Any], plans: list[Plan]) -> Generator[int, None, Line]:
    """In haste, the way to turn up a card that leaves the most to be done after it."""
    ways = [(gain - strategy.haste * len(line), line, at) for gain, line, ends, at in plans if ends]
    if not (strategy.haste and ways):
        return max(plans, key=gain_of)[1]
    scored = []
    for gain, line, state in nlargest(_WAYS_COMPARED, ways, key=gain_of):
        later = yield from look_ahead(strategy, state, _FOLLOW_UP_NODES, past_unseen=True)
        scored.append((gain + max([0.0, *map(gain_of, later)]), line))
    return max(scored, key=gain_of)[1]


def _resume(
    variant: Variant, seen: list[Position], line: Line
) -> Generator[int, None, tuple[Line, _Planner]]:
    """The moves to make next. If the game has followed the player's own plans since a card last
    turned up, they are the rest of the plan in hand, so stopping a game never changes it."""
    planner = _Planner(variant)
    plan = yield from planner.plan(seen[0])
    for move, sight in zip(line[len(line) + 1 - len(seen) :], seen[1:], strict=True):
        if plan[:1] != (move,):
            planner = _Planner(variant)
            return (yield from planner.plan(seen[-1])), planner
        plan = plan[1:] or (yield from planner.plan(sight))
    return plan, planner
