"""Goes over a game, and over the branches that were taken back, for the moves that lost them."""

from dataclasses import dataclass
from typing import Literal

from ..messages import Message
from ..messages import coach as say
from ..moves import Line, Move
from ..player import play
from ..solver import Verdict
from ..view import MoveView, ways_to_make
from .costliest import costliest_choice, costliest_luck
from .hints import Choice, Suggestion, choose, suggest
from .history import Node, shared_moves
from .judge import DEEP, QUICK, USUAL, Judge, Thinking
from .memory import Proofs
from .names import name_of
from .turning_point import find_first_loss, find_last_win, first_lost, last_sure

_FULL_EFFORT_UNTIL, _SOME_EFFORT_UNTIL, _ANY_EFFORT_UNTIL, _FINDINGS_UNTIL = 12, 32, 40, 80
"""In hint budgets spent so far. A game may have hundreds of branches, so later ones get less."""
_PLAIN_EDGE = 25
"""In the fair player's scores, where turning up a card is about 100."""


Cause = Literal["mistake", "bad_luck", "estimate", "bad_cards", "unproved"]
"""A move that is proved to lose is a mistake if the cards seen plainly favoured the better move,
and otherwise bad luck. An estimate is the choice that cost most over shuffles of the unseen cards.
Where no choice stands out, the move that cost most by what it turned up had bad cards.
Where no estimate is made, the first move after which no win is known is unproved."""


@dataclass
class Finding:
    """The move to blame, counting from 1, as it was `made` and by `name`; and any better one."""

    move: int
    made: MoveView
    name: Message
    better: Suggestion | None
    cause: Cause


@dataclass
class Branch:
    """A line from the opening. `verdicts` has the opening's, then one for each move.

    `fork` is how many moves it shares with the line that the game ended on.
    """

    moves: list[str]
    verdicts: list[Verdict]
    fork: int
    finding: Finding | None
    remarks: list[Message]


@dataclass
class Review:
    """First the line that the game ended on, then each branch that went wrong in its own way."""

    branches: list[Branch]
    proofs: Proofs


def review(judge: Judge) -> Thinking[Review]:
    now = judge.history.now
    ends = [now, *sorted(judge.history.abandoned(), key=lambda end: -len(end.line))]
    for end in ends:
        if effort := _effort_after(judge.spent):
            yield from find_last_win(judge, end.path(), effort)
            yield from find_first_loss(judge, end.path(), effort)
    findings: dict[Node, Finding | None] = {}
    # Looking for a better move may prove more, and so move the point at which a branch went wrong.
    while turns := [turn for end in ends if (turn := _turn(judge, end)) and turn not in findings]:
        findings[turns[0]] = yield from _finding(judge, turns[0])
    branches, shown, may_estimate = [], set(), True
    for end in ends:
        turn = _turn(judge, end)
        if end is now or (turn and turn not in shown):
            shown.add(turn)
            verdicts = [judge.memory.verdict(node) for node in end.path()]
            fork = shared_moves(end.line, now.line)
            finding = findings[turn] if turn else None
            moves = list(map(str, end.line))
            branches.append(Branch(moves, verdicts, fork, finding, _remarks(verdicts, finding)))
            # An estimate takes seconds, so only one branch gets one.
            if (
                may_estimate
                and not judge.hurried
                and turn
                and judge.memory.verdict(turn) == "unknown"
                and judge.has_unseen_cards(turn.parent or turn)
            ):
                may_estimate = False
                yield from _estimate(judge, end.path(), branches[-1])
    branches[1:] = sorted(branches[1:], key=lambda branch: branch.fork)
    return Review(branches, judge.memory.proofs())


def _effort_after(spent: float) -> float:
    limits = ((_FULL_EFFORT_UNTIL, DEEP), (_SOME_EFFORT_UNTIL, USUAL), (_ANY_EFFORT_UNTIL, QUICK))
    return next((effort for limit, effort in limits if spent < limit), 0)


def _turn(judge: Judge, end: Node) -> Node | None:
    """The first position on the way to `end` that is not known to be winnable."""
    path = end.path()
    return next(iter(path[last_sure(judge, path) + 1 :]), None)


def _finding(judge: Judge, turn: Node) -> Thinking[Finding | None]:
    before = turn.parent
    if not before or judge.spent > _FINDINGS_UNTIL or not (way := judge.memory.way(before)):
        return None
    made = turn.line[-1]
    choice = yield from choose(judge, before, way, besides=made)
    in_sight = _plainly_better(choice, made)
    if judge.memory.verdict(turn) != "unwinnable":
        return _blame(judge, turn, in_sight or choice.plan, "unproved")
    foreseeable = bool(in_sight) or not judge.has_unseen_cards(before)
    return _blame(judge, turn, in_sight or choice.plan, "mistake" if foreseeable else "bad_luck")


def _blame(judge: Judge, node: Node, better: Line, cause: Cause) -> Finding:
    assert node.parent
    rules, position, move = judge.rules, node.parent.position, node.line[-1]
    made, name = ways_to_make(rules, position, move)[0], name_of(rules, position, move)
    suggestion = suggest(judge, node.parent, better)[0] if better else None
    return Finding(len(node.line), made, name, suggestion, cause)


def _estimate(judge: Judge, path: list[Node], branch: Branch) -> Thinking[None]:
    """Name the costliest move of a branch in which none is proved to lose, or say there is none."""
    first = 0 if path[-1] is judge.history.now else branch.fork
    unproved = path[first : first_lost(judge, path) + 1]
    if found := (yield from costliest_choice(judge, unproved)):
        branch.finding = finding = _blame(judge, path[found.number], found.better.line, "estimate")
        (made, better), games = found.wins(), len(found.games)
        remarks = [
            say.COST_MOST(number=finding.move, move=finding.name),
            *_advice(finding)[:1],
            say.WON_MORE(games=games, better=better, made=made)
            if better > made + 1
            else say.GOT_FURTHER(games=games),
        ]
    elif found := (yield from costliest_luck(judge, unproved)):
        branch.finding = finding = _blame(judge, path[found.number], (), "bad_cards")
        remarks = [say.BAD_CARDS(number=finding.move, move=finding.name), say.BAD_LUCK()]
    else:
        own = yield from play(judge.game_at(path[0]))
        branch.finding = None
        remarks = [say.NONE_STANDS_OUT(), *[say.COACH_LOSES()] * (not own.won)]
    if (sure := last_sure(judge, path)) >= (found.number if found else 1):
        remarks.append(say.STILL_WINNABLE(number=sure))
    branch.remarks = remarks


def _advice(finding: Finding) -> list[Message]:
    return [say.BETTER(move=finding.better.name), *finding.better.reason] if finding.better else []


def _remarks(verdicts: list[Verdict], finding: Finding | None) -> list[Message]:
    if verdicts[0] == "unwinnable":
        return [say.NEVER_WINNABLE()]
    if not finding:
        return [say.ALWAYS_WINNABLE() if verdicts[-1] == "winnable" else say.NOTHING_FOUND()]
    advice = _advice(finding)
    if finding.cause != "unproved":
        cause = say.MISTAKE() if finding.cause == "mistake" else say.BAD_LUCK()
        return [say.LOST_GAME(number=finding.move, move=finding.name), cause, *advice]
    lost = [say.LOST_BY(number=verdicts.index("unwinnable"))] if "unwinnable" in verdicts else []
    return [say.SURE_UNTIL(number=finding.move, move=finding.name), *lost, *advice]


def _plainly_better(choice: Choice, made: Move) -> Line:
    """The fair player's line for the chosen move, if the cards seen put it well above `made`."""
    scores = {option.line[0]: option.score for option in choice.ranking}
    for option in choice.ranking:
        # A move that the player does not consider gains nothing.
        if option.line[0] == choice.plan[0] and option.score > scores.get(made, 0) + _PLAIN_EDGE:
            return option.line
    return ()
