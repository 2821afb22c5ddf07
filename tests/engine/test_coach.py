import json
import random
from functools import cache

import pytest

from sevenfold_engine import VARIANTS, Deal, Game, bridge
from sevenfold_engine.coach import Coach
from sevenfold_engine.moves import write_log
from sevenfold_engine.solver import finish, hint_budget, search
from sevenfold_engine.solver.gentle import find_gentle
from tests.vectors import cases, deal_of


def follow_hints(game, proofs):
    """As the app does: it keeps the deal's solution and the coach's latest line."""
    seen, latest = set(), []
    while not game.won:
        assert game.position.key() not in seen, "The hints went round in a circle."
        seen.add(game.position.key())
        hint = finish(Coach(game, proofs + latest).hint())
        assert hint.outlook.verdict == "winnable"
        latest = [hint.outlook.proof]
        game.play(hint.suggestion.move.token)


@pytest.mark.parametrize("variant", VARIANTS)
def test_hints_alone_win_fifty_gentle_deals(variant):
    for seed in range(1, 51):
        deal, line = finish(find_gentle(VARIANTS[variant], None, seed))
        game = Game(deal)
        follow_hints(game, [write_log(line)])
        assert game.actions <= len(line)


def known_win(variant):
    case = next(c for c in cases("logs") if c["variant"] == variant)
    return deal_of(case), case["log"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_off_the_line_the_coach_finds_a_way_back_to_a_win(variant):
    deal, solution = known_win(variant)
    tokens, chance = solution.split(), random.Random(variant)
    game = Game(deal, " ".join(tokens[: len(tokens) // 2]))
    for _ in range(6):
        game.play(chance.choice(game.legal_moves()))
    way = finish(Coach(game, [solution]).way_back())
    assert way.undos <= 6
    for _ in range(way.undos):
        game.play("undo")
    follow_hints(game, [solution, way.proof])


def spoilt_pyramid():
    """Some good moves, then only the stock, until it is all but spent."""
    deal, solution = known_win("pyramid")
    game = Game(deal, " ".join(solution.split()[:10]))
    while turns := [token for token in game.legal_moves() if token in ("deal", "recycle")]:
        game.play(turns[0])
    return Game(deal, write_log(game.line[:-1])), solution


def test_a_lost_game_is_called_lost_and_its_hint_is_a_guess():
    game, solution = spoilt_pyramid()
    hint = finish(Coach(game, [solution]).hint())
    assert (hint.outlook.verdict, hint.outlook.proof) == ("unwinnable", None)
    assert hint.suggestion.move.token in game.legal_moves()


def test_a_review_finds_the_move_that_lost_and_one_that_wins():
    game, solution = spoilt_pyramid()
    review = finish(Coach(game, [solution]).review())
    losing = review.losing_move
    assert review.verdicts == ["winnable"] * losing + ["unwinnable"] * (game.actions + 1 - losing)

    def after(moves):
        return finish(Coach(Game(game.deal, " ".join(moves))).outlook()).verdict

    assert after(review.moves[:losing]) == "unwinnable"
    assert after([*review.moves[: losing - 1], review.better.move.token]) == "winnable"
    assert finish(Coach(game, [solution]).way_back()).undos == game.actions - losing + 1


@cache
def lost_deal(variant):
    """A deal known to be lost, whose proof is short enough for the coach's budget."""
    game = VARIANTS[variant]
    for case in cases("verdicts"):
        if (case["variant"], case["expect"]["verdict"]) == (variant, "unwinnable"):
            deal = deal_of(case)
            if finish(search(game, deal.opening(), hint_budget(game))).verdict != "unknown":
                return deal
    raise AssertionError("The coach proves no deal lost.")


def test_a_deal_that_was_never_winnable_blames_no_move():
    game = Game(lost_deal("pyramid"), "deal deal")
    review = finish(Coach(game).review())
    assert (review.verdicts, review.losing_move) == (["unwinnable"] * 3, None)
    assert finish(Coach(game).way_back()) is None


def test_a_won_game_is_winnable_throughout():
    review = finish(Coach(Game(*known_win("spider-4"))).review())
    assert set(review.verdicts) == {"winnable"}


def test_unasked_the_coach_keeps_quiet_until_play_stalls():
    game = Game(lost_deal("klondike-3"))
    assert finish(Coach(game).watch(early=False)).verdict == "unknown"
    while suggestion := finish(Coach(game).hint()).suggestion:
        game.play(suggestion.move.token)
    assert {"deal", "recycle"} & set(game.legal_moves())
    assert finish(Coach(game).watch(early=False)).verdict == "unwinnable"


@pytest.mark.parametrize("proof", ["banana", "deal deal", ""])
def test_a_proof_that_does_not_win_is_not_believed(proof):
    assert finish(Coach(Game(lost_deal("pyramid")), [proof]).outlook()).verdict == "unwinnable"


def call(name, **args):
    return json.loads(finish(bridge.call(json.dumps({"call": name, "args": args}))))


def test_the_bridge_plays_all_tokens_or_none():
    game = {"variant": "freecell", "deck": Deal.of("freecell", 617).deck, "log": "t1-c1"}
    assert call("play", game=game, tokens="t2-c2 t3-c2")["result"]["code"] == "cell_full"
    assert call("view", game=game)["result"]["actions"] == 1
    assert call("play", game=game, tokens="hint undo")["result"]["log"] == "t1-c1 hint undo"
    assert call("view", game=game)["result"]["actions"] == 1


def test_the_bridge_answers_bad_input_with_a_sentence():
    assert "from 1 to" in call("deal", variant="freecell", number=0)["error"]
