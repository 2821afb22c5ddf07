"""Decide a position, and shorten a win."""

from collections.abc import Generator, Iterator
from typing import Any, Literal, NamedTuple, TypeVar

from ..games import VARIANTS, Variant
from ..moves import Line
from ..position import Position
from .beam import beam
from .best_first import best_first
from .models.model import Model, Play
from .plans import plan_for
from .tidy import tidy
from .tree import STRIDE, Hunt

News = TypeVar("News")
Result = TypeVar("Result")

ROOM = 150_000
"""The most states that one hunt stores. It bounds the memory, however long a search runs."""
_EASIER_ROOM = 2_500
_RESTARTS = (3, 0, 9)
"""A search that runs out of room begins again, this many times as keen on variety."""


class Answer(NamedTuple):
    verdict: Literal["winnable", "unwinnable", "unknown"]
    line: Line | None
    nodes: int


def search(variant: Variant, position: Position, nodes: int | None) -> Generator[int, None, Answer]:
    """Look for a win, or a proof that there is none. Yields the nodes so far every few ms.

    With no limit on `nodes` it runs until it decides, or is out of ideas. The limit only says
    when to stop: a larger one finds the same line.
    """
    if variant.rules.is_won(position):
        return Answer("winnable", (), 0)
    used = 0
    for model, hunt in _hunts(variant, position):
        try:
            while True:
                next(hunt)
                if nodes is not None and used + STRIDE > nodes:
                    return Answer("unknown", None, used)
                yield used
                used += STRIDE
        except StopIteration as end:
            outcome = end.value
        if outcome == "lost":
            return Answer("unwinnable", None, used)
        if outcome != "gave up":
            line = yield from _saying(used, _spell(variant, position, model, outcome))
            return Answer("winnable", line, used)
    return Answer("unknown", None, used)


def hint_budget(variant: Variant) -> int:
    """The nodes that take CPython about half a second."""
    return plan_for(variant).budget


def shorten(variant: Variant, position: Position, line: Line) -> Iterator[Line]:
    """Yield the shortest win so far every few ms, from ever wider beams, until one is too wide."""
    plan, width = plan_for(variant), 16
    line = yield from _saying(line, tidy(variant.rules, position, line))
    yield line
    while line and width * plan.depth <= ROOM:
        model = plan.model(variant.rules, position, plan.brief)
        outcome = yield from _saying(
            line, beam(model, width, plan.sameness, min(2 * width * plan.depth, ROOM))
        )
        if isinstance(outcome, list):
            found = yield from _saying(line, _spell(variant, position, model, outcome))
            line = min(line, found, key=len)
            yield line
        width = width * 3 // 2


def finish(steps: Generator[Any, None, Result]) -> Result:
    """Run a search to its end."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result


def _hunts(variant: Variant, position: Position) -> Iterator[tuple[Model[Any], Hunt]]:
    plan = plan_for(variant)
    if plan.glance:
        # A narrow beam often wins, and its lines are the ones that a person would play.
        model = plan.model(variant.rules, position, plan.brief)
        yield model, beam(model, plan.glance, plan.sameness, 2 * plan.glance * plan.depth)
    if plan.easier:
        easier = VARIANTS[plan.easier]
        its = plan_for(easier)
        model = its.model(easier.rules, position, its.quick)
        yield model, _only_losses(best_first(model, its.temper, _EASIER_ROOM))
    shape, outline = plan.temper.shape, plan.temper.outline
    for keenness in (1, *_RESTARTS):
        model = plan.model(variant.rules, position, plan.quick)
        temper = plan.temper._replace(shape=shape * keenness, outline=outline * keenness)
        yield model, best_first(model, temper, ROOM)


def _only_losses(hunt: Hunt) -> Hunt:
    return "lost" if (yield from hunt) == "lost" else "gave up"


def _spell(
    variant: Variant, position: Position, model: Model[Any], plays: list[Play]
) -> Generator[None, None, Line]:
    line = model.spell(plays)
    yield
    return (yield from tidy(variant.rules, position, line))


def _saying(news: News, steps: Generator[None, None, Result]) -> Generator[News, None, Result]:
    """Run the steps, yielding the same news at each."""
    try:
        while True:
            next(steps)
            yield news
    except StopIteration as end:
        result: Result = end.value
        return result
