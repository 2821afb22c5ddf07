"""Pyramid, as a set of cards and a time. `pyramid_relaxed.py` numbers the cards.

    state   | recycles made | the number of the stock's next card (6 bits) | cards left (52) |
            └───────────────────────── time ───────────────────────────────┘

    play    | card (6 bits) | partner (6 bits) |

The stock's cards that are numbered below its next one are in the waste. A play's partner is the
higher number of the two, and a King is its own partner. A play with a card of the stock includes
the turns that bring it up, and the removal of the Kings that those turn up.
"""

from functools import partial
from itertools import combinations
from typing import NamedTuple

from ...cards import KING
from ...games.pyramid import PAIR_TOTAL, PLACES, RECYCLES, ROWS, Pyramid
from ...moves import DEAL, HOME, RECYCLE, STOCK, WASTE, Line, Move, pair, shift
from ...position import Position
from .model import Cache, Evaluation, Model, Options, Play
from .pyramid_relaxed import ALL, DECK, PYRAMID, STOCK_START, UNCOVERED, RelaxedPyramid


class Costs(NamedTuple):
    card: int
    height: int
    """For each row below a card."""
    step: int


class PyramidFacts(NamedTuple):
    cost: int
    free: bytes
    """The cards to pair with the stock."""
    options: Options
    """The plays within the pyramid."""


CARD_BITS = 6
PARTNER = (1 << CARD_BITS) - 1
TIME = DECK
"""Where a state's time begins."""
PASS = 1 << CARD_BITS
"""What a recycle adds to the time."""
TOO_LATE = (RECYCLES + 1) * PASS


class PyramidModel(Model[int]):
    has_unlikely_plays = False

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
        time = position.recycles * PASS + STOCK_START + len(piles[WASTE])
        self.start, self.step = sum(of_rank[1:]) | (time << TIME), costs.step
        self._relaxed = RelaxedPyramid(ranks, of_rank)
        self._earliest: dict[int, int] = {}
        heights = (ROWS - 1 - row for row in range(ROWS) for _ in range(row + 1))
        self._card_cost = [costs.card + costs.height * height for height in heights]
        self._facts = Cache(partial(_pyramid_facts, self._card_cost, ranks))

    def visit(self, state: int) -> bool:
        # With the same cards left, an earlier time can become any later one by dealing.
        cards, time = state & ALL & ~self._kings, state >> TIME
        if self._earliest.get(cards, TOO_LATE) <= time:
            return False
        self._earliest[cards] = time
        return True

    def evaluate(self, state: int) -> Evaluation:
        options = self._options(state) if self._relaxed.may_win(state) else []
        pyramid = state & PYRAMID
        return self._facts[pyramid].cost, pyramid, 0, options

    def after(self, state: int, play: Play) -> int:
        card, partner = play >> CARD_BITS, play & PARTNER
        if partner >= STOCK_START:
            time, kings, _ = self._turn_to(state, partner)
            state = ((state & ALL) ^ kings) | (time << TIME)
        return state ^ ((1 << card) | (1 << partner))

    def actions(self, state: int, play: Play) -> int:
        if (partner := play & PARTNER) < STOCK_START:
            return 1
        _, _, turns = self._turn_to(state, partner)
        return turns + 1

    def to_line(self, plays: list[Play]) -> Line:
        state, next_card = self.start, (self.start >> TIME) % PASS
        waste, stock = [*range(STOCK_START, next_card)], [*range(next_card, len(self._ranks))]
        moves: list[Move] = []
        for play in plays:
            place, partner = PLACES[play >> CARD_BITS], play & PARTNER
            state = self.after(state, play)
            if partner < STOCK_START:
                other = PLACES[partner]
                moves.append(shift(place, HOME) if other == place else pair(place, other))
                continue
            while waste[-1:] != [partner]:
                if waste and not state & (1 << waste[-1]):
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
        facts = self._facts[state & PYRAMID]
        options = list(facts.options)
        for card in facts.free:
            partners = state & self._in_stock[PAIR_TOTAL - self._ranks[card]]
            while partners:
                partner = partners.bit_length() - 1
                partners ^= 1 << partner
                time, _, turns = self._turn_to(state, partner)
                if time < TOO_LATE:
                    change = self.step * turns - self._card_cost[card]
                    options.append((change, (card << CARD_BITS) | partner))
        return options

    def _turn_to(self, state: int, card: int) -> tuple[int, int, int]:
        """When a stock card next tops the waste, the Kings cleared on the way, and the actions.

        With a waste of 4 9 K and a stock of 2 K 7, the 7 takes three deals and a King's removal.
        The 9 takes only the removal of the King over it. The 4 has to wait for the next pass.
        """
        time = state >> TIME
        next_card = time % PASS
        this_pass = time - next_card
        stock = state & ALL & (-1 << next_card)
        up_to_card = (2 << card) - 1
        if card >= next_card:
            dealt = stock & up_to_card
            kings = dealt & self._kings
            return this_pass + card + 1, kings, dealt.bit_count() + kings.bit_count()
        over_card = state & ALL & ~stock & ~up_to_card
        if not over_card & ~self._kings:
            return time, over_card, over_card.bit_count()
        dealt = stock | (state & up_to_card & ~PYRAMID)
        kings = dealt & self._kings
        return this_pass + PASS + card + 1, kings, dealt.bit_count() + kings.bit_count() + 1


def _pyramid_facts(card_cost: list[int], ranks: list[int], pyramid: int) -> PyramidFacts:
    cost = sum(each for card, each in enumerate(card_cost) if (pyramid >> card) & 1)
    free = UNCOVERED[pyramid]
    for card in free:
        if ranks[card] == KING:
            # Removing a King cannot be a mistake, so it is the only play.
            return PyramidFacts(cost, b"", [(-card_cost[card], (card << CARD_BITS) | card)])
    pairs = ((a, b) for a, b in combinations(free, 2) if ranks[a] + ranks[b] == PAIR_TOTAL)
    options = [(-card_cost[a] - card_cost[b], (a << CARD_BITS) | b) for a, b in pairs]
    return PyramidFacts(cost, free, options)
