"""Finds a deal of a level, by trying deals on the casual player."""

from collections.abc import Callable, Generator, Iterator
from itertools import islice
from typing import NamedTuple

from ..chance import Random, shuffled
from ..deal import Deal
from ..games import Variant
from ..games.rules import Rules
from ..moves import Line
from ..player.casual import Skill, play_casually
from ..player.sight import from_deck, sights
from ..player.strategies import strategy_for
from ..position import Position
from ..shuffle import LAST_RANDOM_DEAL, shuffle
from ..solver import hint_budget, search
from ..solver.tidy import tidy
from .arrange import arrange
from .settings import FORGIVING, Level, Recipe, Settings, settings_for

_SHUFFLES = 300
"""After this many, the nearest to the level is taken. It ends the search in an untuned game."""
_FEW_SHUFFLES = {"easy": 16, "medium": 3}
"""The same, when a number is wanted at a level that plain shuffles seldom reach."""
_TRIES_AN_OPENING = 12
_PATIENCE = 3
"""A deal that resists this share of a hint's effort is slower to win than the next one is."""


class GentleDeal(NamedTuple):
    deal: Deal
    line: Line


class _Trial(NamedTuple):
    fits: bool
    wins: list[Line]
    ease: float
    """The mean over the games of 1 for a win, and up to a half for the headway in a loss."""


def find_deal(
    variant: Variant, level: Level, random: Random, *, numbered: bool = True
) -> Generator[int, None, GentleDeal]:
    """A deal of this level, and a win that the rules have replayed. Yields every few ms.

    A plain shuffle has a number, unless `numbered` is off: then every card comes from `random`,
    so the deck is as hard to guess as that is. An arranged deck never has a number.
    """
    settings = settings_for(variant)
    shuffles = _shuffles(variant, random, numbered=numbered)
    if (among := settings.recipe(level).openings) > 1:
        shuffles = _chosen(shuffles, among, min if level == "hard" else max)
    if settings.recipe(level).bias:
        return (yield from _arranged(shuffles, settings.recipe(level), settings.players, random))
    return (yield from _picked(shuffles, level, settings, _SHUFFLES, random))


def find_forgiving_deal(variant: Variant, random: Random) -> Generator[int, None, GentleDeal]:
    """An Easy deal that stands up to many more games. It takes seconds, so the build finds them."""
    while True:
        found = yield from find_deal(variant, "easy", random)
        if (yield from _try(found.deal, FORGIVING, settings_for(variant).players, random)).fits:
            return found


def find_numbered_deal(
    variant: Variant, level: Level | None, random: Random
) -> Generator[int, None, GentleDeal]:
    """A numbered deal that a hint can win: of any level, or as near to one as shuffles come."""
    settings, shuffles = settings_for(variant), _shuffles(variant, random, numbered=True)
    while True:
        if level:
            tries = _FEW_SHUFFLES[level] if settings.recipe(level).bias else _SHUFFLES
            deal, _ = yield from _picked(shuffles, level, settings, tries, random)
        else:
            deal = next(shuffles)
        if found := (yield from _proved(deal, [])):
            return found


def _shuffles(variant: Variant, random: Random, *, numbered: bool) -> Iterator[Deal]:
    pack = variant.pack
    while True:
        if numbered:
            number = 1 + int(random() * LAST_RANDOM_DEAL)
            yield Deal(variant, tuple(shuffle(pack, number)), number)
        else:
            yield Deal(variant, tuple(shuffled(pack, random)))


def _chosen(shuffles: Iterator[Deal], among: int, choose: Callable[..., Deal]) -> Iterator[Deal]:
    while True:
        yield choose(islice(shuffles, among), key=_promise)


def _picked(
    shuffles: Iterator[Deal], level: Level, settings: Settings, tries: int, random: Random
) -> Generator[int, None, GentleDeal]:
    recipe = settings.recipe(level)
    wanted_ease = (recipe.least + recipe.most) / 2 / recipe.games
    while True:
        missed = []
        for _ in range(tries):
            deal = next(shuffles)
            trial = yield from _try(deal, recipe, settings.players, random)
            if not trial.fits:
                missed.append((deal, trial))
            elif found := (yield from _proved(deal, trial.wins)):
                return found
        for deal, trial in sorted(missed, key=lambda miss: abs(miss[1].ease - wanted_ease)):
            if found := (yield from _proved(deal, trial.wins)):
                return found


def _arranged(
    shuffles: Iterator[Deal], recipe: Recipe, players: tuple[Skill, ...], random: Random
) -> Generator[int, None, GentleDeal]:
    while True:
        opening = next(shuffles)
        for _ in range(_TRIES_AN_OPENING):
            if arranged := (yield from arrange(opening, recipe.bias, players[0], random)):
                deal, line = arranged
                trial = yield from _try(deal, recipe, players, random)
                if trial.fits and (found := (yield from _proved(deal, [line, *trial.wins]))):
                    return found


def _try(
    deal: Deal, recipe: Recipe, players: tuple[Skill, ...], random: Random
) -> Generator[int, None, _Trial]:
    """Play the recipe's games, stopping as soon as the deal cannot fit it."""
    rules, sight = deal.variant.rules, sights([deal.opening()])[0]
    wins: list[Line] = []
    played, headway, fits = 0, 0.0, True
    while fits and played < recipe.games:
        skill = players[played % len(players)]
        table = yield from play_casually(rules, sight, from_deck(deal.faces), skill, random)
        played += 1
        if table.won:
            wins.append(tuple(table.line))
        else:
            headway += max(1 - _work(rules, table.position) / _work(rules, sight), 0) / 2
        fits = recipe.least - (recipe.games - played) <= len(wins) <= recipe.most
        yield 0
    return _Trial(fits, wins, (len(wins) + headway) / max(played, 1))


def _work(rules: Rules, position: Position) -> int:
    return sum(position.hidden.values()) * 10 + rules.cards_on_board(position)


def _promise(deal: Deal) -> float:
    return strategy_for(deal.variant.rules).promise(sights([deal.opening()])[0])


def _proved(deal: Deal, wins: list[Line]) -> Generator[int, None, GentleDeal | None]:
    """The deal with the shortest of these wins or, if there is none, with the solver's."""
    if not wins:
        budget = hint_budget(deal.variant) // _PATIENCE
        answer = yield from search(deal.variant, deal.opening(), budget)
        return GentleDeal(deal, answer.line) if answer.line else None
    tidying = tidy(deal.variant.rules, deal.opening(), min(wins, key=len))
    try:
        while True:
            next(tidying)
            yield 0
    except StopIteration as end:
        return GentleDeal(deal, end.value)
