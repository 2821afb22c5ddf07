"""Klondike, as sets of cards.

Whatever lies on a card can move to its twin when that is bare, and back again. So it never
matters which twin is covered, only how many are, and a position is no more than which cards are
face up, which have never moved, and which are in the stock. The moves between twins are put back
when a line is spelt out.
"""

from functools import partial
from typing import NamedTuple

from ...cards import KING
from ...games.klondike import Klondike
from ...moves import STOCK, WASTE, Line
from ...position import Position
from .klondike_moves import BUILD, CARD, SEND_HOME, spell_out
from .model import Memo, Model, Options, Play, Survey
from .twins import (
    ALL,
    FOUNDATIONS,
    KINGS,
    is_deadlocked,
    leading_to,
    members,
    needed,
    number,
    with_room,
)


class Costs(NamedTuple):
    unmoved: int
    depth: int
    """For each card under an unmoved one."""
    blocker: int
    """An unmoved card above a lower one of its suit."""
    stock: int
    waste: int
    """What a card costs more in the waste than in the stock."""
    tableau: int
    step: int
    counts_turns: bool
    """Whether turning the stock costs steps even when it is open."""


_ALL_THREE = (1 << 156) - 1
_NO_TURNS = bytes(52)
_AT_HAND = _NO_TURNS, 0, (0,) * 52


class KlondikeModel(Model[int]):
    """From its low end, a state has 52 bits each for the face-up cards, the unmoved cards, and
    the stock with the waste; then the size of the waste.

    When cards are drawn one at a time, any of them can be had at will, and the stock is open.
    """

    def __init__(self, rules: Klondike, position: Position, costs: Costs) -> None:
        super().__init__()
        self._rules, self._position = rules, position
        self._costs, self.step = costs, costs.step
        self._stock_is_open = rules.draw == 1 and not costs.counts_turns
        face_up = unmoved = 0
        self._under, self._burden = [0] * 52, [0] * 52
        for name, hidden in position.hidden.items():
            pile = position.piles[name]
            face_up += sum(1 << number(card) for card in pile[hidden:])
            for depth, card in enumerate(pile[: hidden + 1]):
                unmoved |= (depth > 0 or hidden > 0 or card.rank < KING) << number(card)
                blocks = any(low.suit == card.suit and low.rank < card.rank for low in pile[:depth])
                burden = costs.unmoved + costs.depth * depth + costs.blocker * blocks
                self._burden[number(card)] = burden
                self._under[number(card)] = 1 << number(pile[depth - 1]) if depth else 0
        waste = position.piles[WASTE]
        order = [*map(number, waste + position.piles[STOCK][::-1])]
        self._earlier = {card: sum(1 << n for n in order[:at]) for at, card in enumerate(order)}
        stock = sum(1 << card for card in order)
        self.start = face_up | unmoved << 52 | stock << 104 | len(waste) << 156
        self._reach = Memo(partial(_reach, order, rules.draw, costs), room=10_000)
        self._shown: dict[int, int] = {}
        self._unmoved_cost = Memo(partial(_total, self._burden))

    def is_hopeless(self) -> bool:
        state = self.start
        return is_deadlocked(state & ALL, state >> 52 & ALL, state >> 104 & ALL, self._under)

    def is_new(self, state: int) -> bool:
        if self._costs.counts_turns:
            return super().is_new(state)
        # How far the stock is turned matters only for the cards that it can show.
        cards = state & _ALL_THREE
        shown = 0 if self._stock_is_open else self._reach[state >> 104][0]
        before = self._shown.get(cards)
        self._shown[cards] = shown | (before or 0)
        return before is None or bool(shown & ~before)

    def survey(self, state: int) -> Survey:
        face_up, unmoved, stock = state & ALL, state >> 52 & ALL, state >> 104 & ALL
        costs, is_open = self._costs, self._stock_is_open
        cost = self._unmoved_cost[unmoved] + costs.stock * stock.bit_count()
        cost += costs.tableau * (face_up | unmoved).bit_count()
        shown, _, to_turn, changes = (stock, *_AT_HAND) if is_open else self._reach[state >> 104]
        cost += to_turn
        bare, fits = self._openings(face_up, unmoved)
        wanted, safe, _, loose = FOUNDATIONS[face_up | unmoved | stock]
        if forced := safe & (bare | stock if is_open else bare):
            return cost, unmoved | stock, unmoved, [(-cost, SEND_HOME | forced.bit_length() - 1)]
        options: Options = []
        for card in members(wanted & bare):
            relief = self._burden[card] if unmoved >> card & 1 else 0
            options.append((-relief - costs.tableau, SEND_HOME | card))
        for card in members(fits & face_up & unmoved):
            if self._under[card] or not KINGS >> card & 1:
                options.append((costs.step - self._burden[card], BUILD | card))
        to_home, to_table = wanted & shown, fits & shown
        if is_open:
            # A card loses nothing by waiting in an open stock until it is needed.
            to_home &= leading_to(face_up, stock)
            to_table &= needed(face_up & unmoved & ~fits, wanted & face_up & ~bare, stock, loose)
        for card in members(to_home):
            options.append((changes[card] - costs.stock, SEND_HOME | card))
        for card in members(to_table):
            change = changes[card] + costs.step - costs.stock + costs.tableau
            options.append((change, BUILD | card))
        return cost, unmoved | stock, unmoved, options

    def long_shots(self, state: int) -> Options:
        """Cards that come back from the foundations, when they are needed."""
        face_up, unmoved, stock = state & ALL, state >> 52 & ALL, state >> 104 & ALL
        bare, fits = self._openings(face_up, unmoved)
        wanted, safe, tops, loose = FOUNDATIONS[face_up | unmoved | stock]
        stuck, waiting = face_up & unmoved, stock
        if not self._stock_is_open:
            stuck, waiting = stuck | self._reach[state >> 104][0], 0
        if safe & (bare | waiting):
            return []
        worth = needed(stuck & ~fits, wanted & face_up & ~bare, waiting, loose)
        return [(0, BUILD | card) for card in members(tops & loose & fits & worth)]

    def after(self, state: int, play: Play) -> int:
        card = play & CARD
        bit = 1 << card
        face_up, unmoved, stock = state & ALL, state >> 52 & ALL, state >> 104
        if stock & bit:
            stock = stock & ALL ^ bit | (stock & self._earlier[card]).bit_count() << 52
        elif unmoved & bit:
            unmoved ^= bit
            face_up |= self._under[card]
        face_up = face_up & ~bit if play & SEND_HOME else face_up | bit
        return face_up | unmoved << 52 | stock << 104

    def actions(self, state: int, play: Play) -> int:
        turns = _NO_TURNS if self._stock_is_open else self._reach[state >> 104][1]
        return turns[play & CARD] + (play < SEND_HOME)

    def hunches(self, state: int) -> Options:
        """Uncover a card, or make another play that shows, or turn the stock until one does."""
        turns, unmoved = self._reach[state >> 104][1], state >> 52
        options = []
        for _, play in self.survey(state)[3]:
            card = play & CARD
            effort = 4 * turns[card] + (play < SEND_HOME)
            options.append((effort - 2 * (unmoved >> card & 1), play))
        return options

    def work_left(self, state: int) -> int:
        """Cards that are not home, with the unmoved ones counted twice."""
        unmoved = state >> 52 & ALL
        return ((state | unmoved | state >> 104) & ALL).bit_count() + unmoved.bit_count()

    def spell(self, plays: list[Play]) -> Line:
        if self._stock_is_open:
            plays = self._in_passing(plays)
        return spell_out(self._rules, self._position, plays)

    def _in_passing(self, plays: list[Play]) -> list[Play]:
        """The same plays, each made early where that can save a trip through the stock."""
        state, waiting, made = self.start, list(plays), []
        while waiting:
            turns, at = self._reach[state >> 104][1], 0
            if wait := turns[waiting[0] & CARD]:
                firsts = {play & CARD: n for n, play in reversed([*enumerate(waiting)])}
                builds, homes = self._playable(state)
                for card in sorted(members(builds | homes), key=turns.__getitem__):
                    n = firsts.get(card, 0)
                    if n and turns[card] < wait and self._allows(state, [waiting[n], *waiting[:n]]):
                        at = n
                        break
            made.append(waiting.pop(at))
            state = self.after(state, made[-1])
        return made

    def _allows(self, state: int, plays: list[Play]) -> bool:
        for play in plays:
            if not self._playable(state)[play >= SEND_HOME] >> (play & CARD) & 1:
                return False
            state = self.after(state, play)
        return True

    def _playable(self, state: int) -> tuple[int, int]:
        """With an open stock: the cards that can be built, and those that can go home."""
        face_up, unmoved, stock = state & ALL, state >> 52 & ALL, state >> 104 & ALL
        bare, fits = self._openings(face_up, unmoved)
        wanted, _, tops, _ = FOUNDATIONS[face_up | unmoved | stock]
        return fits & (face_up & unmoved | stock | tops), wanted & (bare | stock)

    def _openings(self, face_up: int, unmoved: int) -> tuple[int, int]:
        """The face-up cards that are bare or can be bared, and all cards that fit somewhere."""
        bases = face_up & (unmoved | KINGS)
        roomy = with_room(face_up, face_up ^ bases)
        has_gap = bases.bit_count() < len(self._rules.tableau)
        return roomy & face_up, roomy >> 4 | KINGS if has_gap else roomy >> 4


def _total(burdens: list[int], cards: int) -> int:
    return sum(burdens[card] for card in members(cards))


def _reach(
    order: list[int], draw: int, costs: Costs, stock: int
) -> tuple[int, bytes, int, tuple[int, ...]]:
    """The cards that can be brought to the top of the waste; the turns that each takes; the cost
    of the turns still to come; and how taking each card changes the price of turns in all.
    """
    cards = [card for card in order if stock >> card & 1]
    size, waste = len(cards), stock >> 52
    step = costs.step
    to_turn = step * -((waste - size) // draw) + costs.waste * waste
    shown, turns, changes = 0, bytearray(52), [0] * 52
    for turn, top in enumerate([*range(waste, size, draw), size, *range(0, size, draw), size]):
        if top and not shown >> (card := cards[top - 1]) & 1:
            shown |= 1 << card
            turns[card] = turn
            if step:
                later = step * -((top - size) // draw) + costs.waste * (top - 1)
                changes[card] = step * turn + later - to_turn
    return shown, bytes(turns), to_turn, tuple(changes)
