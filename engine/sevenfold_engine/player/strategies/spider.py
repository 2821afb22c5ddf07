"""Spider, Spiderette and Spidike: join runs, turn cards up, and empty piles."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...cards import KING, SUITS
from ...games.tableau import Record, TableauRules
from ...games.tableau.records import SPIDER, SPIDIKE
from ...moves import DEAL, HOME, STOCK, Line
from ...position import Position
from .strategy import (
    RANK_BITS,
    SUIT_SHIFT,
    Step,
    Strategy,
    encode_pile,
    one_move,
)

Piles = tuple[bytes, ...]

# A pile offers its top card, and that rank in any suit, or else a gap. Each offer is one byte.
_ANY_SUIT, _GAP = 64, 128
_AS_ANY_SUIT = bytes([_ANY_SUIT | card & RANK_BITS for card in range(256)])


def in_any_suit(offer: int) -> int:
    return offer if offer == _GAP else _AS_ANY_SUIT[offer]


class Weights(NamedTuple):
    face_down: float = 115
    any_face_down: float = 40
    """Once for a pile that has face-down cards, so that short piles are dug out first."""
    loose: float = 60
    """A face-up card that does not lie on its next rank up."""
    rank: float = 2
    """More for each rank of a loose card, so that high cards are built first."""
    on_lower: float = 15
    """More when it lies on a lower card."""
    off_suit: float = 42
    """A card on its next rank up in another suit."""
    run: float = 0.6
    """Gained for the square of each run's length."""
    empty: float = 110
    finished: float = 300


class SpiderStrategy(Strategy[Piles]):
    nodes = 150
    margin = 330
    weights = Weights()
    kings_fill_gaps = False
    runs_leave = True
    home_gain = 30
    """Where cards go home one by one."""

    @staticmethod
    def supports(record: Record) -> bool:
        return record.is_like(SPIDER, "dealing", "decks", "gaps_stop_deal")

    def __init__(self, rules: TableauRules) -> None:
        super().__init__(rules)
        self.names = rules.tableau
        self.judge = lru_cache(maxsize=20_000)(self._judge)
        self._lifts = lru_cache(maxsize=2_000)(self._list_lifts)
        self._moved = lru_cache(maxsize=2_000)(self._move)

    def encode(self, sight: Position) -> Piles:
        return tuple([encode_pile(sight.piles[name]) for name in self.names])

    def steps(self, state: Piles) -> Iterator[Step[Piles]]:
        piles = state[: len(self.names)]
        tops = bytes([pile[-1] if pile else _GAP for pile in piles])
        offers = tops + tops.translate(_AS_ANY_SUIT)
        for source, pile in enumerate(piles):
            for size, wanted in self._lifts(pile):
                found = offers.find(wanted)
                while found >= 0:
                    yield self._shift(state, source, found % len(piles), size)
                    found = -1 if wanted == _GAP else offers.find(wanted, found + 1)

    def fallback(self, sight: Position, state: Piles) -> Line:
        if not sight.piles[STOCK]:
            return ()
        line: Line = ()
        while self.rules.refusal(sight, DEAL):
            fillings = [
                self._shift(state, source, state.index(b""), size)
                for source, pile in enumerate(state)
                for size in range(1, min(self.judge(pile)[1] + 1, len(pile)))
            ]
            if not fillings:
                return ()
            _, state, moves, turns_up = max(fillings)
            line += moves
            if turns_up:
                return line
            sight = self.rules.after(sight, moves[0])
        return (*line, DEAL)

    def worth(self, sight: Position) -> float:
        piles = sum(self.judge(encode_pile(sight.piles[name]))[0] for name in self.names)
        each_home = self.weights.finished / KING if self.runs_leave else self.home_gain
        return piles + each_home * self.rules.cards_home(sight)

    def _shift(self, state: Piles, source: int, target: int, size: int) -> Step[Piles]:
        piles = list(state)
        gain, piles[source], piles[target], turns_up = self._moved(
            piles[source], piles[target], size
        )
        return gain, tuple(piles), one_move(self.names[source], self.names[target], size), turns_up

    def _list_lifts(self, pile: bytes) -> list[tuple[int, int]]:
        """Each number of cards that is worth lifting, with what it may go on."""
        if not pile or not pile[-1]:
            return []
        run = self.judge(pile)[1]
        rank = pile[-run] & RANK_BITS
        # A run is split only for a card of its own suit.
        lifts = [(size, pile[-size] + 1) for size in range(1, run)] + [(run, _ANY_SUIT | rank + 1)]
        fills_gap = run < len(pile) and (rank == KING or not self.kings_fill_gaps)
        return [*lifts, (run, _GAP)] if fills_gap else lifts

    def _move(self, source: bytes, target: bytes, size: int) -> tuple[float, bytes, bytes, bool]:
        """The gain, what becomes of the two piles, and whether a card turns up."""
        judge = self.judge
        left, built = source[:-size], target + source[-size:]
        worth, run = judge(built)
        turns_up = left[-1:] == b"\0"
        if run == KING and self.runs_leave:
            built = built[:-KING]
            worth = judge(built)[0] + self.weights.finished
            turns_up = turns_up or built[-1:] == b"\0"
        return worth + judge(left)[0] - judge(source)[0] - judge(target)[0], left, built, turns_up

    def _judge(self, pile: bytes) -> tuple[float, int]:
        """A pile's worth, and the length of the run on top of it."""
        weights = self.weights
        if not pile:
            return weights.empty, 0
        face_down = min(pile.count(0), len(pile) - 1)
        worth = -weights.face_down * face_down - weights.any_face_down * face_down / (face_down + 1)
        under, run = 0, 0
        for card in pile[face_down:]:
            if card + 1 == under:
                worth += weights.run * (2 * run + 1)
                run += 1
            else:
                rank, rank_under = card & RANK_BITS, under & RANK_BITS
                if rank + 1 == rank_under:
                    worth -= weights.off_suit
                elif rank < KING or under or face_down:
                    worth -= weights.loose + weights.rank * (rank or 7)
                    worth -= weights.on_lower * (0 < rank_under <= rank)
                run = 1
            under = card
        return worth, run


class CarefulSpider(SpiderStrategy):
    weights = Weights(face_down=200, any_face_down=200, rank=0, off_suit=60, finished=100)
    haste = 45


class CarefulSpiderette(CarefulSpider):
    """A small table leaves time to look further."""

    nodes = 600
    margin = 700
    haste = 10


class SpidikeStrategy(SpiderStrategy):
    """The state has one more entry after the piles: the height of each foundation."""

    nodes = 80
    haste = 10
    weights = Weights(empty=30, run=0, off_suit=30, on_lower=40)
    kings_fill_gaps = True
    runs_leave = False

    @staticmethod
    def supports(record: Record) -> bool:
        return record.is_like(SPIDIKE, "dealing")

    def encode(self, sight: Position) -> Piles:
        return (*super().encode(sight), bytes([len(sight.piles[HOME + suit]) for suit in SUITS]))

    def steps(self, state: Piles) -> Iterator[Step[Piles]]:
        yield from super().steps(state)
        homes = state[-1]
        for source, pile in enumerate(state[:-1]):
            if pile and homes[suit := pile[-1] >> SUIT_SHIFT] + 1 == pile[-1] & RANK_BITS:
                left = pile[:-1]
                raised = homes[:suit] + bytes([homes[suit] + 1]) + homes[suit + 1 :]
                after = (*state[:source], left, *state[source + 1 : -1], raised)
                gain = self.home_gain + self.judge(left)[0] - self.judge(pile)[0]
                yield gain, after, one_move(self.names[source], HOME), left[-1:] == b"\0"

    def fallback(self, sight: Position, state: Piles) -> Line:
        return (DEAL,) if sight.piles[STOCK] else ()
