"""Pyramid, as a set of cards."""

from functools import partial
from itertools import combinations
from typing import NamedTuple

from ...cards import KING
from ...games.pyramid import COVERED_BY, PAIR_TOTAL, PLACES, RECYCLES
from ...moves import DEAL, HOME, RECYCLE, STOCK, WASTE, Line, Move, pair, shift
from ...position import Position
from .model import Memo, Model, Options, Play, Survey


class Costs(NamedTuple):
    card: int
    height: int
    """For each row below a card."""
    step: int


# Cards are numbered by place, then in the stock's order. A play is `card << 6 | other card`,
# the lower first; a King is named twice.
_FIRST = len(PLACES)
_PYRAMID, _ALL = (1 << _FIRST) - 1, (1 << 52) - 1
_COVERS = [sum(1 << PLACES.index(over) for over in COVERED_BY.get(place, ())) for place in PLACES]
_PASS = 64


class PyramidModel(Model[int]):
    """A state has 52 bits for the cards left, and above them the time: 64 for each recycle made,
    plus the number of the stock's next card. Kings leave the waste as they come.
    """

    def __init__(self, position: Position, costs: Costs) -> None:
        super().__init__()
        piles = position.piles
        stock = piles[WASTE] + piles[STOCK][::-1]
        ranks = [piles[place][0].rank if piles[place] else 0 for place in PLACES]
        self._ranks = ranks = ranks + [card.rank for card in stock]
        self._position = position
        self._of_rank = [0] * (KING + 1)
        for card, rank in enumerate(ranks):
            self._of_rank[rank] |= 1 << card
        self._kings = self._of_rank[KING] & ~_PYRAMID
        cards = sum(self._of_rank[1:])
        self.start = cards | position.recycles * _PASS + _FIRST + len(piles[WASTE]) << 52
        self.step = costs.step
        self._earliest: dict[int, int] = {}
        self._facts = Memo(partial(_study, costs, ranks))
        self._pairable = Memo(partial(_can_pair, ranks, _buried()))
        self._families = [self._of_rank[rank] | self._of_rank[KING - rank] for rank in range(1, 7)]

    def is_new(self, state: int) -> bool:
        # With the same cards left, an earlier time can become any later one by dealing.
        cards, time = state & _ALL & ~self._kings, state >> 52
        if self._earliest.get(cards, time + 1) <= time:
            return False
        self._earliest[cards] = time
        return True

    def survey(self, state: int) -> Survey:
        cost = self._facts[state & _PYRAMID][0]
        for family in self._families:
            if not self._pairable[state & family]:
                return cost, 0, []
        return cost, 0, self._options(state)

    def _options(self, state: int) -> Options:
        _, free, options = self._facts[state & _PYRAMID]
        if options and options[0][1] >> 6 == options[0][1] & 63:
            return [options[0]]
        found = list(options)
        for card, relief in free:
            partners = state & self._of_rank[PAIR_TOTAL - self._ranks[card]] & ~_PYRAMID
            while partners:
                partner = partners.bit_length() - 1
                partners ^= 1 << partner
                passed, time = self._turn_to(state, partner)
                if time < (RECYCLES + 1) * _PASS:
                    found.append(
                        (self.step * self._turns(state, passed, time) - relief, card << 6 | partner)
                    )
        return found

    def _turn_to(self, state: int, card: int) -> tuple[int, int]:
        """The Kings that are passed on the way to a card of the stock, and the time by then."""
        time = state >> 52
        next_card = time % _PASS
        if card >= next_card:
            return state & self._kings & _span(next_card, card), time - next_card + card + 1
        above = state & _span(card + 1, next_card)
        if not above & ~self._kings:
            return above, time
        passed = state & self._kings & ~_span(card, next_card)
        return passed, time - next_card + _PASS + card + 1

    def _turns(self, state: int, kings: int, time: int) -> int:
        now, then = (state >> 52) % _PASS, time % _PASS
        if time // _PASS == (state >> 52) // _PASS:
            return (state & _span(now, then)).bit_count() + kings.bit_count()
        turns = (state & _span(now, 52)).bit_count() + (state & _span(_FIRST, then)).bit_count()
        return turns + 1 + kings.bit_count()

    def after(self, state: int, play: Play) -> int:
        card, other = play >> 6, play & 63
        if other >= _FIRST:
            kings, time = self._turn_to(state, other)
            state = state & _ALL ^ kings | time << 52
        return state ^ (1 << card | 1 << other)

    def actions(self, state: int, play: Play) -> int:
        other = play & 63
        return 1 if other < _FIRST else 1 + self._turns(state, *self._turn_to(state, other))

    def hunches(self, state: int) -> Options:
        """Take a pair that shows. Otherwise deal until there is one."""
        return [(100 * self.actions(state, play), play) for _, play in self._options(state)]

    def work_left(self, state: int) -> int:
        """Cards in the pyramid."""
        return (state & _PYRAMID).bit_count()

    def spell(self, plays: list[Play]) -> Line:
        turned = _FIRST + len(self._position.piles[WASTE])
        waste, stock = [*range(_FIRST, turned)], [*range(turned, len(self._ranks))]
        state = self.start
        moves: list[Move] = []
        for play in plays:
            card, other = play >> 6, play & 63
            state = self.after(state, play)
            while other >= _FIRST and waste[-1:] != [other]:
                if waste and not state >> waste[-1] & 1:
                    moves.append(shift(WASTE, HOME))
                    waste.pop()
                elif stock:
                    moves.append(DEAL)
                    waste.append(stock.pop(0))
                else:
                    moves.append(RECYCLE)
                    waste, stock = [], waste
            if other >= _FIRST:
                moves.append(pair(PLACES[card], WASTE))
                waste.pop()
            else:
                one = PLACES[card]
                moves.append(shift(one, HOME) if card == other else pair(one, PLACES[other]))
        return tuple(moves)


def _span(first: int, end: int) -> int:
    return (1 << end) - (1 << first)


def _buried() -> list[int]:
    """For each place, all the places that must be cleared before it."""
    above = list(_COVERS)
    for place in reversed(range(_FIRST)):
        for over in range(place + 1, _FIRST):
            if _COVERS[place] >> over & 1:
                above[place] |= above[over]
    return above


def _can_pair(ranks: list[int], buried: list[int], cards: int) -> bool:
    """Whether each pyramid card among these can have a partner that does not lie over it."""
    if not cards & _PYRAMID:
        return True
    card = (cards & -cards).bit_length() - 1
    others = cards & ~buried[card]
    return any(
        _can_pair(ranks, buried, cards ^ 1 << card ^ 1 << other)
        for other in range(card + 1, len(ranks))
        if others >> other & 1 and ranks[card] + ranks[other] == PAIR_TOTAL
    )


_Pairs = tuple[tuple[int, int], ...]
_HEIGHT = [6 - row for row in range(7) for _ in range(row + 1)]


def _study(costs: Costs, ranks: list[int], pyramid: int) -> tuple[int, _Pairs, _Pairs]:
    """Cost; the uncovered cards, each with its cost; the plays among them, Kings first."""
    cost, free = 0, []
    for card in range(_FIRST):
        if pyramid >> card & 1:
            burden = costs.card + costs.height * _HEIGHT[card]
            cost += burden
            if not pyramid & _COVERS[card]:
                free.append((card, burden))
    plays = [(-burden, card << 6 | card) for card, burden in free if ranks[card] == KING]
    plays += [
        (-burden - more, card << 6 | other)
        for (card, burden), (other, more) in combinations(free, 2)
        if ranks[card] + ranks[other] == PAIR_TOTAL
    ]
    return cost, tuple(free), tuple(plays)
