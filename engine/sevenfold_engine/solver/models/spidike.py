"""Spidike."""

from ...cards import KING, SUITS
from ...games.klondike import Spidike
from ...moves import DEAL, HOME, Line, Move, shift
from ...position import Position
from .model import NEXT_ROW, Options, Play, Survey
from .piles import (
    FOUNDATION,
    GAP,
    RANK,
    SINGLE,
    lift,
    pack_tableau,
    pack_wanted,
    pile_name,
    spell_shift,
)
from .rows import Costs, RowModel

_HOME = FOUNDATION << 4 | 1
_BACK = FOUNDATION << 8
"""A card comes back from a foundation. The play's size is then the suit."""


class SpidikeModel(RowModel):
    """After the number of rows dealt, a state lists the card that each foundation needs."""

    def __init__(self, rules: Spidike, position: Position, costs: Costs) -> None:
        super().__init__(position, costs)
        self.start = GAP.join([*pack_tableau(position), SINGLE[0] + pack_wanted(position)])

    def survey(self, state: bytes) -> Survey:
        *piles, rest = state.split(GAP)
        dealt, wanted = rest[0], rest[1:]
        cost, shape, outline, facts, tops = self.take_stock(piles, dealt)
        stock_left = dealt < len(self.rows)
        tops[KING + 1] = tops[0] if stock_left else tops[0][:1]
        options: Options = []
        for source, (_, _, _, top, size, change, fits) in enumerate(facts):
            if not size:
                continue
            head, play = top + size - 1, source << 8
            if top in wanted:
                options.append(((change if size == 1 else 0) - self.costs.card, play | _HOME))
            if head & RANK < KING or size < len(piles[source]):
                for target in tops[(head & RANK) + 1]:
                    link = self.links[facts[target][3]][head]
                    link += self.costs.shuffle if link and fits else 0
                    options.append((change + link, play | target << 4 | size))
        if stock_left:
            options.append((self.row_change(facts, dealt), NEXT_ROW))
        return cost, shape, outline, options

    def long_shots(self, state: bytes) -> Options:
        *piles, rest = state.split(GAP)
        movers = [
            (pile[-size], source << 8 | size)
            for source, pile in enumerate(piles)
            for size in range(1, self.facts[pile][4] + 1)
        ]
        safe = _safe_rank(rest[1:])
        movers += [(card - 1, _BACK | card >> 4) for card in rest[1:] if (card & RANK) - 1 > safe]
        tops = [pile[-1] if pile else 0 for pile in piles]
        return [
            (self.links[top][card], play | target << 4)
            for card, play in movers
            for target, top in enumerate(tops)
            if (top & RANK or KING + 1) == (card & RANK) + 1
        ]

    def after(self, state: bytes, play: Play, moves: list[Move] | None = None) -> bytes:
        """Make the play, then send home what is safe, and note those moves in `moves`."""
        *piles, rest = state.split(GAP)
        dealt, wanted = rest[0], bytearray(rest[1:])
        source, target, size = play >> 8, play >> 4 & 15, play & 15
        if play == NEXT_ROW:
            for target, card in enumerate(self.rows[dealt]):
                piles[target] += SINGLE[card]
            dealt += 1
        elif source == FOUNDATION:
            wanted[size] -= 1
            piles[target] += SINGLE[wanted[size]]
        else:
            if target == FOUNDATION:
                wanted[piles[source][-1] >> 4] += 1
            else:
                piles[target] += piles[source][-size:]
            piles[source] = lift(piles[source], size)
        settled = False
        while not settled:
            settled = True
            for source, pile in enumerate(piles):
                if pile and pile[-1] in wanted and pile[-1] & RANK <= _safe_rank(wanted):
                    wanted[pile[-1] >> 4] += 1
                    piles[source], settled = lift(pile, 1), False
                    if moves is not None:
                        moves.append(shift(pile_name(source), HOME))
        piles.append(SINGLE[dealt] + wanted)
        return GAP.join(piles)

    def spell(self, plays: list[Play]) -> Line:
        state = self.start
        moves: list[Move] = []
        for play in plays:
            if play >> 8 == FOUNDATION:
                moves.append(shift(HOME + SUITS[play & 15], pile_name(play >> 4 & 15)))
            else:
                moves.append(DEAL if play == NEXT_ROW else spell_shift(play))
            state = self.after(state, play, moves)
        return tuple(moves)

    def actions(self, state: bytes, play: Play) -> int:
        return 2 if play >> 8 == FOUNDATION else int(play & 0xFF != _HOME)

    def work_left(self, state: bytes) -> int:
        """Cards that are not home."""
        return sum(KING + 1 - (card & RANK) for card in state[-4:])


def _safe_rank(wanted: bytes | bytearray) -> int:
    """The highest rank that the tableau cannot need: whatever could lie on it can go home."""
    clubs, diamonds, hearts, spades = wanted
    return min(clubs, diamonds - 16, hearts - 32, spades - 48) + 1
