"""Strategies for winning alone, where those that hints follow leave wins on the table.

They look further, and are less like a person: they leave an Ace in the waste, and seldom build in
another suit.
"""

from collections.abc import Iterator
from itertools import pairwise

from ...cards import ACE
from ...moves import HOME, Line
from . import klondike, spider
from .strategy import RANK_BITS, Step

_MIDDLE_RANK = 7


class ThoroughSpider(spider.SpiderStrategy):
    """Its one look is as long as a move may take, and so is its search."""

    nodes = 600
    tries = (1,)
    solver_effort = 0.2
    margin = 700
    haste = 20
    weights = spider.Weights(
        face_down=200,
        any_face_down=150,
        loose=52,
        rank=0,
        on_lower=5,
        off_suit=85,
        empty=140,
        finished=200,
    )
    off_suit_by_rank = 4
    """A high card in the wrong suit is less in the way than a low one."""

    def _judge(self, pile: bytes) -> tuple[float, int]:
        worth, run = super()._judge(pile)
        for under, card in pairwise(pile):
            if card and under != card + 1 and under & RANK_BITS == (card & RANK_BITS) + 1:
                worth += self.off_suit_by_rank * ((card & RANK_BITS) - _MIDDLE_RANK)
        return worth, run


class ThoroughSpiderette(ThoroughSpider):
    """A small table leaves time to look much further, and to split runs."""

    nodes = 2000
    margin = 2000
    haste = 5
    ways, follow_up = 24, 50
    samples = 24
    weights = spider.Weights(
        face_down=160,
        any_face_down=140,
        loose=60,
        rank=-1.5,
        on_lower=13,
        off_suit=88,
        run=0.3,
        empty=215,
        finished=180,
    )
    covering = 17
    """Each run but the first that lies over face-down cards."""
    off_suit_on_top = 25
    ace_on_top = 15

    def _list_lifts(self, pile: bytes) -> list[tuple[int, int]]:
        return [(size, spider.in_any_suit(on)) for size, on in super()._list_lifts(pile)]

    def _judge(self, pile: bytes) -> tuple[float, int]:
        worth, run = super()._judge(pile)
        ranks = [card & RANK_BITS for card in pile[-run - 1 :]]
        if 0 in pile:
            worth -= self.covering * sum(0 < under != card + 1 for under, card in pairwise(pile))
        if len(ranks) > run and ranks[0] == ranks[1] + 1:
            worth -= self.off_suit_on_top
        return worth - self.ace_on_top * (ranks[-1:] == [ACE]), run


class ThoroughDrawThree(klondike.KlondikeStrategy):
    """Each card taken from the stock changes which others can be reached, so it takes few."""

    nodes = 600
    margin = 200
    past_unseen = True
    weights = klondike.Weights(
        depth=11,
        safe_home=24,
        early_home=-1.5,
        from_talon=-9,
        talon_home=-28,
        fill_gap=0,
        empty_pile=-12,
        turn=-0.2,
    )
    shifted = -0.9
    """Each card that comes after the one taken, and so changes its place in its three."""
    extra_reach = 2.8
    """Each card that the rest of this pass shows, and the next pass will not."""
    built_rank = 1.7

    def _talon_steps(
        self, state: klondike.State, targets: dict[int, int], at_hand: tuple[tuple[int, Line], ...]
    ) -> Iterator[Step[klondike.State]]:
        before = self._out_of_step(state)
        for gain, after, moves, ends in super()._talon_steps(state, targets, at_hand):
            gain += self.shifted * (len(after.talon) - after.turned)
            gain += self.extra_reach * (self._out_of_step(after) - before)
            if moves[-1].target != HOME:
                gain += self.built_rank * ((state.talon[after.turned] & RANK_BITS) - _MIDDLE_RANK)
            yield gain, after, moves, ends

    def _out_of_step(self, state: klondike.State) -> int:
        return -((state.turned - len(state.talon)) // self.draw) if state.turned % self.draw else 0
