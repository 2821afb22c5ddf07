"""The solver's answers, in a player's terms. The coach sees face-down cards.

Solving afresh for every hint can go round in circles, so the coach follows `proofs`: winning
logs from the opening, which the caller keeps and hands back. Each hint then shortens the way.
"""

from collections.abc import Generator, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeVar

from .advice import guess
from .deal import Deal
from .errors import IllegalMove
from .game import Game
from .games.purposes import Purpose
from .moves import Line, Move, write_log
from .position import Position
from .solver import hint_budget, search
from .view import MoveView, ways_to_make

T = TypeVar("T")
Thinking = Generator[int, None, T]
Verdict = Literal["winnable", "unwinnable", "unknown"]

# Effort, in hint budgets. The watch for a dead end follows every move, so it gets little. The
# first lost position of a game is the hardest to prove lost, so a review gets more.
_WATCHING, _REVIEWING = 1 / 6, 4


@dataclass
class Outlook:
    """`proof` is a winning log from the opening that passes through the position in question."""

    verdict: Verdict
    proof: str | None


@dataclass
class Suggestion:
    move: MoveView
    purpose: Purpose


@dataclass
class Hint:
    """The suggestion is a guess unless the outlook is winnable."""

    outlook: Outlook
    suggestion: Suggestion | None


@dataclass
class WayBack:
    """How many moves to take back to reach the latest position known to be winnable."""

    undos: int
    proof: str


@dataclass
class Review:
    """`verdicts` has the opening's, then one for each move. Moves count from 1.

    `losing_move` is given only where it is proved, with the `better` move that keeps the win.
    """

    moves: list[str]
    verdicts: list[Verdict]
    losing_move: int | None
    better: Suggestion | None
    proof: str | None


class Coach:
    """Answers for the game as it stood when the coach was made."""

    def __init__(self, game: Game, proofs: Iterable[str] = ()) -> None:
        self._variant = game.deal.variant
        self._rules = self._variant.rules
        self._line, self._positions = game.line, game.positions
        self._now = len(self._line)
        self._verdicts: dict[int, Verdict] = {}
        self._found: dict[Hashable, Line] = {game.position.key(): ()} if game.won else {}
        self._proved = [_ways_along(game.deal, proof) for proof in proofs]

    def outlook(self) -> Thinking[Outlook]:
        return Outlook((yield from self._judge(self._now)), self._proof(self._now))

    def hint(self) -> Thinking[Hint]:
        outlook = yield from self.outlook()
        if way := self._way(self._now):
            return Hint(outlook, self._suggest(self._now, way[0]))
        seen = {position.key() for position in self._positions}
        move = guess(self._rules, self._positions[-1], seen)
        return Hint(outlook, self._suggest(self._now, move) if move else None)

    def watch(self, *, early: bool) -> Thinking[Outlook]:
        """The outlook that the app may announce unasked.

        Unless `early`, the coach waits until play has visibly stalled, so that it gives away
        nothing about hidden cards.
        """
        if not early and not self._rules.is_stalled(self._positions[-1]):
            return Outlook("unknown", None)
        verdict = yield from self._judge(self._now, _WATCHING if early else 1)
        return Outlook(verdict, self._proof(self._now))

    def way_back(self) -> Thinking[WayBack | None]:
        step = yield from self._last_winnable()
        proof = self._proof(step)
        return None if proof is None else WayBack(self._now - step, proof)

    def review(self) -> Thinking[Review]:
        won = yield from self._last_winnable(_REVIEWING)
        lost = yield from self._first_lost(won)
        verdicts: list[Verdict] = [
            "winnable" if step <= won else "unknown" if step < lost else "unwinnable"
            for step in range(self._now + 1)
        ]
        way = self._way(won) if lost == won + 1 <= self._now else None
        return Review(
            moves=[str(move) for move in self._line],
            verdicts=verdicts,
            losing_move=lost if way else None,
            better=self._suggest(won, way[0]) if way else None,
            proof=self._proof(won),
        )

    def _last_winnable(self, effort: float = 1) -> Thinking[int]:
        """The step, or -1. All before a winnable position is winnable, so bisection finds it."""
        steps = range(self._now + 1)
        low = max((step for step in steps if self._way(step) is not None), default=-1)
        high, probe = self._now + 1, self._now
        while high - low > 1:
            if (yield from self._judge(probe, effort)) == "winnable":
                low = probe
            else:
                high = probe
            probe = (low + high) // 2
        return low

    def _first_lost(self, won: int) -> Thinking[int]:
        """The step, or one past the end. All after a lost position is lost."""
        proved = (step for step, verdict in self._verdicts.items() if verdict == "unwinnable")
        low, high = won, min(proved, default=self._now + 1)
        while high - low > 1:
            probe = (low + high) // 2
            if (yield from self._judge(probe, _REVIEWING)) == "unwinnable":
                high = probe
            else:
                low = probe
        return high

    def _judge(self, step: int, effort: float = 1) -> Thinking[Verdict]:
        if self._way(step) is not None:
            return "winnable"
        if step not in self._verdicts:
            position = self._positions[step]
            nodes = int(effort * hint_budget(self._variant))
            answer = yield from search(self._variant, position, nodes)
            way = self._rejoin(step) if answer.verdict == "unknown" else answer.line
            if way is not None:
                self._found[position.key()] = way
                return "winnable"
            self._verdicts[step] = answer.verdict
        return self._verdicts[step]

    def _rejoin(self, step: int) -> Line | None:
        """A way to win that steps back onto a proof, for when the search finds none."""
        position = self._positions[step]
        for move in self._rules.legal_moves(position):
            if (way := self._way_from(self._rules.after(position, move))) is not None:
                return (move, *way)
        return None

    def _way(self, step: int) -> Line | None:
        return self._way_from(self._positions[step]) if step >= 0 else None

    def _way_from(self, position: Position) -> Line | None:
        """The shortest known way to win."""
        key = position.key()
        ways = (known.get(key) for known in (self._found, *self._proved))
        return min((way for way in ways if way is not None), key=len, default=None)

    def _proof(self, step: int) -> str | None:
        way = self._way(step)
        return None if way is None else write_log(self._line[:step] + way)

    def _suggest(self, step: int, move: Move) -> Suggestion:
        position = self._positions[step]
        way = ways_to_make(self._rules, position, move)[0]
        return Suggestion(way, self._rules.purpose(position, move))


@lru_cache(maxsize=4)
def _ways_along(deal: Deal, proof: str) -> Mapping[Hashable, Line]:
    """The rest of a proof from each of its positions. One that does not win teaches nothing."""
    try:
        game = Game(deal, proof)
    except IllegalMove:
        return {}
    line = game.line
    # Where a proof passes a position twice the later visit stands, which cuts the loop out.
    return {at.key(): line[step:] for step, at in enumerate(game.positions)} if game.won else {}
