"""The questions that a player can put to the coach."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..game import Game
from ..moves import write_log
from ..solver import Verdict
from .dead_end import is_visibly_lost
from .estimates import Estimate, estimate
from .hints import Suggestion, fair_hint, guessed_hint, winning_hint
from .history import Node
from .judge import QUICK, USUAL, Judge, OutOfTime, T, Thinking
from .memory import Proofs
from .review import Review, review
from .turning_point import find_last_win, last_sure


@dataclass
class Outlook:
    """`moves_back` leads to the last position known to be winnable, and `proof` wins through it.

    A deal is `hopeless` when its opening is proved to be lost. An `estimate` stands in for a
    verdict that is unknown.
    """

    verdict: Verdict
    moves_back: int | None
    proof: str | None
    hopeless: bool
    proofs: Proofs
    estimate: Estimate | None = None


@dataclass
class FairHint:
    suggestion: Suggestion | None
    proofs: Proofs


@dataclass
class Hint:
    """The suggestion is a guess unless the outlook is winnable."""

    outlook: Outlook
    suggestion: Suggestion | None


def _even_in_a_hurry(
    question: Callable[["Coach"], Thinking[T]],
) -> Callable[["Coach"], Thinking[T]]:
    """If time runs out, the question is answered from what has been proved by then."""

    def answer(coach: "Coach") -> Thinking[T]:
        try:
            return (yield from question(coach))
        except OutOfTime:
            coach._judge.hurried = True
            return (yield from question(coach))

    return answer


class Coach:
    """Answers for the game as it stood when the coach was made.

    Each answer has the `proofs` known by then, to be handed to the next coach of the same deal.
    """

    def __init__(self, game: Game, proofs: Proofs | None = None) -> None:
        self._game = game
        self._judge = Judge(game, proofs or Proofs())
        self._now = self._judge.history.now

    @_even_in_a_hurry
    def outlook(self) -> Thinking[Outlook]:
        if (yield from self._judge.think_on(self._now)) == "unknown":
            yield from find_last_win(self._judge, self._now.path(), QUICK)
        outlook = self._outlook_at(self._now)
        if outlook.verdict == "unknown" and not self._judge.hurried:
            outlook.estimate = yield from estimate(self._judge, self._now)
        return outlook

    def recall(self) -> Outlook:
        """What is known already, with no search."""
        return self._outlook_at(self._now)

    @_even_in_a_hurry
    def hint(self) -> Thinking[Hint]:
        judge, now = self._judge, self._now
        outlook = yield from self.outlook()
        way = judge.memory.way(now)
        suggestion = yield from winning_hint(judge, now, way) if way else guessed_hint(judge, now)
        return Hint(replace(self._outlook_at(now), estimate=outlook.estimate), suggestion)

    @_even_in_a_hurry
    def fair_hint(self) -> Thinking[FairHint]:
        """A hint that rests on the cards seen alone, and so promises no win."""
        suggestion = yield from fair_hint(self._judge, self._now)
        return FairHint(suggestion, self._judge.memory.proofs())

    def watch(self, *, peek: bool) -> Thinking[Proofs | None]:
        """The proofs if the game is lost, for the app to say so unasked.

        Unless it may `peek`, the coach finds only a loss that follows from the cards seen.
        """
        memory = self._judge.memory
        if peek:
            lost = (yield from self._judge.decide(self._now, QUICK)) == "unwinnable"
        elif lost := (yield from is_visibly_lost(self._game)):
            memory.learn_loss(self._now)
        return memory.proofs() if lost else None

    @_even_in_a_hurry
    def way_back(self) -> Thinking[Outlook]:
        yield from find_last_win(self._judge, self._now.path())
        return self._outlook_at(self._now)

    def solution(self) -> Thinking[Outlook]:
        """The outlook from the opening."""
        opening = self._judge.history.opening
        if self._judge.memory.verdict(opening) == "winnable":
            # The win that is known may be the player's own, with all its detours.
            yield from self._judge.search(opening, USUAL)
        yield from self._judge.think_on(opening)
        return self._outlook_at(opening)

    @_even_in_a_hurry
    def review(self) -> Thinking[Review]:
        return review(self._judge)

    def _outlook_at(self, node: Node) -> Outlook:
        memory, path = self._judge.memory, node.path()
        sure = path[max(0, last_sure(self._judge, path))]
        way = memory.way(sure)
        return Outlook(
            verdict=memory.verdict(node),
            moves_back=None if way is None else len(node.line) - len(sure.line),
            proof=None if way is None else write_log(sure.line + way),
            hopeless=memory.verdict(path[0]) == "unwinnable",
            proofs=memory.proofs(),
        )
