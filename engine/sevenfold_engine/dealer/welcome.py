"""How welcome each card would be, if it were the one now coming into view."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ..cards import ACE, KING, SUITS, Card, Pile
from ..games.chain import ChainRules
from ..games.rules import Rules
from ..games.tableau import TableauRules
from ..moves import WASTE
from ..position import Position
from .faces import FACES, in_suit, of_rank, of_suit

_BELOW = {face: in_suit([face], -1) for face in FACES}


class Weights(NamedTuple):
    """What a card gains for each thing that is true of it. All that are true add up."""

    plays: float = 0
    """It can go onto the top card of another pile."""
    plays_in_suit: float = 0
    takes: float = 0
    """It can take cards from another pile that do not yet lie where they belong."""
    takes_in_suit: float = 0
    plays_later: float = 0
    """This and the next two are the same for the cards under those, which is harder to notice."""
    plays_later_in_suit: float = 0
    takes_later_in_suit: float = 0
    goes_home: float = 0
    fills_gap: float = 0
    """It is a King, and a pile that takes only Kings is empty."""
    lands: float = 0
    """It falls on its own suit's next card, which looks like a gift."""
    low: float = 0
    """From +1 for an Ace to -1 for a King."""
    king: float = 0
    king_at_foot: float = 0
    """It is a King with no card under it."""
    ace: float = 0
    surplus: float = 0
    """For each card of its rank still to be dealt, so that no rank is all left to the end."""
    repeats: float = 0
    """For each of the last few cards to come into view that has its rank."""
    twins: float = 0
    """For each card with its face still to be dealt, so that one whole suit shows before two."""
    too_soon: float = 0
    """For each card still to be dealt on which it would play in suit."""
    digs: float = 0
    """For each face-down card under it, if it plays in suit."""
    beside_partner: float = 0
    """It is dealt next to a neighbour in its own suit, which looks stacked."""
    suit_in_row: float = 0
    """For each card of its suit in the row being dealt."""


class Arrival(NamedTuple):
    """A card is coming into view on a pile."""

    sight: Position
    pile: str
    row: Pile
    """The cards that the stock has just dealt to the piles on its left."""
    left: list[Card]
    """The faces that it may have."""
    recent: list[Card]


def welcome(rules: Rules, weights: Weights, arrival: Arrival) -> dict[Card, float]:
    """A score for each face. An unknown family prefers none."""
    by_rank = [weights.low * (7 - rank) / 6 for rank in range(KING + 1)]
    by_rank[ACE] += weights.ace
    by_rank[KING] += weights.king
    if len(arrival.sight.piles[arrival.pile]) == 1:
        by_rank[KING] += weights.king_at_foot
    for face in arrival.left:
        by_rank[face.rank] += weights.surplus
    for face in arrival.recent:
        by_rank[face.rank] += weights.repeats
    scores = {face: by_rank[face.rank] for face in FACES}
    for face in arrival.left if weights.twins or weights.too_soon else ():
        scores[face] += weights.twins
        for below in _BELOW[face]:
            scores[below] += weights.too_soon
    uses: Iterator[tuple[float, set[Card]]] = iter(())
    if isinstance(rules, TableauRules):
        uses = _in_tableau(rules, weights, arrival)
    elif isinstance(rules, ChainRules):
        uses = _in_chain(rules, weights, arrival)
    for weight, faces in uses:
        for face in faces if weight else ():
            scores[face] += weight
    return scores


def _in_tableau(
    rules: TableauRules, weights: Weights, arrival: Arrival
) -> Iterator[tuple[float, set[Card]]]:
    sight, pile, row, *_ = arrival
    others = [sight.piles[name] for name in rules.tableau if name != pile]
    now, later, loose = [], [], []
    for cards in others:
        group = _top_group(rules, cards)
        # With no group, the top card is one that the stock is dealing, and has no face yet.
        rest = cards[: -len(group) or -1]
        if group:
            now.append(group)
            pairs = pairwise((rest[-1] if rest else group[0], *group))
            loose += [card for under, card in pairs if not rules.builds_on(card, under)]
        if beneath := _top_group(rules, rest):
            later.append(beneath)
    tops = [group[-1] for group in now]
    digging = weights.digs * sight.hidden.get(pile, 0)

    yield weights.plays, _going_on(rules, tops)
    yield weights.plays_in_suit + digging, in_suit(tops, -1)
    yield weights.takes, {face for card in loose for face in _fits(rules, card[:2], +1)}
    yield weights.takes_in_suit, in_suit([group[0] for group in now], +1)
    yield weights.plays_later, _going_on(rules, [group[-1] for group in later])
    yield weights.plays_later_in_suit, in_suit([group[-1] for group in later], -1)
    yield weights.takes_later_in_suit, in_suit([group[0] for group in later], +1)
    if rules.record.leaves == "cards":
        heights = [(len(sight.piles[f]), s) for s in SUITS for f in rules.homes_of[s]]
        yield weights.goes_home, {Card(n + 1, suit, 0) for n, suit in heights if n < KING}
    if rules.record.fills_gap == "king" and not all(others):
        yield weights.fills_gap, of_rank(KING)
    yield weights.lands, in_suit(sight.piles[pile][-2:-1], -1)
    yield weights.beside_partner, in_suit(row[-1:], -1, +1)
    for card in row:
        yield weights.suit_in_row, of_suit(card.suit)


def _in_chain(
    rules: ChainRules, weights: Weights, arrival: Arrival
) -> Iterator[tuple[float, set[Card]]]:
    """A card for the waste should take one of the board, and one of the board go on it."""
    piles = arrival.sight.piles
    names = rules.board if arrival.pile == WASTE else [WASTE]
    tops = [card.rank for name in names for card in piles[name][-1:] if card.rank]
    ranks = {near for rank in tops for near in rules.neighbours(rank)}
    yield weights.plays, {face for face in FACES if face.rank in ranks}


def _top_group(rules: TableauRules, cards: Pile) -> Pile:
    """As many seen cards as lift together from the top of these."""
    if not (cards and cards[-1].rank):
        return ()
    if rules.record.lifts == "any_cards":
        return tuple(card for card in cards if card.rank)
    return cards[-rules.run_length(Position({"": cards}, {}), "") :]


def _going_on(rules: TableauRules, cards: list[Card]) -> set[Card]:
    return {face for card in cards for face in _fits(rules, card[:2], -1)}


@cache
def _fits(rules: TableauRules, face: tuple[int, str], step: int) -> list[Card]:
    """The faces that go on this one or, a step up, that it goes on."""
    card = Card(*face, 0)
    return [other for other in FACES if rules.builds_on(*(card, other)[::step])]
