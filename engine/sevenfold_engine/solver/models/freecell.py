"""FreeCell."""

from functools import partial
from typing import NamedTuple

from ...cards import KING
from ...games.freecell import FreeCell
from ...moves import HOME, Line, Move, shift
from ...position import Position
from .model import Memo, Model, Options, Play, Survey
from .piles import (
    CELL,
    FOUNDATION,
    GAP,
    RANK,
    SINGLE,
    fingerprint,
    pack,
    pack_tableau,
    pack_wanted,
    pile_name,
)


class Costs(NamedTuple):
    card: int
    blocker: int
    """A card above a lower one."""
    run_break: int
    cell: int
    pile: int
    digging: int
    """A card above one that a foundation needs next."""
    step: int


# Cards that build alike are of one kind, and fit on the kind two higher. Suits run C, D, H, S.
_KIND = [2 * (card & RANK) + ((card >> 4 in (1, 2)) ^ (card & 1)) for card in range(64)]


class FreeCellModel(Model[bytes]):
    """After the piles, a state lists the card that each foundation needs, then the cells' cards.

    In a play from a cell, the size is the card's place in that list of cells.
    """

    def __init__(self, rules: FreeCell, position: Position, costs: Costs) -> None:
        super().__init__()
        self._cells = {cell: pack(position.piles[cell]) for cell in rules.cells}
        held = bytes(sorted(b"".join(self._cells.values())))
        self.start = GAP.join([*pack_tableau(position), pack_wanted(position) + held])
        self.costs = costs
        self.step = costs.step
        self._facts = Memo(partial(_study, costs))

    def key(self, state: bytes) -> bytes:
        piles = state.split(GAP)
        rest = piles.pop()
        piles.sort()
        return rest[:4] + GAP.join(piles)

    def survey(self, state: bytes) -> Survey:
        *piles, rest = state.split(GAP)
        wanted, held, costs = rest[:4], rest[4:], self.costs
        facts = [*map(self._facts.__getitem__, piles)]
        cost, shape = (costs.cell + costs.card) * len(held), 0
        tops: list[tuple[int, ...]] = [()] * (2 * KING + 4)
        for number, (pile_cost, pile_shape, kind, _) in enumerate(facts):
            cost += pile_cost
            shape += pile_shape
            tops[kind] += (number,)
        digs = [0] * len(piles)
        for card in wanted:
            if (place := state.find(card)) < len(state) - len(rest):
                cost += costs.digging * (state.find(GAP, place) - place - 1)
                digs[state.count(GAP, 0, place)] -= costs.digging
        gaps, free = tops[0], len(self._cells) - len(held)
        most = free + 1 << len(gaps)
        options: Options = []
        for source, (_, _, kind, lifts) in enumerate(facts):
            if not kind:
                continue
            play, dig = source << 8, digs[source]
            if piles[source][-1] in wanted:
                options.append((lifts[0] + dig - costs.card, play | FOUNDATION << 4 | 1))
            if free:
                options.append((lifts[0] + dig + costs.cell, play | CELL << 4 | 1))
            for size, change in enumerate(lifts[:most], 1):
                for target in tops[kind + 2 * size]:
                    moved = change + size * (dig - digs[target])
                    options.append((moved, play | target << 4 | size))
            size = min(len(lifts), most // 2)
            if gaps and size < len(piles[source]):
                change = lifts[size - 1] + size * dig + costs.pile
                options.append((change, play | gaps[0] << 4 | size))
        for place, card in enumerate(held):
            play = CELL << 8 | place
            if card in wanted:
                options.append((-costs.cell - costs.card, play | FOUNDATION << 4))
            for target in tops[_KIND[card] + 2]:
                options.append((-costs.cell - digs[target], play | target << 4))
            if gaps:
                options.append((costs.pile - costs.cell, play | gaps[0] << 4))
        return cost, shape, fingerprint(wanted), options

    def long_shots(self, state: bytes) -> Options:
        """A single card to an empty pile. Every other move is made of those in `survey`."""
        piles = state.split(GAP)[:-1]
        if all(piles):
            return []
        play = piles.index(b"") << 4 | 1
        return [(0, source << 8 | play) for source, pile in enumerate(piles) if len(pile) > 1]

    def after(self, state: bytes, play: Play, homed: list[int] | None = None) -> bytes:
        """Make the play, then send home what is safe, and note those cards in `homed`."""
        piles = state.split(GAP)
        rest = piles.pop()
        wanted, held = rest[:4], rest[4:]
        source, target, size = play >> 8, play >> 4 & 15, play & 15
        if source == CELL:
            cards, held = SINGLE[held[size]], held[:size] + held[size + 1 :]
        else:
            cards, piles[source] = piles[source][-size:], piles[source][:-size]
        if target == FOUNDATION:
            wanted = wanted.replace(cards, SINGLE[cards[0] + 1])
        elif target == CELL:
            held = bytes(sorted(held + cards))
        else:
            piles[target] += cards
        piles.append(wanted + held)
        return _send_home(GAP.join(piles), wanted, homed)

    def spell(self, plays: list[Play]) -> Line:
        state, cells = self.start, dict(self._cells)
        moves: list[Move] = []

        def move(card: int, target: str, size: int = 1) -> None:
            source = next((cell for cell in cells if card in cells[cell]), "")
            if source:
                cells[source] = b""
            if target in cells:
                cells[target] = SINGLE[card]
            moves.append(shift(source or places[card], target, size))

        for play in plays:
            *piles, rest = state.split(GAP)
            places = {card: pile_name(n) for n, pile in enumerate(piles) for card in pile}
            source, target, size = play >> 8, play >> 4 & 15, play & 15
            cards = SINGLE[rest[4 + size]] if source == CELL else piles[source][-size:]
            name = min(cells, key=cells.__getitem__) if target == CELL else pile_name(target)
            move(cards[0], name, len(cards))
            places |= dict.fromkeys(cards, name)
            homed: list[int] = []
            state = self.after(state, play, homed)
            for card in homed:
                move(card, HOME)
        return tuple(moves)

    def actions(self, state: bytes, play: Play) -> int:
        return int(play >> 4 & 15 != FOUNDATION)

    def hunches(self, state: bytes) -> Options:
        """Nothing is hidden here, so the player is one who looks a single move ahead."""
        return self.survey(state)[3]

    def work_left(self, state: bytes) -> int:
        """Cards that are not home."""
        return len(state) - state.count(GAP) - 4


def _safe_cards(wanted: bytes) -> bytes:
    """Those of the wanted cards that the tableau cannot need."""
    clubs, diamonds, hearts, spades = (card & RANK for card in wanted)
    black, red = min(clubs, spades), min(diamonds, hearts)
    for_black, for_red = max(red, min(red + 1, black + 2)), max(black, min(black + 1, red + 2))
    limits = (for_black, for_red, for_red, for_black)
    pairs = zip(wanted, limits, strict=True)
    return bytes(card for card, limit in pairs if card & RANK <= min(limit, KING))


_SAFE = Memo(_safe_cards)


def _send_home(state: bytes, wanted: bytes, homed: list[int] | None) -> bytes:
    for card in _SAFE[wanted]:
        # A wanted card is named twice: where it lies, and in the list of those wanted.
        before, between, after = state.split(SINGLE[card])
        if GAP not in between:
            state = before + SINGLE[card + 1] + between + after
        elif between.startswith(GAP):
            state = before + between + SINGLE[card + 1] + after
        else:
            continue
        if homed is not None:
            homed.append(card)
        return _send_home(state, wanted.replace(SINGLE[card], SINGLE[card + 1]), homed)
    return state


def _study(costs: Costs, pile: bytes) -> tuple[int, int, int, tuple[int, ...]]:
    """Cost; shape; the top card's kind; the change in cost from lifting 1, 2, … cards."""
    totals, lowest, under, head = [0], KING, 0, 0
    for place, card in enumerate(pile):
        cost = 0
        if _KIND[card] + 2 != under:
            cost, head = costs.run_break if place else costs.pile, place
        if card & RANK > lowest:
            cost += costs.blocker
        else:
            lowest = card & RANK
        totals.append(totals[-1] + cost)
        under = _KIND[card]
    cost = totals.pop()
    lifts = tuple([total - cost for total in reversed(totals[head:])])
    return cost + costs.card * len(pile), fingerprint(pile[:head]), under, lifts
