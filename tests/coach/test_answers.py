"""The coach's answers agree with each other, because all rest on one memory."""

import json
import random
from types import SimpleNamespace

import pytest

from bench.levels import yardstick
from sevenfold_engine import VARIANTS, Deal, Game, bridge, solve
from sevenfold_engine.coach import Coach, Proofs, estimates, judge
from sevenfold_engine.coach.costliest import costliest_choice
from sevenfold_engine.player import play, seen_cards
from sevenfold_engine.solver import finish
from tests.coach.games import known_win, lost_deal, spoilt_pyramid, with_unseen_shuffled

LOST_SPIDERETTE = "t4-t1 t6-t4 deal deal deal deal"


@pytest.fixture
def stop_searching(monkeypatch):
    """Once this is called, the coach has only its memory to go by."""

    def find_nothing(self, node, effort=None):
        yield None

    def stop():
        monkeypatch.setattr(judge.Judge, "search", find_nothing)
        monkeypatch.setattr(judge.Judge, "play_out", find_nothing)

    return stop


@pytest.mark.slow
def test_what_a_review_proved_serves_hints_and_the_way_back(stop_searching):
    game = Game(Deal.of("freecell", 617))
    pile = next(pile for pile, cards in game.table().items() if cards[-1:] == ["JD"])
    game.play(f"{pile}-c1")
    review = finish(Coach(game).review())
    assert review.branches[0].verdicts == ["winnable"] * 2
    stop_searching()
    assert finish(Coach(game).outlook()).verdict == "unknown"
    assert finish(Coach(game, review.proofs).hint()).outlook.verdict == "winnable"
    assert finish(Coach(game, review.proofs).way_back()).moves_back == 0


@pytest.mark.slow
def test_a_hint_thinks_on_until_it_wins_freecell_617():
    outlook = finish(Coach(Game(Deal.of("freecell", 617))).hint()).outlook
    assert Game(Deal.of("freecell", 617), outlook.proof).won


def test_a_loss_is_remembered_for_all_that_follows_and_for_another_attempt(stop_searching):
    game, proofs = spoilt_pyramid()
    proofs = finish(Coach(game, proofs).outlook()).proofs
    stop_searching()
    again = Game(game.deal, f"deal undo {game.log} deal")
    assert finish(Coach(again, proofs).outlook()).verdict == "unwinnable"


def test_when_unsure_the_coach_says_where_it_was_last_sure(stop_searching):
    deal, solution = known_win("spider-4")
    stop_searching()
    game = Game(deal, " ".join(solution.split()[:2]) + " deal deal")
    outlook = finish(Coach(game, Proofs([solution])).outlook())
    assert (outlook.verdict, outlook.moves_back, outlook.hopeless) == ("unknown", 2, False)
    assert outlook.estimate.percent < 30


@pytest.mark.parametrize(("wins", "percent"), [(0, 2), (1, 5), (10, 50), (18, 85), (20, 95)])
def test_an_estimate_from_a_few_games_stays_clear_of_certainty(wins, percent, monkeypatch):
    outcomes = iter([True] * wins + [False] * 20)

    def play_out(variant, table, care):
        yield 0
        return SimpleNamespace(won=next(outcomes))

    monkeypatch.setattr(estimates, "play_out", play_out)
    coach = judge.Judge(Game(Deal.of("spiderette", 1)), Proofs())
    assert finish(estimates.estimate(coach, coach.history.now)).percent == percent


@pytest.mark.slow
def test_with_nothing_proved_a_review_estimates_the_costliest_move(stop_searching):
    """A deal is made while several good moves are left."""
    stop_searching()
    wins = (finish(play(Game(Deal.of("spiderette-2", number)))) for number in range(1, 20))
    won = next(game for game in wins if game.won and "deal" not in game.log.split()[:6])
    game = Game(won.deal, f"{won.line[0]} deal")
    (branch,) = finish(Coach(game).review()).branches
    assert (branch.finding.cause, branch.finding.move) == ("estimate", 2)
    assert str(branch.remarks[0]).startswith("An estimate: move 2, “Deal more cards”")
    other = with_unseen_shuffled(game, random.Random(1))
    assert finish(Coach(other).review()).branches == [branch]


def test_a_move_that_the_coach_may_have_hinted_is_not_estimated_to_be_a_mistake():
    deal = Deal.of("spiderette-2", 2)
    win = "deal " + solve(Game(deal, "deal"), 60).solution

    def is_blamed(log, *wins):
        coach = judge.Judge(Game(deal, log), Proofs(list(wins)))
        return finish(costliest_choice(coach, coach.history.now.path())) is not None

    assert not is_blamed("hint deal", win)
    assert is_blamed("deal", win)
    assert is_blamed("hint deal")


def test_a_game_lost_by_the_coachs_own_moves_is_blamed_on_the_cards(stop_searching):
    stop_searching()
    game = finish(play(Game(Deal.of("spiderette", 1))))
    (branch,) = finish(Coach(game).review()).branches
    assert (game.won, branch.finding.cause, branch.finding.better) == (False, "bad_cards", None)
    assert " ".join(map(str, branch.remarks)) == (
        "An estimate: move 21, “Deal more cards”, cost you the most, by what it turned up."
        " That was bad luck: you could not have known."
    )
    other = with_unseen_shuffled(game, random.Random(1))
    assert finish(Coach(other).review()).branches == [branch]


def test_the_coachs_own_move_that_turns_up_a_good_card_is_not_blamed(stop_searching):
    """The 8 goes onto the 9, and the 7 that was under it can follow. The rest is unkind."""
    stop_searching()
    rest = [face for face in VARIANTS["spiderette"].pack if face not in ("9H", "8H", "7H")]
    random.Random(2).shuffle(rest)
    deck = " ".join(["9H", "7H", *rest[:5], "8H", *rest[5:]])
    (branch,) = finish(Coach(Game(Deal.of("spiderette", deck=deck), "t2-t1")).review()).branches
    assert branch.finding is None
    assert [it.id for it in branch.remarks] == ["review.noneStandsOut", "review.coachLoses"]


def test_a_move_that_is_not_the_coachs_but_costs_nothing_is_not_blamed(stop_searching):
    """The yardstick's game. On 128 shuffles, no other move at any point does clearly better."""
    stop_searching()
    game = yardstick.play(Deal.of("spiderette", 5020), random.Random(5020))
    assert game.line != finish(play(Game(game.deal))).line[: len(game.line)]
    (branch,) = finish(Coach(game).review()).branches
    assert (branch.finding.cause, branch.finding.better) == ("bad_cards", None)


@pytest.mark.slow
def test_a_review_covers_the_branch_that_take_me_back_abandoned():
    game = Game(Deal.of("spiderette", 4), LOST_SPIDERETTE)
    back = finish(Coach(game).way_back())
    game.play_log("hint" + " undo" * back.moves_back)
    played, abandoned = finish(Coach(game, back.proofs).review()).branches
    assert (set(played.verdicts), played.finding) == ({"winnable"}, None)
    assert (abandoned.moves, abandoned.fork) == (LOST_SPIDERETTE.split(), len(played.moves))
    assert abandoned.verdicts[-1] == "unwinnable"
    assert abandoned.verdicts.count("winnable") > abandoned.fork
    assert abandoned.finding.cause == "estimate"
    assert abandoned.fork < abandoned.finding.move <= abandoned.verdicts.index("unwinnable")


@pytest.mark.slow
def test_a_review_names_the_losing_move_and_one_that_wins():
    game, proofs = spoilt_pyramid()
    (branch,) = finish(Coach(game, proofs).review()).branches
    losing, better = branch.finding.move, branch.finding.better
    assert branch.verdicts == ["winnable"] * losing + ["unwinnable"] * (game.actions + 1 - losing)
    assert str(branch.finding.name) in ("Turn the stock", "Turn the waste over")

    def after(moves):
        return finish(Coach(Game(game.deal, " ".join(moves))).outlook()).verdict

    assert after(branch.moves[:losing]) == "unwinnable"
    assert after([*branch.moves[: losing - 1], better.move.token]) == "winnable"
    assert finish(Coach(game, proofs).way_back()).moves_back == game.actions - losing + 1


@pytest.mark.slow
def test_passing_a_pair_in_plain_sight_is_a_mistake():
    game, proofs = spoilt_pyramid()
    assert finish(Coach(game, proofs).review()).branches[0].finding.cause == "mistake"


def test_a_loss_by_the_move_that_looked_best_is_bad_luck():
    """The fair player makes the best-looking move each time, so only unseen cards can beat it."""
    games = (finish(play(Game(Deal.of("tripeaks", number)))) for number in range(1, 30))
    findings = (finish(Coach(game).review()).branches[0].finding for game in games if not game.won)
    early = next(finding for finding in findings if finding and finding.move < 24)
    assert early.cause == "bad_luck"


def test_a_loss_that_rests_on_unturned_cards_is_bad_luck():
    game = Game(Deal.of("klondike-3", 30), "t3-f t3-t4 t3-f deal deal deal w-t3 deal w-t3 w-t6")
    finding = finish(Coach(game).review()).branches[0].finding
    assert (finding.move, finding.cause) == (10, "bad_luck")


def test_the_reason_for_a_mistake_names_only_cards_that_were_seen():
    deal = Deal.of("tripeaks", "d85fdbcj9b1ez6k5wnbdq2d94522hzph3h646wb98n77amwbbx")
    game = Game(deal, "deal " * 23)
    finding = finish(Coach(game).review()).branches[0].finding
    seen = {deal.faces[it] for it in seen_cards(game.positions[: finding.move])}
    assert finding.cause == "mistake"
    named = {face for face in deal.faces if repr(face) in repr(finding.better)}
    assert named
    assert named <= seen


def test_a_loss_spreads_all_round_a_line_that_returns_to_a_position():
    coach = judge.Judge(Game(Deal.of("klondike-3", 1), "deal " * 8 + "recycle"), Proofs())
    path = coach.history.now.path()
    coach.memory.learn_loss(path[5])
    assert {coach.memory.verdict(node) for node in path} == {"unwinnable"}


def test_a_deal_that_was_never_winnable_is_called_so_and_blames_no_move():
    game = Game(Deal.of("pyramid", 12), "deal")
    back = finish(Coach(game).way_back())
    assert (back.hopeless, back.moves_back) == (True, None)
    (branch,) = finish(Coach(game, back.proofs).review()).branches
    assert (branch.verdicts, branch.finding) == (["unwinnable"] * 2, None)
    assert finish(Coach(game).solution()).proof is None


def test_a_game_won_with_no_undo_is_its_own_review():
    review = finish(Coach(Game(*known_win("spider-4"))).review())
    assert [set(branch.verdicts) for branch in review.branches] == [{"winnable"}]


def test_a_lost_game_is_called_lost_and_its_hint_is_a_guess():
    game, proofs = spoilt_pyramid()
    hint = finish(Coach(game, proofs).hint())
    assert hint.outlook.verdict == "unwinnable"
    assert hint.suggestion.move.token in game.legal_moves()


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_way_back_from_random_moves_ends_on_a_proved_win(variant):
    deal, solution = known_win(variant)
    tokens, chance = solution.split(), random.Random(variant)
    game = Game(deal, " ".join(tokens[: len(tokens) * 3 // 4]))
    for _ in range(4):
        if moves := game.legal_moves():
            game.play(chance.choice(moves))
    back = finish(Coach(game, Proofs([solution])).way_back())
    assert back.moves_back <= 4
    proof, kept = Game(deal, back.proof), len(game.line) - back.moves_back
    assert proof.won
    assert proof.line[:kept] == game.line[:kept]


@pytest.mark.parametrize("proof", ["banana", "deal deal", ""])
def test_a_proof_that_does_not_win_is_not_believed(proof):
    outlook = finish(Coach(Game(lost_deal("pyramid")), Proofs([proof], ["banana"])).outlook())
    assert (outlook.verdict, outlook.proofs) == ("unwinnable", Proofs([], [""]))


def call(name, **args):
    return json.loads(finish(bridge.call(json.dumps({"call": name, "args": args}))))


@pytest.mark.parametrize(
    ("log", "line", "tokens"),
    [
        ("t1-c1 t2-c2 t3-c3", "t1-c1", "undo undo"),
        ("t1-c1 t2-c2 t3-c3", "t1-c1 t2-c2 t3-c3", ""),
        ("t1-c1 t2-c2 t3-c3 hint undo undo", "t1-c1 t2-c2 t4-c4", "redo t4-c4"),
        ("t1-c1 t2-c2 undo t3-c3", "t1-c1 t2-c2", "undo t2-c2"),
    ],
)
def test_going_to_another_position_adds_to_the_same_log(log, line, tokens):
    game = {"variant": "freecell", "deck": Deal.of("freecell", 617).deck, "log": log}
    assert call("go_to", game=game, line=line)["result"] == tokens


def test_the_bridge_plays_all_tokens_or_none():
    game = {"variant": "freecell", "deck": Deal.of("freecell", 617).deck, "log": "t1-c1"}
    assert call("play", game=game, tokens="t2-c2 t3-c2")["result"]["code"] == "cell_full"
    assert call("view", game=game)["result"]["actions"] == 1
    assert call("play", game=game, tokens="hint undo")["result"]["log"] == "t1-c1 hint undo"
    assert call("view", game=game)["result"]["actions"] == 1


def test_the_bridge_answers_bad_input_with_a_sentence():
    assert call("deal", variant="freecell", number=0)["error"]["id"] == "input.bad_number"
