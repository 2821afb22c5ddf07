"""Sets what happened in a game beside what might have, over shuffles of the unseen cards.

Whole games are too few and too lucky to rank dozens of suspects. So short ones pick a few, and
whole games on other shuffles try them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from operator import sub
from typing import NamedTuple

from ..games import Variant
from ..games.rules import Rules
from ..moves import Line, Move
from ..player import is_clear_gain, play_out, samples, worth_after
from ..player.sight import Table
from ..position import Position
from .judge import Thinking

_SHORT_GAMES_BY_ROUND = (2, 4, 6)
"""Half of the suspects are let go after each round."""
_TRIED = 4
_GAMES_A_ROUND = 32
"""For one deck. Two get half as many games."""
_ERRORS_TO_GO_ON = (0.3, 0.8, 1.2, 1.6, 1.9, 2.2)
"""After each round, the lead that earns a suspect another."""
_ERRORS_TO_BLAME = 2.5
_LEAST_CARDS_AHEAD = 0.5


class Start(NamedTuple):
    """A table as it was seen, from which games begin with the moves of `line`.

    A `redealt` move is made before that, so that it turns up other cards in each game.
    """

    sight: Position
    line: Line = ()
    redealt: Move | None = None

    def tables(self, variant: Variant, seed: int) -> Iterator[Table]:
        for sample in samples(variant, self.sight, seed):
            table = sample()
            if self.redealt:
                table.play(self.redealt)
            yield table


class Ending(NamedTuple):
    """More is better in each, and only differences mean anything."""

    won: int
    cleared: int
    turned_up: int


@dataclass
class Comparison:
    """A game's move of this `number` as it was `made`, beside what may be `better`.

    `games` has how they ended, in that order, on each shuffle.
    """

    number: int
    made: Start
    better: Start
    games: list[tuple[Ending, Ending]] = field(default_factory=list)

    def tables(self, variant: Variant, seed: int) -> Iterator[tuple[Table, Table]]:
        """Endless. Starts that have one sight meet the same luck."""
        return zip(self.made.tables(variant, seed), self.better.tables(variant, seed), strict=True)

    def play(self, variant: Variant, tables: Iterator[tuple[Table, Table]]) -> Thinking[None]:
        for made, better in tables:
            yield from play_out(variant, made, "hasty", self.made.line)
            yield from play_out(variant, better, "hasty", self.better.line)
            self.games.append((_ending(variant.rules, made), _ending(variant.rules, better)))

    def wins(self) -> tuple[int, int]:
        return sum(made.won for made, _ in self.games), sum(it.won for _, it in self.games)

    def leads(self) -> list[tuple[int, ...]]:
        """For each measure of an ending, the better start's lead in each game."""
        return list(zip(*(map(sub, better, made) for made, better in self.games), strict=True))

    def is_ahead(self, errors: float) -> bool:
        """Whether the better start leads in cards, by this many standard errors."""
        _, *in_cards = self.leads()
        return any(
            sum(lead) >= _LEAST_CARDS_AHEAD * len(lead) and is_clear_gain(lead, errors)
            for lead in in_cards
        )


def worst_of(variant: Variant, suspects: list[Comparison]) -> Thinking[Comparison | None]:
    """None unless one of them did clearly worse than it might have."""
    for suspect in (yield from _most_suspect(variant, suspects)):
        fresh = suspect.tables(variant, seed=1)
        for errors in _ERRORS_TO_GO_ON:
            yield from suspect.play(variant, islice(fresh, _GAMES_A_ROUND // variant.rules.decks))
            if suspect.is_ahead(_ERRORS_TO_BLAME) and min(map(sum, suspect.leads())) >= 0:
                return suspect
            if not suspect.is_ahead(errors):
                break
    return None


def _most_suspect(variant: Variant, suspects: list[Comparison]) -> Thinking[list[Comparison]]:
    """The few that leave the worst table a little later, the worst first."""
    costs = {suspect.number: 0.0 for suspect in suspects}
    tables = {suspect.number: suspect.tables(variant, seed=0) for suspect in suspects}
    for games in _SHORT_GAMES_BY_ROUND:
        for suspect in suspects:
            for made, better in islice(tables[suspect.number], games):
                best = yield from worth_after(variant, better, suspect.better.line)
                worst = yield from worth_after(variant, made, suspect.made.line)
                costs[suspect.number] += best - worst
        kept = max(_TRIED, len(suspects) // 2)
        suspects = sorted(suspects, key=lambda it: -costs[it.number])[:kept]
    return suspects[:_TRIED]


def _ending(rules: Rules, table: Table) -> Ending:
    position = table.position
    face_down = sum(map(position.face_down, rules.board))
    return Ending(table.won, -rules.cards_on_board(position), -face_down)
