"""Players' names: checked when chosen, made up when not."""

import re
import secrets
import unicodedata

LONGEST_NAME = 24

# Joiners shape emoji and several scripts. Tags spell the flags of England, Scotland and Wales.
_JOINERS = re.compile("[\u200c\u200d]|\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f")
# Letters and symbols that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
# Where Unicode adds emoji and scripts, which a phone may know before this Python does.
_GROWING_PLANES = range(0x10000, 0x40000)

_MOODS = """Amber Bold Brave Bright Calm Cheery Clever Dapper Eager Gentle Golden Happy Jolly Keen
    Kind Lively Lucky Mellow Merry Nimble Patient Plucky Quiet Rosy Silver Snug Steady Sunny Swift
    Tidy Wise Witty""".split()  # noqa: SIM905
_ANIMALS = """Badger Crane Curlew Dolphin Dormouse Falcon Finch Fox Gazelle Hare Hedgehog Heron Ibis
    Kestrel Koala Lark Lynx Magpie Marten Otter Owl Panda Penguin Plover Puffin Robin Seal Sparrow
    Squirrel Swan Tortoise Wren""".split()  # noqa: SIM905


def make_up_name() -> str:
    return f"{secrets.choice(_MOODS)} {secrets.choice(_ANIMALS)} {secrets.randbelow(90) + 10}"


def read_name(text: str) -> str:
    """The name in its normal form, or a `ValueError` that says what is wrong with it."""
    wrong_length = f"A name has 1 to {LONGEST_NAME} characters."
    if len(text) > 10 * LONGEST_NAME:
        raise ValueError(wrong_length)
    if any(map(_is_unfit, _JOINERS.sub("*", text))):
        raise ValueError("A name cannot hold control or invisible formatting characters.")
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ValueError(wrong_length)
    if not any(map(_is_visible, name)):
        raise ValueError("A name needs at least one visible character.")
    return name


def _is_unfit(character: str) -> bool:
    category = unicodedata.category(character)
    if category == "Cn":
        return ord(character) not in _GROWING_PLANES or ord(character) & 0xFFFE == 0xFFFE
    return character in _BLANKS or category in ("Cc", "Cf", "Co", "Cs", "Zl", "Zp")


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] not in "MZ" and category != "Cf"
