"""Klondike, as sets of cards.

Two cards of one rank and colour are twins. Whatever lies on one can move to the other when that
is bare, and back again. So it never matters which twin is covered, only how many are, and a
position is no more than which cards are face up, which have never moved, and which are in the
stock. The moves between twins are put back when a line is spelt out.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ...cards import KING, RED_SUITS, SUITS, Card
from ...games.klondike import Klondike
from ...moves import DEAL, HOME, RECYCLE, STOCK, WASTE, Line, Move, shift
from ...position import Position
from .model import Memo, Model, Options, Play, Survey


class Costs(NamedTuple):
    unmoved: int
    depth: int
    """For each card that an unmoved card lies on."""
    blocker: int
    """An unmoved card above a lower one of its suit."""
    stock: int
    face_up: int
    step: int


# A play is one of these, plus the card's number.
BUILD, SEND_HOME, CARD = 0, 64, 63
_ALL = (1 << 52) - 1
_FIRST_TWINS = _ALL // 3
_KINGS = 15 << 48


def _number(rank: int, suit: str) -> int:
    """Twins are neighbours, and a card fits on the twins four places up."""
    return 4 * (rank - 1) + 2 * ((suit in RED_SUITS) ^ (rank & 1)) + (suit in "HS")


def _bit(card: Card) -> int:
    return 1 << _number(card.rank, card.suit)


_SUIT_CARDS = [sum(1 << _number(rank + 1, suit) for rank in range(KING)) for suit in SUITS]


class KlondikeModel(Model[int]):
    """From its low end a state has 52 bits each for the face-up cards, the unmoved cards and
    the stock with the waste, and then the size of the waste.

    A `brief` model counts the turns of the stock, so it never makes them just to be safe.
    """

    def __init__(self, rules: Klondike, position: Position, costs: Costs, brief: bool) -> None:
        super().__init__()
        self._rules, self._position = rules, position
        self.costs, self.step = costs, costs.step
        self._stock_is_open = rules.draw == 1 and not brief
        self._brief = brief
        face_up = unmoved = 0
        self._under = [0] * 52
        self._burden = [0] * 52
        for name, hidden in position.hidden.items():
            pile = position.piles[name]
            face_up += sum(map(_bit, pile[hidden:]))
            for depth, card in enumerate(pile[: hidden + 1]):
                if depth or hidden or card.rank != KING:
                    unmoved |= _bit(card)
                blocks = any(low.suit == card.suit and low.rank < card.rank for low in pile[:depth])
                burden = costs.unmoved + costs.depth * depth + costs.blocker * blocks
                self._burden[_number(card.rank, card.suit)] = burden
            for under, card in pairwise(pile[: hidden + 1]):
                self._under[_number(card.rank, card.suit)] = _bit(under)
        waste = position.piles[WASTE]
        order = [_number(card.rank, card.suit) for card in waste + position.piles[STOCK][::-1]]
        self._earlier = {card: sum(1 << n for n in order[:at]) for at, card in enumerate(order)}
        stock = sum(1 << card for card in order)
        self.start = face_up | unmoved << 52 | stock << 104 | len(waste) << 156
        self._reach = Memo(partial(_reach, order, rules.draw))
        self._unmoved_cost = Memo(partial(_total, self._burden))

    def key(self, state: int) -> int:
        # From a whole number of draws, the stock shows the same cards as from its start.
        waste = state >> 156
        if self._brief or waste % self._rules.draw:
            return state
        return state ^ waste << 156

    def survey(self, state: int) -> Survey:
        face_up, unmoved, stock = state & _ALL, state >> 52 & _ALL, state >> 104 & _ALL
        costs = self.costs
        cost = self._unmoved_cost[unmoved] + costs.stock * stock.bit_count()
        cost += costs.face_up * (face_up | unmoved).bit_count()
        bare, fits = self._openings(face_up, unmoved)
        wanted, safe, _ = _FOUNDATIONS[face_up | unmoved | stock]
        shown, turns = self._reach[state >> 104]
        if forced := safe & (bare | stock if self._stock_is_open else bare):
            return cost, 0, [(-cost // 2, SEND_HOME | forced.bit_length() - 1)]
        options: Options = []
        for card in _cards(wanted & bare):
            relief = self._burden[card] if unmoved >> card & 1 else 0
            options.append((-relief - costs.face_up - costs.step, SEND_HOME | card))
        for card in _cards(fits & face_up & unmoved):
            if card < 48 or self._under[card]:
                options.append((-self._burden[card], BUILD | card))
        for card in _cards(wanted & shown):
            options.append((costs.step * (turns[card] - 1) - costs.stock, SEND_HOME | card))
        for card in _cards(fits & shown):
            options.append((costs.step * turns[card] - costs.stock + costs.face_up, BUILD | card))
        return cost, unmoved % 9_999_991, options

    def long_shots(self, state: int) -> Options:
        """Cards that come back from the foundations."""
        face_up, unmoved, stock = state & _ALL, state >> 52 & _ALL, state >> 104 & _ALL
        bare, fits = self._openings(face_up, unmoved)
        _, safe, may_return = _FOUNDATIONS[face_up | unmoved | stock]
        if safe & (bare | stock if self._stock_is_open else bare):
            return []
        return [(0, BUILD | card) for card in _cards(may_return & fits)]

    def _openings(self, face_up: int, unmoved: int) -> tuple[int, int]:
        """The face-up cards that are bare or can be bared, and all cards that fit somewhere."""
        bases = face_up & (unmoved | _KINGS)
        built = face_up ^ bases
        # Two bits for each pair of twins count those face up, less the cards that lie on them.
        spare = face_up - (face_up >> 1 & _FIRST_TWINS) - (built - (built >> 1 & _FIRST_TWINS) << 4)
        twins = ((spare | spare >> 1) & _FIRST_TWINS) * 3
        has_gap = bases.bit_count() < len(self._rules.tableau)
        return twins & face_up, twins >> 4 | _KINGS if has_gap else twins >> 4

    def after(self, state: int, play: Play) -> int:
        card = play & CARD
        bit = 1 << card
        face_up, unmoved, stock = state & _ALL, state >> 52 & _ALL, state >> 104
        if stock & bit:
            stock = stock & _ALL ^ bit | (stock & self._earlier[card]).bit_count() << 52
        elif unmoved & bit:
            unmoved ^= bit
            face_up |= self._under[card]
        face_up = face_up & ~bit if play & SEND_HOME else face_up | bit
        return face_up | unmoved << 52 | stock << 104

    def actions(self, state: int, play: Play) -> int:
        return self._reach[state >> 104][1][play & CARD] + (play < SEND_HOME)

    def hunches(self, state: int) -> Options:
        """Play on the table if possible. Otherwise turn the stock until a card can be played."""
        turns = self._reach[state >> 104][1]
        return [(change + 100 * turns[play & CARD], play) for change, play in self.survey(state)[2]]

    def work_left(self, state: int) -> int:
        """Cards that are not home."""
        return ((state | state >> 52 | state >> 104) & _ALL).bit_count()

    def spell(self, plays: list[Play]) -> Line:
        rules, position = self._rules, self._position
        moves: list[Move] = []
        for at in range(len(plays)):
            while True:
                move, done = _next_move(rules, position, plays[at:])
                moves.append(move)
                position = rules.after(position, move)
                if done:
                    break
        return tuple(moves)


def _next_move(rules: Klondike, position: Position, plays: list[Play]) -> tuple[Move, bool]:
    """A move towards the first of the plays, and whether it is the play itself."""
    piles, number = position.piles, plays[0] & CARD
    source, size = next(
        (name, len(pile) - place)
        for name, pile in piles.items()
        for place, card in enumerate(pile)
        if _number(card.rank, card.suit) == number
    )
    if source == STOCK or (source == WASTE and size > 1):
        return DEAL if piles[STOCK] else RECYCLE, False
    if plays[0] & SEND_HOME and size == 1:
        return shift(source, HOME), True
    builds = plays[0] < SEND_HOME
    moves = (shift(source, target, size if builds else size - 1) for target in rules.tableau)

    def stay(move: Move) -> int:
        """How long the card that this move covers can do without being uncovered."""
        pile = piles[move.target]
        leaves = SEND_HOME | _number(pile[-1].rank, pile[-1].suit) if pile else None
        return plays.index(leaves) if leaves in plays else len(plays)

    return max((move for move in moves if not rules.refusal(position, move)), key=stay), builds


def _cards(bits: int) -> Iterator[int]:
    while bits:
        card = bits.bit_length() - 1
        yield card
        bits ^= 1 << card


def _total(burdens: list[int], cards: int) -> int:
    return sum(burdens[card] for card in _cards(cards))


def _reach(order: list[int], draw: int, stock: int) -> tuple[int, bytes]:
    """The cards that the stock can bring to the top of the waste, and the turns that each takes."""
    cards = [card for card in order if stock >> card & 1]
    size, waste = len(cards), stock >> 52
    this_pass, next_pass = ([*range(first, size, draw), size] for first in (waste, 0))
    shown, turns = 0, bytearray(52)
    for turn, top in enumerate(this_pass + next_pass):
        if top and not shown >> cards[top - 1] & 1:
            shown |= 1 << cards[top - 1]
            turns[cards[top - 1]] = turn
    return shown, bytes(turns)


def _foundations(in_play: int) -> tuple[int, int, int]:
    """The cards wanted next, those of them that are safe, and those worth bringing back.

    A card is safe when the cards that could lie on it can go home, and those that could lie on
    them are home or can go too.
    """
    heights = [KING - (in_play & cards).bit_count() for cards in _SUIT_CARDS]
    black, red = min(heights[0], heights[3]), min(heights[1], heights[2])
    wanted = safe = may_return = 0
    for suit, height in zip(SUITS, heights, strict=True):
        limit = min(black + 2, red + 3) if suit in RED_SUITS else min(red + 2, black + 3)
        if height < KING:
            wanted |= 1 << _number(height + 1, suit)
            safe |= (height < limit) << _number(height + 1, suit)
        if height > limit:
            may_return |= 1 << _number(height, suit)
    return wanted, safe, may_return


_FOUNDATIONS = Memo(_foundations)
