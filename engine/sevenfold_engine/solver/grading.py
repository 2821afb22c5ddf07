"""How hard a deal is for a player who cannot see hidden cards.

The player follows hunches, overlooks one now and then, and never takes a move back. A deal's
toughness is the work that such a player has left, summed over a few games.
"""

from collections.abc import Generator, Iterator
from typing import Literal

from ..deal import Deal
from .models.model import Model, Play, State
from .plans import plan_for

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")

_GAMES = 5
_LONGEST_GAME = 150
_OVERLOOKS_ONE_IN = 6

BANDS = {
    "spiderette": (278, 280, 300, 305),
    "pyramid": (10, 12, 26, 30),
    "spider-1": (110, 120, 214, 240),
    "spider-2": (398, 409, 459, 470),
    "spider-4": (533, 537, 565, 573),
    "spidike": (215, 218, 232, 235),
    "klondike-1": (87, 124, 218, 254),
    "klondike-3": (237, 250, 303, 319),
    "freecell": (179, 193, 239, 242),
}
"""Where Easy ends, Medium begins and ends, and Hard begins. The gaps keep the levels apart.

`python -m bench.levels --calibrate` prints these.
"""


def level_of(deal: Deal) -> Generator[int, None, Level | None]:
    """The deal's level, or None if it falls between two."""
    easy_to, medium_from, medium_to, hard_from = BANDS[deal.variant.id]
    work = yield from toughness(deal)
    if work <= easy_to:
        return "easy"
    if work >= hard_from:
        return "hard"
    return "medium" if medium_from <= work <= medium_to else None


def toughness(deal: Deal) -> Generator[int, None, int]:
    plan = plan_for(deal.variant)
    model = plan.model(deal.variant.rules, deal.opening(), plan.brief)
    dice, work = rolls(0), 0
    for _ in range(_GAMES):
        state = model.start
        for count, (_, reached) in enumerate(play_blind(model, dice)):
            state = reached
            if not count % 50:
                yield 0
        work += model.work_left(state)
    return work


def play_blind(model: Model[State], dice: Iterator[int]) -> Iterator[tuple[Play, State]]:
    """One game's plays, each with the state that it leads to."""
    state, seen = model.start, {model.start}
    for _ in range(_LONGEST_GAME):
        overlooked = None
        for _, play in sorted(model.hunches(state)):
            if (after := model.after(state, play)) in seen:
                continue
            if next(dice) % _OVERLOOKS_ONE_IN:
                break
            overlooked = overlooked or (play, after)
        else:
            if not overlooked:
                return
            play, after = overlooked
        state = after
        seen.add(state)
        yield play, state


def rolls(seed: int) -> Iterator[int]:
    """Endless 32-bit numbers, from a linear congruential generator with Knuth's constants."""
    while True:
        seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
        yield seed >> 32
