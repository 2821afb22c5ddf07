"""One JSON case a line in, one JSON result a line out."""

import codecs
import io
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import cast

from sevenfold_engine import BadInput

from ..errors import CommandError
from .cases import Case, Result

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    b"{\0": "utf-16-le",
    b"\0{": "utf-16-be",
}


def run_batch(source: str, answer: Callable[[Case], Result]) -> bool:
    """Says whether every line was a good case."""
    all_good = True
    lines: Iterable[tuple[int, str]] = _lines(source)
    if sys.stderr.isatty():
        lines = _with_progress(lines, source)
    for number, line in lines:
        try:
            result = answer(_read_case(line))
        except BadInput as error:
            result, all_good = {"error": f"Line {number}: {error}"}, False
        try:
            print(json.dumps(result), flush=True)
        except BrokenPipeError:  # The reader, such as `head`, has all it wants.
            drop_output()
            break
    return all_good


def drop_output() -> None:
    """Or Python would try again, as it exits, to write what it could not."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _lines(source: str) -> Iterator[tuple[int, str]]:
    """Each line that is not empty, as soon as it comes, in whatever encoding an editor chose."""
    if source == "-" and sys.stdin is None:
        raise CommandError("Cannot read standard input: it is closed.")
    try:
        with ExitStack() as stack:
            file = (
                sys.stdin.buffer if source == "-" else stack.enter_context(Path(source).open("rb"))
            )
            stream = cast("io.BufferedReader", file)
            start = stream.peek(4)
            encoding = next(
                (name for mark, name in _MARKS.items() if start.startswith(mark)), "utf-8"
            )
            for number, line in enumerate(io.TextIOWrapper(stream, encoding, "replace"), start=1):
                # Files joined end to end have a byte-order mark on a later line too.
                if line := line.lstrip("\ufeff").strip():
                    yield number, line
    except OSError as error:
        raise CommandError(f"Cannot read {source}: {error.strerror}.") from None


def _read_case(line: str) -> Case:
    try:
        case = json.loads(line)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"Not JSON ({error.msg.removesuffix(' at')} at column {error.colno})."
            " Write one whole case on each line."
        ) from None
    except (RecursionError, ValueError):
        raise BadInput("That JSON is nested too deeply, or has too long a number.") from None
    if not isinstance(case, dict):
        raise BadInput('A case is one JSON object, such as {"variant": "freecell", "number": 1}.')
    return case


def _with_progress(lines: Iterable[tuple[int, str]], source: str) -> Iterator[tuple[int, str]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    total = sum(1 for _ in _lines(source)) if source != "-" and Path(source).is_file() else None
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True, soft_wrap=True),
        # On a shared terminal results print above the bar. Piped, they must be left alone.
        redirect_stdout=sys.stdout.isatty(),
        transient=True,
        refresh_per_second=2,
    ) as progress:
        yield from progress.track(lines, total, description="Cases")
