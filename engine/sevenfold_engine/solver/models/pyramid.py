"""Pyramid, as a set of cards and a time."""

from functools import partial
from itertools import combinations
from typing import NamedTuple

from ...cards import KING
from ...games.pyramid import PAIR_TOTAL, PLACES, RECYCLES, ROWS, Pyramid
from ...moves import DEAL, HOME, RECYCLE, STOCK, WASTE, Line, Move, pair, shift
from ...position import Position
from .model import Memo, Model, Options, Play, Survey
from .pairing import ALL, PYRAMID, STOCK_START, UNCOVERED, EasyPyramid


class Costs(NamedTuple):
    card: int
    height: int
    """For each row below a card."""
    step: int


_PASS = 64
_TOO_LATE = (RECYCLES + 1) * _PASS


class PyramidModel(Model[int]):
    """A state has 52 bits for the cards left, and above them the time: 64 for each recycle made,
    plus the number of the stock's next card. Kings leave the waste as they come.

    A play is `card << 6 | partner`, the lower number first. A King is its own partner.
    """

    has_long_shots = False

    def __init__(self, rules: Pyramid, position: Position, costs: Costs) -> None:
        super().__init__()
        piles = position.piles
        self._ranks = ranks = [piles[place][0].rank if piles[place] else 0 for place in PLACES]
        ranks += [card.rank for card in piles[WASTE] + piles[STOCK][::-1]]
        of_rank = [0] * (KING + 1)
        for card, rank in enumerate(ranks):
            of_rank[rank] |= 1 << card
        self._in_stock = [cards & ~PYRAMID for cards in of_rank]
        self._kings = self._in_stock[KING]
        time = position.recycles * _PASS + STOCK_START + len(piles[WASTE])
        self.start, self.step = sum(of_rank[1:]) | time << 52, costs.step
        self._easy = EasyPyramid(ranks, of_rank)
        self._earliest: dict[int, int] = {}
        heights = (ROWS - 1 - row for row in range(ROWS) for _ in range(row + 1))
        self._burdens = [costs.card + costs.height * height for height in heights]
        self._facts = Memo(partial(_study, self._burdens, ranks))

    def is_new(self, state: int) -> bool:
        # With the same cards left, an earlier time can become any later one by dealing.
        cards, time = state & ALL & ~self._kings, state >> 52
        if self._earliest.get(cards, _TOO_LATE) <= time:
            return False
        self._earliest[cards] = time
        return True

    def survey(self, state: int) -> Survey:
        options = self._options(state) if self._easy.may_win(state) else []
        return self._facts[state & PYRAMID][0], state & PYRAMID, 0, options

    def after(self, state: int, play: Play) -> int:
        card, partner = play >> 6, play & 63
        if partner >= STOCK_START:
            time, kings, _ = self._turn_to(state, partner)
            state = state & ALL ^ kings | time << 52
        return state ^ (1 << card | 1 << partner)

    def actions(self, state: int, play: Play) -> int:
        return 1 if play & 63 < STOCK_START else 1 + self._turn_to(state, play & 63)[2]

    def hunches(self, state: int) -> Options:
        """Take a pair that shows, or deal until there is one."""
        return [(self.actions(state, play), play) for _, play in self._options(state)]

    def work_left(self, state: int) -> int:
        """Cards in the pyramid."""
        return (state & PYRAMID).bit_count()

    def spell(self, plays: list[Play]) -> Line:
        state, turned = self.start, (self.start >> 52) % _PASS
        waste, stock = [*range(STOCK_START, turned)], [*range(turned, len(self._ranks))]
        moves: list[Move] = []
        for play in plays:
            place, partner = PLACES[play >> 6], play & 63
            state = self.after(state, play)
            if partner < STOCK_START:
                other = PLACES[partner]
                moves.append(shift(place, HOME) if other == place else pair(place, other))
                continue
            while waste[-1:] != [partner]:
                if waste and not state >> waste[-1] & 1:
                    moves.append(shift(WASTE, HOME))
                    waste.pop()
                elif stock:
                    moves.append(DEAL)
                    waste.append(stock.pop(0))
                else:
                    moves.append(RECYCLE)
                    waste, stock = [], waste
            moves.append(pair(place, WASTE))
            waste.pop()
        return tuple(moves)

    def _options(self, state: int) -> Options:
        _, takers, plays = self._facts[state & PYRAMID]
        options = list(plays)
        for card in takers:
            partners = state & self._in_stock[PAIR_TOTAL - self._ranks[card]]
            while partners:
                partner = partners.bit_length() - 1
                partners ^= 1 << partner
                time, _, turns = self._turn_to(state, partner)
                if time < _TOO_LATE:
                    options.append((self.step * turns - self._burdens[card], card << 6 | partner))
        return options

    def _turn_to(self, state: int, card: int) -> tuple[int, int, int]:
        """When a stock card next tops the waste, the Kings cleared on the way, and the actions."""
        time = state >> 52
        next_card = time % _PASS
        stock, reached = state & ALL & -1 << next_card, (2 << card) - 1
        if card >= next_card:
            passed = stock & reached
            kings = passed & self._kings
            return time - next_card + card + 1, kings, passed.bit_count() + kings.bit_count()
        over = state & ALL & ~stock & ~reached
        if not over & ~self._kings:
            return time, over, over.bit_count()
        passed = stock | state & reached & ~PYRAMID
        kings = passed & self._kings
        turns = passed.bit_count() + kings.bit_count() + 1
        return time - next_card + _PASS + card + 1, kings, turns


def _study(burdens: list[int], ranks: list[int], pyramid: int) -> tuple[int, bytes, Options]:
    """Cost; the cards to pair with the stock; the plays within the pyramid."""
    cost = sum(burden for card, burden in enumerate(burdens) if pyramid >> card & 1)
    free = UNCOVERED[pyramid]
    for card in free:
        if ranks[card] == KING:
            return cost, b"", [(-burdens[card], card << 6 | card)]
    pairs = ((a, b) for a, b in combinations(free, 2) if ranks[a] + ranks[b] == PAIR_TOTAL)
    return cost, free, [(-burdens[a] - burdens[b], a << 6 | b) for a, b in pairs]
