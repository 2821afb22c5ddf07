"""The text files that commands are given."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO, cast

from ..errors import CommandError


@contextmanager
def open_text(source: str) -> Iterator[TextIO]:
    """A file, or standard input for `-`, in any of JSON's encodings: UTF-8, UTF-16 or UTF-32."""
    if source == "-" and sys.stdin is None:
        raise CommandError("Cannot read standard input: it is closed.")
    try:
        with sys.stdin.buffer if source == "-" else Path(source).open("rb") as file:
            stream = cast("io.BufferedReader", file)
            yield io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "replace")
    except OSError as error:
        raise CommandError(f"Cannot read {source}: {error.strerror}.") from None


def read_text(source: str, most: int) -> str:
    with open_text(source) as file:
        return file.read(most)
