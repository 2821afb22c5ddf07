"""The commands that deal, solve and verify."""

import json
import re
from collections.abc import Callable
from typing import Annotated, NoReturn

import typer

from sevenfold_engine import VARIANTS, Deal, Game
from sevenfold_engine.solver.gentle import Level

from ..errors import CommandError
from . import cases
from .batch import run_batch
from .cases import Case, Result

app = typer.Typer()

Variant = Annotated[str | None, typer.Argument(help=f"One of {', '.join(VARIANTS)}.")]
Number = Annotated[str | None, typer.Argument(help="A deal number, 1 to 8589934591, or a code.")]
Deck = Annotated[str | None, typer.Option(help='Cards in place of a number: "JD 2D ...".')]
Log = Annotated[str | None, typer.Option(help='The moves so far: "t1-t3 deal ...".')]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Batch = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="Read one JSON case a line; - is standard input."),
]


@app.command()
def deal(
    variant: Variant = None,
    number: Number = None,
    deck: Deck = None,
    gentle: Annotated[bool, typer.Option("--gentle", help="Search for a winnable deal.")] = False,
    level: Annotated[Level | None, typer.Option(help="How hard a gentle deal is.")] = None,
    as_json: Json = False,
    batch: Batch = None,
) -> None:
    """Draw a deal's board. Without a number, any deal."""
    if level and not gentle:
        raise CommandError("--level needs --gentle.")
    case = _case(variant, number, deck, None)
    if variant and not gentle and number is None and deck is None:
        case = {**case, "number": cases.any_number()}
    answer = (lambda case: cases.gentle_case(case, level)) if gentle else cases.deal_case
    _run(answer, case, batch, as_json, _tell_deal, lambda _: True)


@app.command()
def solve(
    variant: Variant = None,
    number: Number = None,
    deck: Deck = None,
    log: Log = None,
    seconds: Annotated[float, typer.Option(help="CPU time for each case.")] = 10,
    as_json: Json = False,
    batch: Batch = None,
) -> None:
    """Look for a win from the position after the log."""
    if not seconds > 0:
        raise CommandError(f"--seconds must be more than 0, not {seconds:g}.")
    _run(
        lambda case: cases.solve_case(case, seconds),
        _case(variant, number, deck, log),
        batch,
        as_json,
        _tell_verdict,
        lambda result: result["verdict"] == "winnable",
    )


@app.command()
def verify(
    variant: Variant = None,
    number: Number = None,
    deck: Deck = None,
    log: Log = None,
    as_json: Json = False,
    batch: Batch = None,
) -> None:
    """Replay a log, and say whether it wins."""
    case = _case(variant, number, deck, log)
    _run(cases.verify_case, case, batch, as_json, _tell_status, lambda it: it["status"] == "won")


def _case(variant: str | None, number: str | None, deck: str | None, log: str | None) -> Case:
    """A number that cannot be read stays as it is, for the engine to refuse by name."""
    digits = number is not None and re.fullmatch(
        r"#?([0-9]{1,20}|[0-9]{1,3}(?:,[0-9]{3}){1,3})", number
    )
    read = int(digits[1].replace(",", "")) if digits else number
    return {"variant": variant, "number": read, "deck": deck, "log": log}


def _run(
    answer: Callable[[Case], Result],
    case: Case,
    batch: str | None,
    as_json: bool,
    tell: Callable[[Result], str],
    is_success: Callable[[Result], bool],
) -> NoReturn:
    if batch is not None:
        if any(value is not None for value in case.values()):
            raise CommandError("With --batch, the variant, number, deck and log go in each case.")
        raise typer.Exit(0 if run_batch(batch, answer) else 2)
    result = answer(case)
    typer.echo(json.dumps(result) if as_json else tell(result))
    raise typer.Exit(0 if is_success(result) else 1)


def _tell_deal(result: Result) -> str:
    from .drawing import draw

    dealt = Deal.of(result["variant"], deck=result["deck"])
    title = dealt.variant.name + (f", deal {result['number']}" if result["number"] else "")
    solution = [f"Solution: {result['solution']}"] if "solution" in result else []
    return "\n\n".join([title, draw(Game(dealt)), *solution])


def _tell_verdict(result: Result) -> str:
    effort = f"({_count(result['nodes'], 'position')}, {result['cpu_seconds']:.2f} s)"
    match result["verdict"], result["solution"]:
        case "winnable", "":
            return "Already won."
        case "winnable", solution:
            return f"Winnable in {_count(len(solution.split()), 'move')} {effort}:\n{solution}"
        case "unwinnable", _:
            return f"Unwinnable: no line of play wins {effort}."
    return f"Unknown: no win was found, and none was ruled out {effort}."


def _tell_status(result: Result) -> str:
    if result["status"] == "illegal":
        return f"Illegal at move {result['at']}: {result['reason']} ({result['code']})"
    counts = f"{_count(result['actions'], 'action')} and {_count(result['hints'], 'hint')}"
    if result["status"] == "won":
        return f"Won, with {counts}."
    return f"Not won, after {counts}.\nLegal moves: {' '.join(result['legal_moves']) or 'none'}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
