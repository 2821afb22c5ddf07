"""The shuffle that numbers Microsoft FreeCell's deals."""

from collections.abc import Sequence

LAST_DEAL = 2**31 - 1


def shuffle(pack: Sequence[str], number: int) -> list[str]:
    left, dealt, state = list(pack), [], number
    while left:
        state = (state * 214013 + 2531011) % 2**31
        pick = (state >> 16) % len(left)
        dealt.append(left[pick])
        left[pick] = left[-1]
        left.pop()
    return dealt
