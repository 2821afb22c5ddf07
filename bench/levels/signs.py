"""The signs by which a regular could tell an arranged deck from a shuffle, read from a game."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from sevenfold_engine import Game
from sevenfold_engine.cards import ACE, JACK, KING, Card
from sevenfold_engine.games.rules import Rules
from sevenfold_engine.moves import DEAL, HOME, STOCK, WASTE, shift
from sevenfold_engine.position import Position

SIGNS = {
    "turned": "Turned",
    "all turned": "All turned",
    "lands": "Lands",
    "one suit": "Rows of one suit",
    "beside": "Side by side",
    "close": "Close ranks",
    "bunched": "Bunched rows",
    "narrow": "Narrow rows",
    "again": "Rank again",
    "turn-up plays": "Turn-up plays",
    "turn-up in suit": "… in suit",
    "follows": "… onto the card just moved",
    "stock plays": "Stock plays",
    "stock in suit": "… in suit",
    "stacked": "Stacked",
    "ends": "Aces and Kings",
    "foot": "Kings at the foot",
    "early aces": "Early Aces",
    "late courts": "Late courts",
}
"""Each sign's heading. docs/benchmarks.md says what they mean."""


def signs(game: Game) -> dict[str, list[float]]:
    """For each sign, whether it showed at each chance that it had. "turned" is a share."""
    found = defaultdict(list)
    for sign, shows in (*_of_opening(game), *_of_play(game)):
        found[sign].append(float(shows))
    return found


def _of_opening(game: Game) -> Iterator[tuple[str, float]]:
    rules, opening = game.deal.variant.rules, game.positions[0]
    for pile in rules.board:
        cards = opening.piles[pile]
        yield from (("stacked", _partners(*two)) for two in pairwise(cards))
        yield from (("ends", card.rank in (ACE, KING)) for card in cards)
        yield from (("foot", card.rank == KING) for card in cards[:1])
    if len(stock := opening.piles.get(STOCK, ())) > 10:
        yield from (("early aces", card.rank == ACE) for card in stock[-10:])
        yield from (("again", one.rank == other.rank) for one, other in pairwise(stock))
        yield from (("late courts", card.rank >= JACK) for card in stock[:10])
    if (face_down := sum(opening.hidden.values())) and stock:
        used = (at for at in game.positions[1:] if at.piles[STOCK] != stock)
        left = sum(next(used, game.position).hidden.values())
        yield "turned", 1 - left / face_down
        yield "all turned", not left


def _of_play(game: Game) -> Iterator[tuple[str, float]]:
    rules, suits = game.deal.variant.rules, len(set(game.deal.variant.suits))
    for move, (before, after) in zip(game.line, pairwise(game.positions), strict=True):
        if move != DEAL:
            if after.face_down(move.source) < before.face_down(move.source):
                yield from _plays("turn-up", rules, after, move.source)
                if move.target in rules.board and after.piles[move.source]:
                    yield "follows", not rules.refusal(after, shift(move.source, move.target))
        elif WASTE not in after.piles:
            dealt = rules.midway(before, move)
            row = [pile for pile in rules.board if dealt.piles[pile] != before.piles[pile]]
            tops = [dealt.piles[pile][-1] for pile in row]
            for pile, card in zip(row, tops, strict=True):
                yield from _plays("stock", rules, dealt, pile)
                yield "lands", any(_next_in_suit(card, u) for u in before.piles[pile][-1:])
            yield from (("beside", _partners(*two)) for two in pairwise(tops))
            yield from (("close", abs(one.rank - other.rank) <= 2) for one, other in pairwise(tops))
            if len(row) == len(rules.board):
                band = max(sum(0 <= card.rank - low.rank < 5 for card in tops) for low in tops)
                yield "bunched", band / len(row) >= 0.7
                yield "narrow", band / len(row) >= 0.8
            if len(row) == len(rules.board) and suits > 1:
                most = max(Counter(card.suit for card in tops).values())
                yield "one suit", most >= len(row) * (0.7 if suits == 4 else 0.85)
        elif rules.picking == "play":
            yield "stock plays", any(move.source for move in rules.legal_moves(after))
        elif not after.recycles:
            yield from _plays("stock", rules, after, WASTE)


def _plays(kind: str, rules: Rules, position: Position, pile: str) -> Iterator[tuple[str, float]]:
    """Whether a pile's top card can go home or onto another card."""
    card, piles = position.piles[pile][-1], position.piles
    targets = [HOME, *(other for other in rules.board if piles[other])]
    targets = [target for target in targets if not rules.refusal(position, shift(pile, target))]
    yield f"{kind} plays", bool(targets)
    yield f"{kind} in suit", any(t == HOME or piles[t][-1].suit == card.suit for t in targets)


def _next_in_suit(card: Card, under: Card) -> bool:
    return (card.rank + 1, card.suit) == (under.rank, under.suit)


def _partners(one: Card, other: Card) -> bool:
    return _next_in_suit(one, other) or _next_in_suit(other, one)
