"""Decide a position, and shorten a win."""

from collections.abc import Generator, Iterator
from typing import Any, Literal, NamedTuple, TypeVar

from ..games import Variant
from ..moves import Line
from ..position import Position
from .beam import beam
from .best_first import best_first
from .models import model_of
from .tree import STRIDE

Result = TypeVar("Result")
P = dict(room=250_000, turn=50, boredom=6, doubt=40)


class Answer(NamedTuple):
    verdict: Literal["winnable", "unwinnable", "unknown"]
    line: Line | None
    nodes: int


def search(variant: Variant, position: Position, nodes: int | None) -> Generator[int, None, Answer]:
    """Look for a win or a proof that there is none, yielding the nodes so far every few ms."""
    if variant.rules.is_won(position):
        return Answer("winnable", (), 0)
    model = model_of(variant, position)
    hunt, used = best_first(model, **P), 0
    while nodes is None or used < nodes:
        try:
            next(hunt)
        except StopIteration as end:
            if end.value == "lost":
                return Answer("unwinnable", None, used)
            if end.value == "gave up":
                break
            return Answer("winnable", _checked(variant, position, model.spell(end.value)), used)
        used += STRIDE
        yield used
    return Answer("unknown", None, used)


def hint_budget(variant: Variant) -> int:
    return 20_000


def shorten(variant: Variant, position: Position, line: Line) -> Iterator[Line]:
    """Yield the shortest win so far every few ms."""
    yield line
    for width in (8, 32, 128, 400) if line else ():
        model = model_of(variant, position, brief=True)
        hunt = beam(model, width)
        try:
            while True:
                next(hunt)
                yield line
        except StopIteration as end:
            if isinstance(end.value, list):
                line = min(line, _checked(variant, position, model.spell(end.value)), key=len)
        yield line


def finish(steps: Generator[Any, None, Result]) -> Result:
    """Run a search to its end."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result


def _checked(variant: Variant, position: Position, line: Line) -> Line:
    rules = variant.rules
    for move in line:
        if refusal := rules.refusal(position, move):
            raise AssertionError(f"The solver's move {move} is refused: {refusal.reason}")
        position = rules.after(position, move)
    if not rules.is_won(position):
        raise AssertionError("The solver's line does not win.")
    return line
