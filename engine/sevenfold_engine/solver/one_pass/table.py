"""The table, and the plays worth trying.

Cards are numbered in the order of dealing: the waste, the stock, and then the tableau. So the waste
is a set of bits, and its top card is the highest. A pile is the bytes of its cards' numbers. A set
of faces has one bit for each, so `faces >> 1` are those that can be built on them.

That a card from the waste is in the way often shows only much later. So it is only *lent* to the
tableau, and a later play may give it back: the line is then written as if it had never left the
waste. It is kept for good once a card under it in the waste is taken, or a card moves off it.
"""

from dataclasses import dataclass
from itertools import accumulate
from operator import or_

from ...cards import SUITS
from ...games.tableau import TableauRules
from ...moves import DEAL, HOME, STOCK, WASTE, Line, Move, shift
from ...position import Position
from ..models.model import Cache
from ..models.piles import BYTE, SUIT_STEP, encode
from . import costs
from .costs import CostWeights, TableCosts

_LENT = 0x80
"""Added to the number of a card that is lent."""
_KEEP_FROM = [
    bytes(byte - _LENT if byte >= _LENT + card else byte for byte in range(2 * _LENT))
    for card in range(_LENT)
]
"""For `bytes.translate`: keeps the lent cards from this number up."""
_KEEP_ALL = _KEEP_FROM[0]
_LENT_CARDS = bytes(range(_LENT, 2 * _LENT))
_LENT_ALONE = [bytes([card]) for card in _LENT_CARDS]
_OFF = -1
"""Off the tableau: as a source it is the waste, and as a target the foundations."""

Trail = tuple["Trail", bytes, int, int] | None
"""The plays so far: those before the last, the cards that it gave back, its card and its target."""
State = tuple[int, tuple[bytes, ...], int, bytes, Trail]
"""`places, piles, waste, wanted, trail`. `wanted` is the face that each foundation needs next."""
Play = tuple[int, int, int, int, int]
"""`source, given back from it, size, target, given back from it`"""
_WASTE_HOME: Play = _OFF, 0, 1, _OFF, 0


@dataclass(slots=True, eq=False)
class _Pile:
    places: int
    top: int = 0
    """A face."""
    run: int = 0
    """How many cards are in order at the top."""
    lent: int = 0
    """How many top cards can be given back."""
    # The rest are sets of faces.
    bare: int = 0
    """The top card, and those that giving back would bare."""
    parent: int = 0
    """What the run can be built on."""
    in_run: int = 0
    under: tuple[int, ...] = ()
    """The first card under the run, the first two, and so on."""


_GAP = _Pile(0)


class OnePassTable:
    def __init__(self, rules: TableauRules, position: Position, weights: CostWeights) -> None:
        self._names = rules.tableau
        waste, stock = position.piles[WASTE], position.piles[STOCK]
        tableau = [position.piles[pile] for pile in rules.tableau]
        self.dealt, self.to_deal = len(waste), len(waste) + len(stock)
        faces = encode(sum(tableau, waste + stock[::-1]))
        self.costs = TableCosts(faces, self.to_deal, weights)
        self._faces = faces.ljust(_LENT, b"\0") * 2
        self._bits = [1 << face for face in self._faces]
        self._in_waste = [costs.WASTE * unit for unit in self.costs.units]
        self._turned = [0]
        for unit in self.costs.units[: self.to_deal]:
            self._turned.append(self._turned[-1] + (costs.WASTE - costs.STOCK) * unit)
        self._piles = Cache(self._read_pile)
        self._homes = Cache(_read_wanted)

        numbers = iter(range(self.to_deal, len(faces)))
        piles = tuple(bytes(next(numbers) for _ in pile) for pile in tableau)
        places = sum(self._piles[pile].places for pile in piles)
        places += costs.STOCK * sum(self.costs.units[: self.to_deal]) + self._turned[self.dealt]
        wanted = bytes(
            SUIT_STEP * number + len(position.piles[home]) + 1
            for number, suit in enumerate(SUITS)
            for home in rules.homes_of[suit]
        )
        self.start: State = places, piles, (1 << self.dealt) - 1, wanted, None

    def options(self, state: State, is_fresh: bool) -> tuple[list[Play], int | None]:
        """The plays, and the faces that are worth dealing for. With None, one play is forced.

        A fresh state has just been dealt to. It has only the plays that concern that card, as the
        others could have been made before.
        """
        _, cards, waste, wanted, _ = state
        piles = [*map(self._piles.__getitem__, cards)]
        needed, safe = self._homes[wanted]
        bare = 0
        for pile in piles:
            bare |= pile.bare
        card = waste.bit_length() - 1
        held = self._bits[card] if waste else 0
        if safe & held:
            return [_WASTE_HOME], None
        if safe & bare:
            return [(n, 0, 1, _OFF, 0) for n, pile in enumerate(piles) if safe & pile.bare], None
        gaps = cards.count(b"")
        plays = [] if is_fresh else _tableau_plays(piles, gaps, needed, bare)
        worth_dealing = -1 if gaps else needed | bare >> 1
        if needed & held:
            plays.append(_WASTE_HOME)
        if parent := bare & held << 1:
            for target, pile in enumerate(piles):
                if pile.bare & parent:
                    back = self._faces[card] + 1 - pile.top
                    # What is given back must not cover the card.
                    if not back or max(cards[target][-back:]) < _LENT + card:
                        plays.append((_OFF, 0, 1, target, back))
                    # To lend it costs nothing.
                    if is_fresh and not back:
                        worth_dealing = 0
        if gaps:
            gap = cards.index(b"")
            if waste:
                plays.append((_OFF, 0, 1, gap, 0))
            parents = useful = held << 1
            if not is_fresh:
                for pile in piles:
                    parents |= pile.parent
                useful = parents | needed | bare >> 1
            plays += _gap_plays(piles, gaps, gap, parents, useful)
        return plays, worth_dealing

    def after(self, state: State, play: Play, dealt: int) -> State:
        places, before, waste, wanted, trail = state
        source, back_from_source, size, target, back_from_target = play
        piles, read, back = [*before], self._piles, b""
        if source == _OFF:
            card = waste.bit_length() - 1
            waste ^= 1 << card
            places -= self._in_waste[card]
            moved = _LENT_ALONE[card]
        else:
            pile = piles[source]
            if back_from_source:
                back, moved = (
                    pile[-back_from_source:],
                    pile[-back_from_source - size : -back_from_source],
                )
            else:
                moved = pile[-size:]
            card = moved[0] % _LENT
            piles[source] = rest = pile[: -back_from_source - size].translate(_KEEP_ALL)
            places += read[rest].places - read[pile].places
        if target == _OFF:
            face = self._faces[card]
            wanted = wanted.replace(BYTE[face], BYTE[face + 1], 1)
        else:
            pile = rest = piles[target]
            if back_from_target:
                back, rest = back + pile[-back_from_target:], pile[:-back_from_target]
            piles[target] = built = rest + moved
            places += read[built].places - read[pile].places
        for lent in back:
            waste |= 1 << lent - _LENT
            places += self._in_waste[lent - _LENT]
        if source == _OFF and card + 1 < dealt:
            keep = _KEEP_FROM[card + 1]
            piles = [pile.translate(keep) for pile in piles]
        return places, tuple(piles), waste, wanted, (trail, back, card, target)

    def deal(self, state: State, dealt: int, faces: int) -> tuple[State, int]:
        """Deal up to the next card with one of these faces. Gives the cards dealt by then, too."""
        places, piles, waste, wanted, trail = state
        end, bits, to_deal = dealt + 1, self._bits, self.to_deal
        while not faces & bits[end - 1] and end < to_deal:
            end += 1
        places += self._turned[end] - self._turned[dealt]
        return (places, piles, waste + (1 << end) - (1 << dealt), wanted, trail), end

    def to_line(self, trail: Trail) -> Line:
        """Leaves out the moves of cards that were given back. A card is dealt once it is needed."""
        plays, given_back = [], set[int]()
        while trail:
            trail, back, card, target = trail
            if card not in given_back:
                plays.append((card, target))
            given_back.update(lent - _LENT for lent in back)
        piles, dealt, line = [*self.start[1]], self.dealt, list[Move]()
        for card, target in reversed(plays):
            moved, source = bytes([card]), WASTE
            for at, pile in enumerate(piles):
                if card in pile:
                    piles[at], _, above = pile.partition(moved)
                    moved, source = moved + above, self._names[at]
            if dealt <= card < self.to_deal:
                line += [DEAL] * (card + 1 - dealt)
                dealt = card + 1
            if target != _OFF:
                piles[target] += moved
            line.append(shift(source, HOME if target == _OFF else self._names[target], len(moved)))
        return tuple(line)

    def _read_pile(self, cards: bytes) -> _Pile:
        if not cards:
            return _GAP
        units, faces = self.costs.units, cards.translate(self._faces)
        places = depth = run = 0
        for at in reversed(range(len(cards))):
            is_built = at and faces[at - 1] == faces[at] + 1
            is_top = at == len(cards) - 1
            if is_built:
                place = costs.BUILT + (not is_top)
            elif at:
                place = costs.LOOSE + (not is_top) + min(depth, 2)
            else:
                place = costs.BASE + (not is_top) + min(depth, 1)
            places += place * units[cards[at] % _LENT]
            run += not depth
            depth += not is_built
        top, lent = faces[-1], len(cards) - len(cards.rstrip(_LENT_CARDS))
        under = (*accumulate([1 << face for face in faces[:-run][::-1]], or_),)
        return _Pile(
            places,
            top,
            run,
            lent,
            bare=(1 << min(lent + 1, run)) - 1 << top,
            parent=1 << top + run,
            in_run=(1 << run) - 1 << top,
            under=under + under[-1:] * len(self._names),
        )


def _read_wanted(wanted: bytes) -> tuple[int, int]:
    """The faces that can go home, and those that both foundations of their suit need."""
    faces = set(wanted)
    return sum(1 << f for f in faces), sum(1 << f for f in faces if wanted.count(f) == 2)


def _tableau_plays(piles: list[_Pile], gaps: int, needed: int, bare: int) -> list[Play]:
    """A whole run onto another pile, a card home, or part of a run off a card that can go home."""
    plays, room = [], 1 << gaps
    for source, pile in enumerate(piles):
        if pile.parent & bare and pile.run - pile.lent <= room:
            size, parent = min(pile.run, room), pile.top + pile.run
            for target, other in enumerate(piles):
                # Lent cards do not take each other's places.
                if other.bare & pile.parent and (other.top == parent or pile.lent < pile.run):
                    plays.append((source, pile.run - size, size, target, parent - other.top))
        if found := pile.in_run & needed:
            face = (found & -found).bit_length() - 1
            size = face - pile.top
            if size <= pile.lent:
                plays.append((source, size, 1, _OFF, 0))
            elif size <= room // 2:
                plays.append((source, 0, size, piles.index(_GAP), 0))
            if 0 < size <= room:
                plays += [(source, 0, size, n, 0) for n, it in enumerate(piles) if it.top == face]
    return plays


def _gap_plays(piles: list[_Pile], gaps: int, gap: int, parents: int, useful: int) -> list[Play]:
    """A run goes to a gap only to be built on, or to dig for a card that is of use now."""
    plays, room = [], 1 << gaps - 1
    for source, pile in enumerate(piles):
        if not pile.under or pile.run - pile.lent > room:
            continue
        if pile.under[gaps - 1] & useful or parents >> pile.top & 1:
            size = min(pile.run, room)
            plays.append((source, pile.run - size, size, gap, 0))
    return plays
