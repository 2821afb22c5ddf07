"""Games that build down in piles."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Literal

from .thinker import DOWN, RANK, RANKS, Piles, Row, Step, Thinker, put

Table = tuple[Row, Row, str, Row]
"""The piles, the cells, the waste, and the card that each foundation wants."""


class Builder(Thinker[Table]):
    builds: Literal["any", "colour", "suit"] = "colour"
    kings_only = runs_leave = lifts_anything = needs_room = fills_before_deal = False
    minds_buried = False
    """It dislikes a card that lies over a lower one."""

    pile_worth: Callable[[str], float]
    groups: Callable[[str], Row]

    def __init_subclass__(cls) -> None:
        cls.pile_worth = staticmethod(lru_cache(maxsize=50_000)(cls._pile_worth))
        cls.groups = staticmethod(lru_cache(maxsize=50_000)(cls._groups))

    def __init__(self, piles: Piles) -> None:
        def joined(kind: str) -> Row:
            return tuple("".join(cards) for name, cards in piles.items() if name[0] == kind)

        homes = [] if self.runs_leave else [name for name in piles if name[0] == "f"]
        wanted = sorted((RANKS + "-")[len(piles[name])] + name[1] for name in homes)
        self.start = joined("t"), joined("c"), "".join(piles.get("w", ())), tuple(wanted)
        self.stock = len(piles.get("s", ()))

    def moves(self, table: Table) -> Iterator[Step[Table]]:
        piles, cells, waste, wanted = table
        by_rank: dict[int, list[int]] = {}
        for n, pile in enumerate(piles):
            by_rank.setdefault(RANK[pile[-2]] if pile else 0, []).append(n)
        gaps = by_rank.get(0, [])
        sources = [("t", n, pile) for n, pile in enumerate(piles)]
        sources += [("c", n, cell) for n, cell in enumerate(cells)] + [("w", 0, waste[-2:])]
        for kind, source, pile in sources:
            if not (groups := self.groups(pile)):
                continue
            top = groups[0]
            if top in wanted:
                name, after, turns_up = take(table, kind, source, 1)
                raised = put(wanted, wanted.index(top), (RANKS + "-")[RANK[top[0]]] + top[1])
                yield f"{name}-f", (*after[:3], tuple(sorted(raised))), turns_up
            for cards in groups:
                targets = [
                    n
                    for n in by_rank.get(RANK[cards[0]] + 1, ())
                    if self.suits_fit(piles[n][-1], cards[1]) and (kind, source) != ("t", n)
                ]
                if gaps and (kind, cards) != ("t", pile) and self.fills_gap(cards, groups):
                    targets.append(gaps[0])
                for n in targets:
                    room = (cells.count("") + 1) << (len(gaps) - (not piles[n]))
                    if not self.needs_room or len(cards) // 2 <= room:
                        yield self.build(table, kind, source, n, cards)
            if "" in cells and kind == "t":
                name, after, _ = take(table, kind, source, 1)
                n = cells.index("")
                yield f"{name}-c{n + 1}", (after[0], put(cells, n, top), waste, wanted), False

    def fills_gap(self, cards: str, groups: Row) -> bool:
        return cards[0] == "K" if self.kings_only else cards == groups[-1]

    def build(self, table: Table, kind: str, source: int, n: int, cards: str) -> Step[Table]:
        name, (piles, cells, waste, wanted), turns_up = take(table, kind, source, len(cards) // 2)
        piles = put(piles, n, piles[n] + cards)
        for at in (source, n) if self.runs_leave else ():
            while piles[at][-2:-1] == "A" and piles[at].endswith(whole_run(piles[at][-1])):
                piles = put(piles, at, piles[at][:-26])
                turns_up = turns_up or piles[at].endswith(DOWN)
        return f"{name}-t{n + 1}:{len(cards) // 2}", (piles, cells, waste, wanted), turns_up

    def fillings(self) -> list[Step[Table]]:
        piles = self.start[0]
        return [
            self.build(self.start, "t", n, piles.index(""), cards)
            for n, pile in enumerate(piles)
            if self.fills_before_deal and "" in piles
            for cards in self.groups(pile)
            if cards != pile
        ]

    def worth(self, table: Table) -> float:
        piles, cells, waste, _ = table
        held = len(cells) - cells.count("")
        return sum(map(self.pile_worth, piles)) - 9 * held - 8 * (len(waste) // 2 + self.stock)

    @classmethod
    def suits_fit(cls, one: str, other: str) -> bool:
        if cls.builds == "colour":
            return (one in "DH") != (other in "DH")
        return cls.builds == "any" or one == other

    @classmethod
    def links(cls, under: str, over: str) -> bool:
        in_run = cls.suits_fit(under[1], over[1]) if cls.builds != "any" else under[1] == over[1]
        return RANK[under[0]] == RANK[over[0]] + 1 and in_run

    @classmethod
    def _groups(cls, pile: str) -> Row:
        """The cards that can be lifted, fewest first."""
        groups: list[str] = []
        for start in range(len(pile) - 2, -1, -2):
            card = pile[start : start + 2]
            holds = not groups or cls.lifts_anything or cls.links(card, groups[-1][:2])
            if card == DOWN or not holds:
                break
            groups.append(pile[start:])
        return tuple(groups)

    @classmethod
    def _pile_worth(cls, pile: str) -> float:
        """Every card is work to do: more if face down, and less if it lies where it belongs."""
        if not pile:
            return 1 if cls.kings_only else 5
        cards = [pile[n : n + 2] for n in range(0, len(pile), 2)]
        face_down = min(cards.count(DOWN), len(cards) - 1)
        worth = -17 * face_down if cls.builds == "any" else -25 * face_down - face_down**2 / 2
        for n in range(face_down, len(cards)):
            under, card = cards[n - 1] if n else DOWN, cards[n]
            if cls.links(under, card):
                worth -= 3
            elif cls.builds == "any" and RANK[under[0]] == RANK[card[0]] + 1:
                worth -= 6
            else:
                worth -= 8
            if cls.minds_buried and any(cls.buries(card, other) for other in cards[face_down:n]):
                worth -= 4
        return worth

    @classmethod
    def buries(cls, card: str, other: str) -> bool:
        return RANK[other[0]] < RANK[card[0]] and (cls.builds != "suit" or other[1] == card[1])


class Spider(Builder):
    builds = "any"
    runs_leave = fills_before_deal = True


class Spidike(Builder):
    builds = "any"
    kings_only = True


class Klondike(Builder):
    kings_only = True


class Yukon(Builder):
    kings_only = lifts_anything = True


class Scorpion(Builder):
    builds = "suit"
    kings_only = runs_leave = lifts_anything = True


class FreeCell(Builder):
    needs_room = minds_buried = True


class FortyThieves(FreeCell):
    builds = "suit"


def take(table: Table, kind: str, n: int, size: int) -> Step[Table]:
    """A pile's name, the table without its top cards, and whether that turns a card up."""
    piles, cells, waste, wanted = table
    if kind == "w":
        return kind, (piles, cells, waste[:-2], wanted), False
    if kind == "c":
        return f"c{n + 1}", (piles, put(cells, n, ""), waste, wanted), False
    left = piles[n][: -2 * size]
    return f"t{n + 1}", (put(piles, n, left), cells, waste, wanted), left.endswith(DOWN)


@lru_cache
def whole_run(suit: str) -> str:
    return "".join(rank + suit for rank in reversed(RANKS))
