"""Decide a position, and shorten a win."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any, Literal, NamedTuple, TypeVar

from ..games import Variant
from ..games.tableau import TableauRules
from ..moves import Line
from ..position import Position
from .beam import beam
from .best_first import best_first
from .one_pass import search_one_pass
from .plans import plan_for
from .tidy import tidy
from .tree import NODES_PER_YIELD, ModelSearch, Search, in_moves

Verdict = Literal["winnable", "unwinnable", "unknown"]
Progress = TypeVar("Progress")
Result = TypeVar("Result")

MAX_STATES = 150_000
"""The most states that one search stores. It bounds the memory, however long the caller waits."""
_MAX_EASIER_STATES = 2_500
_NARROW_BEAM = 100
_PENALTY_FACTORS = (1, 3, 0, 9)
"""Best-first starts afresh when it is full, with its penalties for repeats times the next one."""


class Answer(NamedTuple):
    verdict: Verdict
    line: Line | None
    nodes: int


class Shortened(NamedTuple):
    line: Line
    is_shortest: bool
    """True only when it is proved that no win has fewer actions."""


def search(variant: Variant, position: Position, nodes: int | None) -> Generator[int, None, Answer]:
    """Look for a win, or a proof that there is none. Yields the nodes so far every few ms.

    With no limit on `nodes` it runs until it decides, or has tried every search in its plan. The
    limit only says when to stop: a larger one finds the same line.
    """
    if variant.rules.is_won(position):
        return Answer("winnable", (), 0)
    used = 0
    for steps in _searches(variant, position):
        try:
            while True:
                next(steps)
                if nodes is not None and used + NODES_PER_YIELD > nodes:
                    return Answer("unknown", None, used)
                yield used
                used += NODES_PER_YIELD
        except StopIteration as end:
            outcome = end.value
        if outcome == "lost":
            return Answer("unwinnable", None, used)
        if outcome != "gave up":
            yield used
            line = yield from _reporting(used, tidy(variant.rules, position, outcome))
            return Answer("winnable", line, used)
    return Answer("unknown", None, used)


def hint_budget(variant: Variant) -> int:
    """The nodes that take CPython about half a second."""
    return plan_for(variant).hint_nodes


def shortest(variant: Variant, position: Position, line: Line) -> Iterator[Shortened]:
    """Yield the shortest win so far every few ms, starting from a win in hand.

    It ends once its line is proved the shortest, or when its next beam would be too wide.
    """
    rules = variant.rules
    line = yield from _reporting(Shortened(line, False), tidy(rules, position, line))
    yield (best := Shortened(line, is_shortest=not line))
    for steps, is_exact in _shorteners(variant, position) if line else ():
        outcome = yield from _reporting(best, steps)
        if isinstance(outcome, tuple):
            yield best
            line = yield from _reporting(best, tidy(rules, position, outcome))
            yield (best := Shortened(min(best.line, line, key=len), is_exact))
            if is_exact:
                return


def _shorteners(variant: Variant, position: Position) -> Iterator[tuple[Search, bool]]:
    """Ever wider beams. An exact search comes after the narrow ones, as it may take seconds."""
    rules, plan = variant.rules, plan_for(variant)
    exact, width = plan.exact, 16
    while width * plan.depth <= MAX_STATES:
        if exact and (plan.only_exact or width > _NARROW_BEAM):
            yield exact(rules, position), True
            exact = None
        model = plan.model(rules, position, plan.brief)
        max_states = min(2 * width * plan.depth, MAX_STATES)
        unlikely = plan.shortens_with_unlikely
        steps = beam(model, width, plan.beam_penalty, max_states, unlikely=unlikely)
        yield in_moves(model, steps), False
        width = width * 3 // 2


def finish(steps: Generator[Any, None, Result]) -> Result:
    """Run a search to its end."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result


def _searches(variant: Variant, position: Position) -> Iterator[Search]:
    """The searches to try in turn, until one does not give up."""
    rules, plan = variant.rules, plan_for(variant)
    if plan.exact and plan.only_exact:
        yield plan.exact(rules, position)
    if plan.one_pass_costs and isinstance(rules, TableauRules):
        yield search_one_pass(rules, position, plan.one_pass_costs)
    if width := plan.first_beam_width:
        # A narrow beam often wins, and its lines are the ones that a person would play.
        model = plan.model(rules, position, plan.brief)
        yield in_moves(model, beam(model, width, plan.beam_penalty, 2 * width * plan.depth))
    if plan.easier and isinstance(rules, TableauRules):
        easier = replace(variant, rules=TableauRules(plan.easier(rules.record)))
        its_plan = plan_for(easier)
        model = its_plan.model(easier.rules, position, its_plan.quick)
        yield _only_losses(best_first(model, its_plan.params, _MAX_EASIER_STATES))
    for factor in _PENALTY_FACTORS:
        params = plan.params._replace(
            fine_penalty=plan.params.fine_penalty * factor,
            coarse_penalty=plan.params.coarse_penalty * factor,
        )
        model = plan.model(rules, position, plan.quick)
        yield in_moves(model, best_first(model, params, MAX_STATES))


def _only_losses(steps: ModelSearch) -> Search:
    return "lost" if (yield from steps) == "lost" else "gave up"


def _reporting(
    progress: Progress, steps: Generator[None, None, Result]
) -> Generator[Progress, None, Result]:
    """Run the steps, yielding the same `progress` at each."""
    try:
        while True:
            next(steps)
            yield progress
    except StopIteration as end:
        result: Result = end.value
        return result
