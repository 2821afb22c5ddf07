"""Spider and Spiderette."""

from ...cards import KING
from ...games.spider import Spiderette
from ...moves import DEAL, Line
from ...position import Position
from .model import NEXT_ROW, Options, Play, Survey
from .piles import FACE_DOWN, GAP, RANK, SINGLE, lift, pack_tableau, spell_shift
from .rows import Costs, RowModel

_RUNS = tuple(bytes(range(16 * suit + KING, 16 * suit, -1)) for suit in range(4))


class SpiderModel(RowModel):
    def __init__(self, rules: Spiderette, position: Position, costs: Costs) -> None:
        super().__init__(position, costs)
        self.start = GAP.join([*pack_tableau(position), SINGLE[0]])
        faces = [card.face for pile in position.piles.values() for card in pile]
        self._has_duplicates = len(set(faces)) < len(faces)
        bare_table = position._replace(piles=rules.empty_table())
        self._deals_on_few_cards = not rules.must_fill_gaps(bare_table)

    def survey(self, state: bytes) -> Survey:
        *piles, (dealt,) = state.split(GAP)
        cost, shape, outline, facts, tops = self.take_stock(piles, dealt)
        gaps, links, costs = tops[0], self.links, self.costs
        stock_left = dealt < len(self.rows)
        options: Options = []
        for source, (_, _, _, top, size, change, fits) in enumerate(facts):
            if not size:
                continue
            head, play = top + size - 1, source << 8
            for target in tops[(head & RANK) + 1]:
                link = links[facts[target][3]][head]
                link += costs.shuffle if link and fits else 0
                options.append((change + link, play | target << 4 | size))
            if gaps and size < len(piles[source]):
                change += links[0][head] + costs.filling
                for target in gaps if stock_left else gaps[:1]:
                    options.append((change, play | target << 4 | size))
            # A group is split only to make a longer one, or to fill a gap before a deal.
            for part in range(1, size) if self._has_duplicates else ():
                for target in tops[(top & RANK) + part]:
                    if facts[target][3] == top + part and facts[target][4] + part > size:
                        options.append((0, play | target << 4 | part))
            if gaps and stock_left and size > 1:
                options.append((links[0][top] + costs.shuffle, play | gaps[0] << 4 | 1))
        if stock_left and (not gaps or self._may_leave_gaps(piles)):
            options.append((self.row_change(facts, dealt), NEXT_ROW))
        return cost, shape, outline, options

    def long_shots(self, state: bytes) -> Options:
        piles = state.split(GAP)[:-1]
        tops = [pile[-1] if pile else 0 for pile in piles]
        options: Options = []
        for source, pile in enumerate(piles):
            size = self.facts[pile][4]
            for part in range(1, size + 1):
                head = pile[-part]
                for target, top in enumerate(tops):
                    if not top or (part < size and top & RANK == (head & RANK) + 1):
                        options.append((self.links[top][head], source << 8 | target << 4 | part))
        return options

    def after(self, state: bytes, play: Play) -> bytes:
        piles = state.split(GAP)
        if play == NEXT_ROW:
            dealt = piles[-1][0]
            piles[-1] = SINGLE[dealt + 1]
            for target, card in enumerate(self.rows[dealt]):
                pile = piles[target] + SINGLE[card]
                piles[target] = lift(pile, KING) if pile.endswith(_RUNS) else pile
        else:
            source, target, size = play >> 8, play >> 4 & 15, play & 15
            pile = piles[target] + piles[source][-size:]
            piles[source] = lift(piles[source], size)
            piles[target] = lift(pile, KING) if pile.endswith(_RUNS) else pile
        return GAP.join(piles)

    def spell(self, plays: list[Play]) -> Line:
        return tuple(DEAL if play == NEXT_ROW else spell_shift(play) for play in plays)

    def work_left(self, state: bytes) -> int:
        """Cards that are hidden, or not yet on the next card up of their suit."""
        *piles, (dealt,) = state.split(GAP)
        loose = sum(
            (under != card + 1) + bool(card & FACE_DOWN)
            for pile in piles
            for under, card in zip(b"\0" + pile, pile, strict=False)
        )
        return loose + sum(map(len, self.rows[dealt:]))

    def _may_leave_gaps(self, piles: list[bytes]) -> bool:
        return self._deals_on_few_cards and sum(map(len, piles)) < self.width
