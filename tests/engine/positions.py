"""Positions made to order, for tests."""

from itertools import count

from sevenfold_engine import VARIANTS
from sevenfold_engine.cards import RANKS, Card
from sevenfold_engine.position import Position


def position(variant, **piles):
    """Cards are listed bottom first, face-down ones before a bar. A foundation takes a height."""
    rules, ids = VARIANTS[variant].rules, count()
    table, hidden = rules.empty_table(), dict.fromkeys(getattr(rules, "tableau", ()), 0)
    for name, cards in piles.items():
        if isinstance(cards, int):
            cards = " ".join(rank + name[1] for rank in RANKS[:cards])
        down, _, up = cards.rpartition("|")
        table[name] = tuple(Card.of(face, next(ids)) for face in f"{down} {up}".split())
        if down:
            hidden[name] = len(down.split())
    return rules, Position(table, hidden)
