"""Random choices. The engine has no randomness of its own: its caller hands in a source."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")

Random = Callable[[], float]
"""Gives numbers from 0 up to 1, as `secrets.SystemRandom().random` does."""


def seeded(seed: int) -> Random:
    """A repeatable source, which keeps no secret: SplitMix64, by Steele, Lea and Flood."""

    def random() -> float:
        nonlocal seed
        seed = mixed = (seed + 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB % 2**64
        return ((mixed ^ (mixed >> 31)) >> 11) / 2**53

    return random


def shuffled(items: Sequence[T], random: Random) -> list[T]:
    return sorted(items, key=lambda _: random())
