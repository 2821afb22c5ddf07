"""The shuffle that numbers Microsoft FreeCell's deals, and FreeCell Pro's beyond them."""

from collections.abc import Iterator, Sequence

LAST_DEAL = 2**33 - 1

LAST_RANDOM_DEAL = 2**31 - 1
"""Deals that we choose stay in Microsoft's range, so that a seed keeps giving the same one."""


def shuffle(pack: Sequence[str], number: int) -> list[str]:
    left, dealt, picks = list(pack), [], _picks(number)
    while left:
        index = next(picks) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return dealt


def _picks(number: int) -> Iterator[int]:
    """The three ranges of numbers share one generator, and each reads its state differently."""
    state = number % 2**32
    while True:
        state = (state * 214013 + 2531011) % 2**32
        if number < 2**31:
            yield (state >> 16) & 0x7FFF
        elif number < 2**32:
            yield (state >> 16) | 0x8000
        else:
            yield (state >> 16) + 1
