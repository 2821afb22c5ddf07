import subprocess
import sys

import pytest

from sevenfold_engine import BadInput, Deal, Game, fair_move, fair_play, hint, solve


def test_following_hints_wins():
    game = Game(Deal.of("freecell", 1))
    for _ in range(300):
        if not game.won:
            game.play(hint(game).move)
    assert (game.won, game.hints, hint(game).move) == (True, 0, None)


def test_the_fair_player_leaves_the_game_it_was_given():
    game = Game(Deal.of("klondike-1", 1), "deal")
    played = fair_play(game)
    assert game.log == "deal"
    assert played.log.startswith(f"deal {fair_move(game)} ")
    assert fair_move(played) is None


def test_shortening_ends_with_a_proof_or_with_the_time():
    golf = Deal.of("golf", 2)
    plain, short = solve(golf), solve(golf, shortest=True)
    assert (plain.is_shortest, short.is_shortest) == (False, True)
    assert Game(golf, short.solution).actions <= Game(golf, plain.solution).actions
    hurried = solve(Deal.of("klondike-1", 1), 0.5, shortest=True)
    assert Game(Deal.of("klondike-1", 1), hurried.solution).won
    assert not hurried.is_shortest


def test_time_runs_out():
    result = solve(Deal.of("freecell", 11982), seconds=0.001)
    assert (result.verdict, result.solution) == ("unknown", None)


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), "10", None])
def test_a_bad_time_limit_is_refused(seconds):
    with pytest.raises(BadInput, match="seconds above 0"):
        solve(Deal.of("freecell", 1), seconds)


def test_the_engine_loads_only_the_standard_library():
    probe = (
        "import sys; had = {*sys.modules}; import sevenfold_engine; print(*{*sys.modules} - had)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"sevenfold_engine"}
