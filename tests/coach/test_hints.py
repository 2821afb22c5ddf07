"""Hints win, make the move that a person would, keep their promises and warn once."""

import pytest

from bench.coach import audit
from sevenfold_engine import VARIANTS, Deal, Game, fair_play, winnable_deal
from sevenfold_engine.coach import Coach, Proofs
from sevenfold_engine.coach.hints import guessed_hint
from sevenfold_engine.coach.judge import Judge
from sevenfold_engine.player import options
from sevenfold_engine.solver import finish
from tests.coach.games import known_win, win_by_hints


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_hints_alone_finish_a_game(variant):
    deal, solution = known_win(variant)
    game = Game(deal, " ".join(solution.split()[:-30]))
    win_by_hints(game, Proofs([solution]))
    assert game.actions < len(solution.split()) + 30


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "level"), [("spiderette", "easy"), ("pyramid", "hard"), ("tripeaks", "medium")]
)
def test_hints_alone_win_a_gentle_deal(variant, level):
    found = winnable_deal(variant, level, 1)
    game = Game(found.deal)
    win_by_hints(game, Proofs([found.solution]))
    assert game.actions < 2 * len(found.solution.split())


@pytest.mark.slow
def test_hints_fill_a_gap_and_deal_though_twins_could_change_places():
    game = Game(Deal.of("spiderette-1", "d2g9sgpewpene7gj1prr1sj729sed796pddm4y"))
    hints = win_by_hints(game, Proofs())
    fillings = [n for n, hint in enumerate(hints) if hint.reason[0].id == "reason.fillsGap"]
    assert fillings
    for n in fillings:
        deal = [hint.move.token for hint in hints].index("deal", n)
        assert hints[n].move.target not in {hint.move.source for hint in hints[n:deal]}


def test_hints_make_the_fair_players_move_unless_bound_by_a_promise_or_a_warning():
    """The solver's line for this deal is full of moves that no person would make."""
    deal, solution = known_win("klondike-3")
    game, proofs, left_the_line = Game(deal), Proofs([solution]), False
    while game.actions < 15:
        natural, *others = finish(options(game))
        is_bound = len(proofs.promise.split()) > game.actions
        hint = finish(Coach(game, proofs).hint())
        token, proofs = hint.suggestion.move.token, hint.outlook.proofs
        as_good = [str(it.line[0]) for it in (natural, *others) if it.score == natural.score]
        if hint.suggestion.avoid:
            tempted = Game(deal, f"{game.log} {hint.suggestion.avoid.token}")
            assert finish(Coach(tempted).outlook()).verdict == "unwinnable"
        assert token in as_good or is_bound or proofs.warnings
        game.play(token)
        left_the_line |= not solution.startswith(game.log)
    assert left_the_line


@pytest.mark.parametrize("variant", VARIANTS)
def test_hints_from_the_opening_are_true_and_keep_their_promises(variant):
    deal, solution = known_win(variant)
    game = Game(deal)
    hints = audit.follow_hints(game, Proofs([solution]), most=6)
    assert len(hints) >= 6
    assert list(audit.faults(game, hints)) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "number", "most", "fair"),
    [
        ("spiderette-1", 16, 45, False),
        ("klondike-1", 1, 20, False),
        ("pyramid", 1, 32, False),
        ("klondike-1", 1, 30, True),
        ("tripeaks", 1, 30, True),
    ],
)
def test_deals_on_which_hints_once_disagreed(variant, number, most, fair):
    game = Game(Deal.of(variant, number))
    hints = audit.follow_hints(game, Proofs(), most, fair=fair)
    assert len(hints) >= most
    assert list(audit.faults(game, hints)) == []


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "number"), [("klondike-3", 7), ("spidike", 2)])
def test_hints_that_see_no_hidden_card_go_as_far_as_the_fair_player_and_no_further(variant, number):
    """The first has no move until the stock has come round, and the second ends with idle ones."""
    game = Game(Deal.of(variant, number))
    hints = audit.follow_hints(game, Proofs(), 200, fair=True)
    assert game.line == fair_play(game.deal).line
    assert list(audit.faults(game, hints, fair=True)) == []


def test_a_guess_is_not_taken_back_by_the_next():
    """The fair player has given up, and would undo any move that is made for it."""
    game, proofs = fair_play(Deal.of("spiderette-2", 3_000_003)), Proofs()
    first = len(game.line)
    for _ in range(8):
        judge = Judge(game, proofs)
        if guess := finish(guessed_hint(judge, judge.history.now)):
            proofs = judge.memory.proofs()
            game.play(guess.move.token)
    keys = [position.face_key() for position in game.positions[first:]]
    assert len(set(keys)) == len(keys) > 1


def test_a_promise_lapses_when_the_player_goes_another_way():
    deal, solution = known_win("freecell")
    moves = solution.split()
    detour = "t1-c1 c1-c2 c2-c3 c3-c4"
    proofs = Proofs([solution], promise=detour, promised_at=3)
    assert (
        finish(Coach(Game(deal, detour[:17]), proofs).fair_hint()).suggestion.move.token == "c3-c4"
    )
    assert finish(Coach(Game(deal, "t1-c1"), proofs).fair_hint()).suggestion.move.token != "c1-c2"
    assert (
        finish(Coach(Game(deal, " ".join(moves[:-1])), proofs).hint()).suggestion.move.token
        == moves[-1]
    )
