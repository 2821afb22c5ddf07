"""Which move to suggest: of those that keep the win, the one that the fair player would make.

Winning hints cannot go round in circles. The fair player's move is taken only with a way to win
that meets no position twice, and only for so long without a new card coming into view. Every other
hint is the first move of the shortest known way, which each time gets shorter.

A reason that speaks of a later move is a promise, and hints keep to that line until it is made.
"""

from dataclasses import dataclass
from typing import NamedTuple

from ..messages import Message
from ..messages import coach as say
from ..moves import Line, Move
from ..player import Option, options
from ..solver.tidy import replay
from ..view import MoveView, ways_to_make
from .guess import guess
from .history import Node
from .judge import QUICK, Judge, Thinking
from .names import name_of
from .reasons import reason
from .steps import step_of

_OPTIONS_SEARCHED = 3
_OPTION_EFFORT = 1 / 3
_PATIENCE = 12
"""Moves of cards that may go by with no new card seen, before hints keep to the shortest way."""


@dataclass
class Suggestion:
    """There is a `warning` when another move looks better. If that one loses, it is `avoid`."""

    move: MoveView
    name: Message
    reason: list[Message]
    warning: Message | None = None
    avoid: MoveView | None = None


class Choice(NamedTuple):
    """`plan` keeps the win. `ranking` is the fair player's, if it was asked."""

    plan: Line
    ranking: list[Option]

    def score(self, move: Move) -> float:
        scores = (option.score for option in self.ranking if option.line[0] == move)
        return next(scores, float("-inf"))


def choose(judge: Judge, node: Node, way: Line, *, besides: Move | None = None) -> Thinking[Choice]:
    """The best plan from a position that `way` wins, other than one that begins with `besides`."""
    if not judge.has_unseen_cards(node):
        # The fair player would ask the solver too.
        finish = judge.rules.finishing_line(node.position)
        return Choice(finish if 0 < len(finish) < len(way) else way, [])
    ranking = yield from options(judge.game_at(node))
    fresh = [option for option in _fresh(judge, node, ranking) if option.line[0] != besides]
    for rank, option in enumerate(fresh[:_OPTIONS_SEARCHED] if _is_patient(node) else []):
        if plan := (yield from _winning_plan(judge, node, option.line, is_first=not rank)):
            return Choice(plan, ranking)
        if option.line[0] == way[0]:
            break
    return Choice(way, ranking)


def winning_hint(judge: Judge, node: Node, way: Line) -> Thinking[Suggestion]:
    """For a position that `way` wins."""
    memory, promised = judge.memory, judge.memory.promised(node)
    rest = memory.way(node.along(judge.rules, promised))
    if rest is None:
        promised, rest = (), way
    choice = Choice(promised + rest, [])
    if len(promised) <= 1:
        free = yield from choose(judge, node, choice.plan)
        choice = free if free.plan[: len(promised)] == promised else choice
    memory.learn_win(node, choice.plan)
    # A reason that looked further would promise more, and hints would never leave this line.
    suggestion = _promising(judge, node, promised if len(promised) > 1 else choice.plan)
    for natural in _fresh(judge, node, choice.ranking)[:1]:
        if natural.score > choice.score(choice.plan[0]):
            _warn(judge, node, natural.line[0], suggestion)
    return suggestion


def fair_hint(judge: Judge, node: Node) -> Thinking[Suggestion | None]:
    """The move that looks best from the cards seen, which may well lose.

    There is none where the fair player would give up, as more would only push cards to and fro.
    """
    fresh, best = yield from _fair_lines(judge, node)
    return _promising(judge, node, fresh or best) if best else None


def guessed_hint(judge: Judge, node: Node) -> Thinking[Suggestion | None]:
    """For a position with no known win: the fair player's move, or any other, to a new position."""
    if fresh := (yield from _fair_lines(judge, node))[0]:
        return _promising(judge, node, fresh)
    move = guess(judge.rules, node.position, {played.key for played in node.path()})
    return _promising(judge, node, (move,)) if move else None


def _fair_lines(judge: Judge, node: Node) -> Thinking[tuple[Line, Line]]:
    """The fair player's best line that is fresh, and its best of all. A promise comes first."""
    if promised := judge.memory.promised(node):
        return promised, promised
    ranking = yield from options(judge.game_at(node), care="plain" if judge.hurried else "thorough")
    fresh = _fresh(judge, node, ranking)
    return fresh[0].line if fresh else (), ranking[0].line if ranking else ()


def suggest(judge: Judge, node: Node, plan: Line) -> tuple[Suggestion, Line]:
    """The plan's first move, and as much of the plan as its reason promises."""
    rules, position = judge.rules, node.position
    sentences, promised = reason(rules, position, plan, node.seen())
    move = ways_to_make(rules, position, plan[0])[0]
    return Suggestion(move, name_of(rules, position, plan[0]), sentences), plan[:promised]


def _promising(judge: Judge, node: Node, plan: Line) -> Suggestion:
    suggestion, promised = suggest(judge, node, plan)
    judge.memory.promise(node, promised)
    return suggestion


def _winning_plan(judge: Judge, node: Node, line: Line, *, is_first: bool) -> Thinking[Line | None]:
    """A win that begins with all of `line` or, failing that, with its first move."""
    first = end = node.after(judge.rules, line[0])
    judge.reuse_win(first)
    for move in line[1:]:
        end = end.after(judge.rules, move)
        judge.reuse_win(end)
    yield from judge.decide(end, _OPTION_EFFORT)
    yield from judge.decide(first, QUICK)
    if is_first:
        yield from judge.play_out(first)
    played = {earlier.key for earlier in node.path()}
    for reached in (end, first):
        if (way := judge.memory.way(reached)) is not None:
            plan = reached.line[len(node.line) :] + way
            met = {at.face_key() for at in replay(judge.rules, node.position, plan)}
            if len(met - played) == len(plan):
                return plan
    return None


def _warn(judge: Judge, node: Node, natural: Move, suggestion: Suggestion) -> None:
    """Say why the move that looks best is passed over, unless that has been said before."""
    rules, position = judge.rules, node.position
    verdict = judge.memory.verdict(node.after(rules, natural))
    card = step_of(rules, position, natural).card
    key = verdict if verdict == "unknown" else card.face if card else natural.kind
    if verdict == "winnable" or key in judge.memory.warnings:
        return
    judge.memory.warnings.append(key)
    if verdict == "unknown":
        suggestion.warning = say.USES_UNSEEN()
    else:
        suggestion.warning = say.LOSES(move=name_of(rules, position, natural))
        suggestion.avoid = ways_to_make(rules, position, natural)[0]


def _fresh(judge: Judge, node: Node, ranking: list[Option]) -> list[Option]:
    """The options that open no gap that was just filled, and lead to no position played since the
    last new card. An earlier one is worth going back to, once the stock has been seen."""
    played, filled = {earlier.key for earlier in _since_news(node)}, _just_filled(node)
    return [
        option
        for option in ranking
        if option.line[0].source not in filled
        and node.after(judge.rules, option.line[0]).key not in played
    ]


def _just_filled(node: Node) -> set[str]:
    """The empty piles that the last moves filled with no new card seen, as is done for a deal."""
    filled = set()
    while (before := node.parent) and before.seen() == node.seen():
        if before.position.piles.get(target := node.line[-1].target) != ():
            break
        filled.add(target)
        node = before
    return filled


def _is_patient(node: Node) -> bool:
    return sum(bool(earlier.line[-1].source) for earlier in _since_news(node)[1:]) < _PATIENCE


def _since_news(node: Node) -> list[Node]:
    return [earlier for earlier in node.path() if earlier.seen() == node.seen()]
