"""The fair player: it plans as far as the next card that would turn up, then plans again."""

from collections.abc import Callable, Generator, Hashable
from copy import copy
from functools import cache, lru_cache
from heapq import nlargest
from typing import Any, Literal, NamedTuple

from ..game import Game
from ..games import Variant
from ..games.rules import Rules
from ..games.tableau import Record, TableauRules, records
from ..moves import Line, Move
from ..position import Position
from ..solver import hint_budget, search
from .lookahead import Plan, gain_of, look_ahead, worth_making
from .sampling import Way, best_way
from .sight import Table, from_deck, has_blanks, shows_blank, sights
from .strategies import strategy_for
from .strategies.strategy import Strategy
from .strategies.thorough import ThoroughDrawThree, ThoroughSpider, ThoroughSpiderette

Care = Literal["hasty", "plain", "thorough"]
"""A thorough player looks further and samples the unseen cards, where that is known to win more.
A hasty one looks only a little way, for when hundreds of games are wanted."""

LONGEST_GAME = 1000
"""Moves after which a player gives up."""
_WAYS_SAMPLED = 4
_TOO_OPEN_TO_SAMPLE = 400
"""In plans. A table with so many has used up a move's time, and its samples would be slow too."""
_HASTY_NODES, _SHORT_GAME = 25, 30
_THOROUGH: dict[Record, Callable[[TableauRules], Strategy[Any]]] = {
    records.SPIDERETTE: ThoroughSpiderette,
    records.SPIDERETTE_OF_FEW_SUITS: ThoroughSpider,
    records.SPIDER: ThoroughSpider,
    records.KLONDIKE_DRAW_THREE: ThoroughDrawThree,
}


class Option(NamedTuple):
    """A move, with what the player means to do next. Turning up a card scores about 100."""

    line: Line
    score: float


def play(game: Game, care: Care = "plain") -> Generator[int, None, Game]:
    """The game played on to a win, or until the player gives up. `game` is left as it is."""
    variant, seen = game.deal.variant, sights(game.positions)
    table = Table(variant.rules, seen[-1], from_deck(game.deal.faces))
    plan, planner = yield from _resume(variant, care, seen, game.line)
    yield from _play_on(table, planner, plan)
    played = Game(game.deal, game.log)
    for move in table.line:
        played.play(move)
    return played


def play_out(
    variant: Variant, table: Table, care: Care, first: Line = ()
) -> Generator[int, None, Table]:
    """Play on at this table to the end, beginning with `first` as far as a new card."""
    yield from _play_on(table, _Planner(variant, care), first)
    return table


def worth_after(variant: Variant, table: Table, first: Line) -> Generator[int, None, float]:
    """How good the table looks after `first` and a little hasty play, which stops at a deal."""
    rules, planner = variant.rules, _Planner(variant, "hasty")

    def stops_at(move: Move) -> bool:
        deals = not move.source and rules.stock_purpose(move) == "deals"
        return deals or len(table.line) >= len(first) + _SHORT_GAME

    yield from _play_on(table, planner, first, stops_at)
    return planner.strategy.worth(table.position)


def line_to_news(variant: Variant, sight: Position) -> Generator[int, None, Line]:
    """The plain player's moves until one shows a new card, or it gives up."""
    planner = _Planner(variant, "plain")
    line: Line = ()
    while len(line) < LONGEST_GAME and (plan := (yield from planner.plan(sight))):
        for move in plan:
            line, sight = (*line, move), variant.rules.after(sight, move)
            if shows_blank(sight):
                return line
    return line


def next_move(game: Game, care: Care) -> Generator[int, None, Move | None]:
    """The move that `play` would make now, or None if it would give up."""
    plan, _ = yield from _resume(game.deal.variant, care, sights(game.positions), game.line)
    return plan[0] if plan else None


def options(
    game: Game, step: int | None = None, care: Care = "plain"
) -> Generator[int, None, list[Option]]:
    """The sensible moves, best first, now or after `step` moves of the game's line.

    The first is the one that `play` makes, and there are none when it would give up.
    """
    step = len(game.line) if step is None else step
    variant, seen = game.deal.variant, sights(game.positions[: step + 1])
    chosen, planner = yield from _resume(variant, care, seen, game.line[:step])
    if not chosen:
        return []
    strategy = planner.strategy
    state = strategy.encode(seen[-1])
    plans = yield from look_ahead(strategy, state, strategy.nodes)
    if fallback := strategy.fallback(seen[-1], state):
        plans.append((0, fallback, False, state))
    plans.sort(key=gain_of, reverse=True)
    best = {chosen[0]: Option(chosen, gain_of(plans[0]) if plans else 0)}
    for gain, line, _, _ in plans:
        best.setdefault(line[0], Option(line, gain))
    return list(best.values())


def checkpoints(moves: int) -> list[int]:
    """Where a plan that is being followed may have begun, earliest first: for 13, 0, 8, 12 and 13.

    A player with no memory that plans afresh at each move can go round in circles. One that keeps
    to the plan of the first of these that the game has followed cannot, since each plan is kept
    for twice as long as the last.
    """
    return sorted({moves >> bits << bits for bits in range(moves.bit_length() + 1)})


class _Planner:
    """Makes plans from the time that one card turns up until the next does."""

    def __init__(self, variant: Variant, care: Care) -> None:
        self._variant, self._is_hasty = variant, care == "hasty"
        self.strategy = _strategy(variant.rules, care)
        self._planned_from: set[object] = set()

    def start_afresh(self) -> None:
        self._planned_from.clear()

    def plan(self, sight: Position) -> Generator[int, None, Line]:
        """The moves to make next, or none to give up."""
        key = sight.key()
        if self._variant.rules.is_won(sight) or key in self._planned_from:
            return ()
        # With every card seen, the solver knows no more than the player does.
        may_solve = not (self._is_hasty or self._planned_from or has_blanks(sight))
        self._planned_from.add(key)
        yield 0
        if not (kept := _kept_plan(self.strategy, self._variant.id, key, may_solve)):
            kept.append((yield from self._new_plan(sight, may_solve)))
        return kept[0]

    def _new_plan(self, sight: Position, may_solve: bool) -> Generator[int, None, Line]:
        variant, strategy = self._variant, self.strategy
        if may_solve:
            nodes = int(strategy.solver_effort * hint_budget(variant))
            if line := (yield from search(variant, sight, nodes)).line:
                return line
        state = strategy.encode(sight)
        for nodes in (strategy.nodes * times for times in strategy.tries):
            plans = yield from look_ahead(strategy, state, nodes, past_unseen=strategy.past_unseen)
            if line := (yield from self._best(sight, plans)) or strategy.fallback(sight, state):
                return line
        return ()

    def _best(self, sight: Position, plans: list[Plan]) -> Generator[int, None, Line]:
        strategy = self.strategy
        if not (good := worth_making(plans)):
            return ()
        ways = (yield from _ways_to_turn_up(strategy, good)) if strategy.haste else []
        if not ways:
            line = max(good, key=gain_of)[1]
            return _as_far_as_news(line, plans) if strategy.past_unseen else line
        if not strategy.samples or len(plans) > _TOO_OPEN_TO_SAMPLE:
            return ways[0].line
        unlike: dict[object, Way] = {}
        for way in ways:
            unlike.setdefault((way.line[0], way.line[-1].source), way)
        ways = list(unlike.values())[:_WAYS_SAMPLED]
        return (yield from best_way(self._variant, strategy, sight, ways, strategy.samples))


@lru_cache(maxsize=32)
def _kept_plan(strategy: Strategy[Any], variant: str, key: Hashable, may_solve: bool) -> list[Line]:
    """A place for one plan. Each move goes over the plans since the last new card again."""
    return []


forget_plans = _kept_plan.cache_clear


@cache
def _strategy(rules: Rules, care: Care) -> Strategy[Any]:
    if care == "thorough" and isinstance(rules, TableauRules) and rules.record in _THOROUGH:
        return _THOROUGH[rules.record](rules)
    strategy = copy(strategy_for(rules))
    if care == "hasty":
        strategy.nodes, strategy.ways = min(strategy.nodes, _HASTY_NODES), 1
    return strategy


def _as_far_as_news(line: Line, plans: list[Plan]) -> Line:
    """What follows a new card is planned afresh, so no hint may promise it."""
    return next(
        (start for _, start, ends, _ in plans if ends and line[: len(start)] == start), line
    )


def _ways_to_turn_up(strategy: Strategy[Any], plans: list[Plan]) -> Generator[int, None, list[Way]]:
    """The best first: the one that leaves the most to be done after it."""
    ends = [(gain - strategy.haste * len(line), line, at) for gain, line, end, at in plans if end]
    ends, ways = nlargest(strategy.ways, ends, key=gain_of), []
    nodes = strategy.follow_up if len(ends) > 1 else 0
    for gain, line, state in ends:
        later = yield from look_ahead(strategy, state, nodes, past_unseen=True)
        score = gain + max([0.0, *map(gain_of, later)])
        ways.append(Way(score, gain + strategy.haste * len(line), line))
    return sorted(ways, key=gain_of, reverse=True)


def _play_on(
    table: Table, planner: _Planner, plan: Line, stops_at: Callable[[Move], bool] = lambda _: False
) -> Generator[int, None, None]:
    plan = plan or (yield from planner.plan(table.position))
    while plan and len(table.line) < LONGEST_GAME and not stops_at(plan[0]):
        if table.play(plan[0]):
            plan = ()
            planner.start_afresh()
        if table.won:
            break
        plan = plan[1:] or (yield from planner.plan(table.position))


def _resume(
    variant: Variant, care: Care, seen: list[Position], line: Line
) -> Generator[int, None, tuple[Line, _Planner]]:
    """The moves to make next. If the game has followed the player's own plans since a card last
    turned up, they are the rest of the plan in hand, so stopping a game never changes it."""
    since_news = line[len(line) + 1 - len(seen) :]
    for start in checkpoints(len(since_news)):
        planner = _Planner(variant, care)
        plan = yield from planner.plan(seen[start])
        for move, sight in zip(since_news[start:], seen[start + 1 :], strict=True):
            if plan[:1] != (move,):
                break
            plan = plan[1:] or (yield from planner.plan(sight))
        else:
            break
    return plan, planner
