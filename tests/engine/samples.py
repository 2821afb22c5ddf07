"""The files in boards/, as other programs wrote them. Each is named VARIANT-NUMBER-FORMAT."""

import re
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("boards")


class Board(NamedTuple):
    variant: str
    number: int
    format: str
    file: Path
    text: str


def sample(name):
    return (FOLDER / name).read_text(encoding="utf-8")


def _board(file):
    variant, number, format = re.fullmatch(r"(.+)-([0-9]+)-(\D+)", file.stem).groups()
    return Board(variant, int(number), format, file, sample(file.name))


BOARDS = [_board(file) for file in sorted(FOLDER.iterdir()) if "notation" not in file.name]
FREECELL_7_SOLUTION = sample("freecell-7-standard-notation.txt")
