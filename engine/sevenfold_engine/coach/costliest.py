"""The move that cost most, judged by the cards seen alone, where none is proved to lose."""

from functools import reduce
from itertools import pairwise

from ..player import line_to_news, next_move
from .comparison import Comparison, Start, worst_of
from .history import Node
from .judge import Judge, Thinking


def costliest_choice(judge: Judge, path: list[Node]) -> Thinking[Comparison | None]:
    """The move along the path that does clearly worse than the coach's own.

    One is no suspect if the coach would go on from it to the same table, or may have hinted it.
    """
    rules, plans = judge.rules, {}
    for node in filter(judge.has_unseen_cards, path):
        plans[node] = yield from line_to_news(judge.variant, node.sight())
    suspects: dict[tuple[str, ...], Comparison] = {}
    for before, node in pairwise(path):
        better, move = plans.get(before), node.line[-1]
        if not better or better[0] == move:
            continue
        made, sight = (move, *(plans[node] if node.seen() == before.seen() else ())), before.sight()
        ends = tuple(reduce(rules.after, line, sight).face_key() for line in (made, better))
        if (
            ends[0] != ends[1]
            and judge.memory.verdict(before.after(rules, better[0])) != "unwinnable"
            and not (yield from _may_be_hinted(judge, before, node))
        ):
            suspects[ends] = Comparison(len(node.line), Start(sight, made), Start(sight, better))
    return (yield from worst_of(judge.variant, list(suspects.values())))


def _may_be_hinted(judge: Judge, before: Node, node: Node) -> Thinking[bool]:
    """The log does not say what a hint was. It keeps a known win, or is the thorough player's."""
    return node.follows_hint and (
        judge.memory.verdict(node) == "winnable"
        or node.line[-1] == (yield from next_move(judge.game_at(before), "thorough"))
    )


def costliest_luck(judge: Judge, path: list[Node]) -> Thinking[Comparison | None]:
    """The move along the path that turned up clearly worse cards than it might have."""
    suspects = [
        Comparison(len(node.line), Start(node.sight()), Start(was.sight(), redealt=node.line[-1]))
        for was, node in pairwise(path)
        if node.seen() != was.seen()
    ]
    return (yield from worst_of(judge.variant, suspects))
