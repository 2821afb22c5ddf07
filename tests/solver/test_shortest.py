"""A line that is called the shortest is as short as breadth-first search finds."""

from random import Random

import pytest

from sevenfold_engine import Deal, Game, solve
from sevenfold_engine.moves import write_log
from sevenfold_engine.solver import finish, search, shortest
from tests.solver.tiny import fewest_actions
from tests.vectors import cases, deal_of


@pytest.mark.parametrize(("name", "moves_left"), [("pyramid", 24), ("golf", 16), ("tripeaks", 16)])
def test_late_in_a_game_no_win_is_shorter(name, moves_left):
    shortened = 0
    for number in range(1, 13):
        deal = Deal.of(name, number)
        if not (line := finish(search(deal.variant, deal.opening(), 10_000)).line):
            continue
        game = Game(deal, write_log(line[: -moves_left + Random(number).randrange(6)]))
        *_, best = shortest(deal.variant, game.position, line[len(game.line) :])
        assert best.is_shortest
        assert len(best.line) == fewest_actions(deal.variant.rules, game.position)
        assert Game(deal, write_log(game.line + best.line)).won
        shortened += 1
    assert shortened >= 4


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, None], ids=["deal 1", "cards must come back"])
def test_klondike_comes_within_five_percent_of_a_minimal_solver(number):
    minimal = (case for case in cases("logs") if "ShootMe" in case.get("about", ""))
    case = next(case for case in minimal if case.get("number") == number)
    found = solve(deal_of(case), seconds=60, shortest=True)
    ours, theirs = (
        len(log.replace("recycle", "").split()) for log in (found.solution, case["log"])
    )
    assert ours <= 1.05 * theirs
    assert not found.is_shortest
