import json
import re

import pytest

from sevenfold_engine import BOARD_FORMATS, VARIANTS, BadInput, Deal
from tests.engine.samples import BOARDS, sample

COLUMNS = sample("freecell-146692-columns.txt")
HEADED = sample("freecell-146692-columns-with-header.txt")
PYSOL = sample("klondike-3-7-pysol.txt")
DIGITS = sample("klondike-3-7-digits.txt")
SOLVITAIRE = json.loads(sample("klondike-3-7-solvitaire.json"))


def name(board):
    return board.file.stem


@pytest.mark.parametrize("board", BOARDS, ids=name)
def test_a_board_is_its_numbered_deal_and_is_written_back_the_same(board):
    deal = Deal.of(board.variant, board.number)
    assert Deal.of(board.variant, deck=board.text).deck == deal.deck
    assert deal.board(board.format) + "\n" == board.text


@pytest.mark.parametrize("board", BOARDS, ids=name)
@pytest.mark.parametrize("line_end", ["\r\n", "\r", " \n\n"])
def test_a_board_is_read_however_it_was_typed(board, line_end):
    text = re.sub(r"T(?=[CDHS])", "10", board.text).replace("\n", line_end)
    symbols = re.sub(r"(?<=[0-9AJQK])H\b", "♥\ufe0f", text)
    for typed in (text.lower(), "\ufeff" + symbols, f"```text\n{text}```"):
        assert Deal.of(board.variant, deck=typed).deck == Deal.of(board.variant, board.number).deck


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_reads_every_format_that_it_writes(variant):
    deal = Deal.of(variant, 11982)
    for format in BOARD_FORMATS:
        assert Deal.of(variant, deck=deal.board(format)).deck == deal.deck


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("width", [1, 4, 8, 13, 26, 30])
def test_a_wrapped_deck_is_still_in_dealing_order(variant, width):
    faces = Deal.of(variant, 1).faces
    text = "\n".join(" ".join(faces[n : n + width]) for n in range(0, len(faces), width))
    assert Deal.of(variant, deck=text).faces == faces


def test_solvitaire_needs_no_second_layer_of_quotes():
    empty = {"waste": [], "cells": ["", ""], "foundations": []}
    assert Deal.of("klondike-3", deck=SOLVITAIRE | empty).deck == Deal.of("klondike-3", 7).deck


MIDDLE = "from the middle of a game"


@pytest.mark.parametrize(
    ("variant", "board", "cause"),
    [
        ("freecell", COLUMNS.replace(" 5D\n", "\n").replace("KD", "KD 5D"), MIDDLE),
        ("freecell", COLUMNS.replace("2S\n", "2S "), MIDDLE),
        ("freecell", HEADED.replace(" 5D\n", "\n").replace("- - - -", "5D - - -"), MIDDLE),
        ("freecell", HEADED.replace(" AS", "").replace("S-0", "S-A"), MIDDLE),
        ("freecell", COLUMNS.replace(" 5D\n", "\n"), "is missing 5D"),
        ("freecell", COLUMNS.replace("5D", "5H"), "has an extra 5H and is missing 5D"),
        ("freecell", PYSOL, "has a stock, and this game has none"),
        ("freecell", "Game: 7\n" + COLUMNS, "'Game:' is not a board's label"),
        ("freecell", "JD " * 40_000, "100,000 characters at most"),
        ("klondike-3", COLUMNS, "of another game"),
        ("klondike-3", HEADED, "this game begins with 1, 2, 3, 4, 5, 6, 7"),
        ("klondike-3", PYSOL.replace("JC ", "") + "Waste: JC", MIDDLE),
        ("klondike-3", PYSOL.replace("<8S> 2C", "8S").replace("3D", "3D 2C"), MIDDLE),
        ("klondike-3", PYSOL.replace("<8S> 2C", "2C <8S>"), "must end with its playable card"),
        ("klondike-3", re.sub("<..>", "<??>", PYSOL), "unknown cards"),
        ("klondike-3", re.sub("<..>", "XX", PYSOL), "unknown cards"),
        ("klondike-3", PYSOL.replace("Talon: ", ""), "more than one way"),
        ("klondike-3", PYSOL.partition("\n")[2], "0 cards in the stock"),
        ("klondike-3", "000" + DIGITS[3:], "unknown cards"),
        ("klondike-3", DIGITS[1:], "a rank from 01 to 13"),
        ("klondike-3", SOLVITAIRE | {"foundations": ["AS"]}, MIDDLE),
        ("klondike-3", SOLVITAIRE | {"stock": [5]}, "a card is text"),
        ("klondike-3", {"deck": "AS"}, '"tableau piles"'),
        ("klondike-3", '{"tableau piles": [', "not whole JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_a_board_that_is_no_opening_gets_its_cause(variant, board, cause):
    with pytest.raises(BadInput, match=cause):
        Deal.of(variant, deck=board)
