"""Klondike, as sets of cards.

Whatever lies on a card can move to its twin when that is bare, and back again. So it never
matters which twin is covered, only how many are, and a position is no more than which cards are
face up, which have never moved, and which are in the stock. The moves between twins are put back
when a line is spelt out.
"""

from functools import partial
from typing import NamedTuple

from ...cards import KING, Card
from ...games.klondike import Klondike
from ...moves import DEAL, HOME, RECYCLE, STOCK, WASTE, Line, Move, shift
from ...position import Position
from .model import Memo, Model, Options, Play, Survey
from .twins import ALL, FOUNDATIONS, KINGS, NUMBERS, leading_to, members, needed, with_room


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


# A play is one of these, plus the card's number.
_BUILD, _SEND_HOME, _CARD = 0, 64, 63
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
            face_up += sum(1 << _number(card) for card in pile[hidden:])
            for depth, card in enumerate(pile[: hidden + 1]):
                unmoved |= (depth > 0 or hidden > 0 or card.rank < KING) << _number(card)
                blocks = any(low.suit == card.suit and low.rank < card.rank for low in pile[:depth])
                burden = costs.unmoved + costs.depth * depth + costs.blocker * blocks
                self._burden[_number(card)] = burden
                self._under[_number(card)] = 1 << _number(pile[depth - 1]) if depth else 0
        waste = position.piles[WASTE]
        order = [*map(_number, waste + position.piles[STOCK][::-1])]
        self._earlier = {card: sum(1 << n for n in order[:at]) for at, card in enumerate(order)}
        stock = sum(1 << card for card in order)
        self.start = face_up | unmoved << 52 | stock << 104 | len(waste) << 156
        self._reach = Memo(partial(_reach, order, rules.draw, costs), room=10_000)
        self._unmoved_cost = Memo(partial(_total, self._burden))

    def key(self, state: int) -> int:
        # After a whole number of draws, the stock shows the same cards as from its start.
        waste = state >> 156
        matters = self._costs.counts_turns or waste % self._rules.draw
        return state if matters else state ^ waste << 156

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
            return cost, unmoved | stock, unmoved, [(-cost, _SEND_HOME | forced.bit_length() - 1)]
        options: Options = []
        for card in members(wanted & bare):
            relief = self._burden[card] if unmoved >> card & 1 else 0
            options.append((-relief - costs.tableau, _SEND_HOME | card))
        for card in members(fits & face_up & unmoved):
            if self._under[card] or not KINGS >> card & 1:
                options.append((costs.step - self._burden[card], _BUILD | card))
        to_home, to_table = wanted & shown, fits & shown
        if is_open:
            # A card loses nothing by waiting in an open stock until it is needed.
            to_home &= leading_to(face_up, stock)
            to_table &= needed(face_up & unmoved & ~fits, wanted & face_up & ~bare, stock, loose)
        for card in members(to_home):
            options.append((changes[card] - costs.stock, _SEND_HOME | card))
        for card in members(to_table):
            change = changes[card] + costs.step - costs.stock + costs.tableau
            options.append((change, _BUILD | card))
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
        return [(0, _BUILD | card) for card in members(tops & loose & fits & worth)]

    def after(self, state: int, play: Play) -> int:
        card = play & _CARD
        bit = 1 << card
        face_up, unmoved, stock = state & ALL, state >> 52 & ALL, state >> 104
        if stock & bit:
            stock = stock & ALL ^ bit | (stock & self._earlier[card]).bit_count() << 52
        elif unmoved & bit:
            unmoved ^= bit
            face_up |= self._under[card]
        face_up = face_up & ~bit if play & _SEND_HOME else face_up | bit
        return face_up | unmoved << 52 | stock << 104

    def actions(self, state: int, play: Play) -> int:
        turns = _NO_TURNS if self._stock_is_open else self._reach[state >> 104][1]
        return turns[play & _CARD] + (play < _SEND_HOME)

    def hunches(self, state: int) -> Options:
        """Uncover a card, or make another play that shows, or turn the stock until one does."""
        turns, unmoved = self._reach[state >> 104][1], state >> 52
        options = []
        for _, play in self.survey(state)[3]:
            card = play & _CARD
            effort = 4 * turns[card] + (play < _SEND_HOME)
            options.append((effort - 2 * (unmoved >> card & 1), play))
        return options

    def work_left(self, state: int) -> int:
        """Cards that are not home, with the unmoved ones counted twice."""
        unmoved = state >> 52 & ALL
        return ((state | unmoved | state >> 104) & ALL).bit_count() + unmoved.bit_count()

    def spell(self, plays: list[Play]) -> Line:
        rules, position = self._rules, self._position
        moves: list[Move] = []

        def make(move: Move) -> None:
            nonlocal position
            moves.append(move)
            position = rules.after(position, move)

        cards = {_number(card): card for pile in position.piles.values() for card in pile}
        for at, play in enumerate(plays):
            card = cards[play & _CARD]
            source = next(name for name, pile in position.piles.items() if card in pile)
            if source in (STOCK, WASTE):
                source = WASTE
                while position.piles[WASTE][-1:] != (card,):
                    make(DEAL if position.piles[STOCK] else RECYCLE)
            size = len(position.piles[source]) - position.piles[source].index(card)
            if play < _SEND_HOME:
                make(_best_build(rules, position, source, size, plays[at:]))
                continue
            if size > 1:
                make(_best_build(rules, position, source, size - 1, plays[at:]))
            make(shift(source, HOME))
        return tuple(moves)

    def _openings(self, face_up: int, unmoved: int) -> tuple[int, int]:
        """The face-up cards that are bare or can be bared, and all cards that fit somewhere."""
        bases = face_up & (unmoved | KINGS)
        roomy = with_room(face_up, face_up ^ bases)
        has_gap = bases.bit_count() < len(self._rules.tableau)
        return roomy & face_up, roomy >> 4 | KINGS if has_gap else roomy >> 4


def _number(card: Card) -> int:
    return NUMBERS[card[:2]]


def _best_build(
    rules: Klondike, position: Position, source: str, size: int, to_come: list[Play]
) -> Move:
    """Of two twins that would take a card, cover the first to go home after it, or else the last.

    That spares most of the moves from one twin to the other.
    """
    piles = position.piles
    card = piles[source][-size]

    def stay(card: Card) -> int:
        leaving = _SEND_HOME | _number(card)
        return to_come.index(leaving) if leaving in to_come else len(to_come)

    def fit(move: Move) -> tuple[bool, int]:
        margin = stay(piles[move.target][-1]) - stay(card) if piles[move.target] else 0
        return margin > 0, -abs(margin)

    above = card.rank + 1
    targets = (name for name in rules.tableau if not piles[name] or piles[name][-1].rank == above)
    moves = (shift(source, target, size) for target in targets)
    return max((move for move in moves if not rules.refusal(position, move)), key=fit)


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
