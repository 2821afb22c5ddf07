"""Deals by level. `python -m bench.levels` has the rates; these hold the levels apart."""

from dataclasses import replace
from itertools import pairwise
from random import Random, SystemRandom
from statistics import mean, median

import pytest

from bench.levels import yardstick
from bench.levels.samples import sample
from bench.levels.signs import signs
from sevenfold_engine import VARIANTS, BadInput, Deal, Game, player, winnable_deal
from sevenfold_engine.cards import Card
from sevenfold_engine.chance import seeded
from sevenfold_engine.dealer import LEVELS, find_deal, recipes
from sevenfold_engine.dealer.telltales import crowding_row
from sevenfold_engine.games.pyramid import PLACES, Pyramid
from sevenfold_engine.games.tableau import TableauRules, records
from sevenfold_engine.moves import write_log
from sevenfold_engine.solver import finish
from web.build import starters


def wins(found, line):
    return Game(found.deal, write_log(line)).won


@pytest.mark.slow
@pytest.mark.parametrize("name", VARIANTS)
def test_each_level_has_deals_that_were_won_without_sight_of_hidden_cards(name):
    for level in LEVELS:
        found = finish(find_deal(VARIANTS[name], level, seeded(7)))
        assert found.fair_wins
        assert all(wins(found, line) for line in (found.line, *found.fair_wins))
        assert found.arranged == (found.deal.number is None)
        assert Deal.of(name, found.deal.number, found.deal.deck, found.deal.code)


@pytest.mark.parametrize("name", ["spiderette-2", "klondike-3", "golf"])
def test_the_fair_player_wins_a_hard_deal(name):
    assert finish(player.play(Game(winnable_deal(name, "hard", 1).deal))).won


@pytest.mark.slow
@pytest.mark.parametrize("name", ["spiderette-2", "pyramid"])
def test_a_player_that_the_dealer_never_met_finds_the_levels_in_order(name):
    def won(level):
        deals = (tried.found.deal for tried in sample(name, level, 12))
        return sum(yardstick.play(deal, Random(n)).won for deal in deals for n in range(2))

    easy, medium, hard = map(won, LEVELS)
    assert easy >= 18 > medium > hard
    assert hard <= 8


@pytest.mark.slow
def test_easy_spiderette_needs_its_stock_and_gets_no_gifts_from_it():
    games = [signs(tried.game) for tried in sample("spiderette", "easy", 8)]

    def seen(sign):
        return [shown for game in games for shown in game[sign]]

    assert median(seen("turned")) <= 0.4
    assert mean(seen("lands")) <= 0.05
    assert mean(seen("beside")) <= 0.08
    assert not any(seen("one suit"))
    assert not any(seen("narrow"))


@pytest.mark.slow
def test_an_easy_klondikes_stock_repeats_a_rank_no_more_than_a_shuffles():
    games = [signs(tried.game) for tried in sample("klondike-3", "easy", 8)]
    assert mean(shown for game in games for shown in game["again"]) <= 3 / 51


@pytest.mark.slow
def test_no_pile_of_an_easy_spiderette_hides_a_run_of_three():
    for tried in sample("spiderette", "easy", 8):
        opening = tried.found.deal.opening()
        piles = [opening.piles[name] for name in VARIANTS["spiderette"].rules.board]
        links = [
            [a.suit == b.suit and abs(a.rank - b.rank) == 1 for a, b in pairwise(pile)]
            for pile in piles
        ]
        assert sum(map(sum, links)) <= 5
        assert not any(one and other for pile in links for one, other in pairwise(pile))


def test_a_card_is_seen_to_follow_the_one_that_lay_on_it():
    """The 8 moves onto the 9, and the 7 that was under it can go onto the 8."""
    rest = [face for face in VARIANTS["spiderette"].pack if face not in ("9H", "8H", "7H")]
    for under, other in (("7H", rest[0]), (rest[0], "7H")):
        deck = ["9H", under, *rest[1:6], "8H", *rest[6:], other]
        seen = signs(Game(Deal.of("spiderette", deck=" ".join(deck)), "t2-t1"))
        assert seen["follows"] == [under == "7H"]


def test_the_signs_are_seen_in_a_stacked_deck():
    """The stock deals hearts from the 7 down to the Ace, and the 7 falls on the 8."""
    row = [rank + "H" for rank in "765432A"]
    rest = [face for face in VARIANTS["spiderette"].pack if face not in row and face != "8H"]
    deck = ["8H", *rest[:27], *row, *rest[27:]]
    seen = signs(Game(Deal.of("spiderette", deck=" ".join(deck)), "deal"))
    assert (seen["one suit"], seen["beside"], seen["turned"]) == ([1], [1] * 6, [0])
    assert seen["close"] == [1] * 6
    assert (seen["lands"][0], sum(seen["stock in suit"])) == (1, 6)


def test_a_row_of_close_ranks_is_seen_and_barred():
    variant, row = VARIANTS["spiderette"], ["AS", "AH", "2C", "5D", "3H", "4S", "KD"]
    rest = [face for face in variant.pack if face not in row]
    deal = Deal.of("spiderette", deck=" ".join([*rest[:28], *row, *rest[28:]]))
    seen = signs(Game(deal, "deal"))
    assert (seen["bunched"], seen["narrow"]) == ([1], [1])
    assert (seen["again"][-1], seen["early aces"][-3:]) == (1, [0, 1, 1])
    barred = [crowding_row(variant, tuple(map(Card.of, row[:n]))) for n in (4, 5)]
    assert [{face.rank for face in faces} for faces in barred] == [set(), {1, 2, 3, 4, 5}]


def test_arranged_deals_differ_and_their_openings_are_not_stacked():
    deals = [winnable_deal("spiderette", "medium", seed).deal for seed in range(12)]
    seen = sorted(player.seen_cards([deals[0].opening()]))
    openings = [[deal.faces[n] for n in seen] for deal in deals]
    assert len({face for opening in openings for face in opening}) > 35
    side_by_side = [one[1] == other[1] for opening in openings for one, other in pairwise(opening)]
    assert sum(side_by_side) < 0.4 * len(side_by_side)


def in_suit(name, record):
    rules = TableauRules(replace(record, builds="same_suit"))
    return replace(VARIANTS[name], id="in-suit", rules=rules)


def test_a_variant_with_no_recipes_has_every_level():
    variant = in_suit("yukon", records.YUKON)
    easy, medium, hard = (finish(find_deal(variant, level, seeded(1))) for level in LEVELS)
    assert all(wins(found, found.line) for found in (easy, medium, hard))
    assert len(easy.fair_wins) >= 10 > len(medium.fair_wins) > len(hard.fair_wins)


def test_such_a_variant_is_arranged_once_picking_has_failed(monkeypatch):
    monkeypatch.setattr(recipes, "_UNTUNED_PATIENCE", (5, 8000))
    found = finish(find_deal(in_suit("klondike-1", records.KLONDIKE), "easy", seeded(1)))
    assert found.arranged
    assert [wins(found, line) for line in found.fair_wins] == [True] * 11


def test_a_level_that_cannot_be_earned_is_refused(monkeypatch):
    class OneCard(Pyramid):
        def lay_out(self, deck):
            king = next(card for card in deck if card.rank == 13)
            return super().lay_out(deck).with_piles(dict.fromkeys(PLACES, ()) | {"p1": (king,)})

    monkeypatch.setattr(recipes, "_UNTUNED_PATIENCE", (50, 50))
    always_won = replace(VARIANTS["pyramid"], id="one-card", rules=OneCard())
    assert finish(find_deal(always_won, "easy", seeded(1))).line
    for level in ("medium", "hard"):
        with pytest.raises(BadInput, match=f"No {level.title()} deal of Pyramid was found"):
            finish(find_deal(always_won, level, seeded(1)))


def test_every_variant_has_starters_of_each_level():
    """`python -m web.build.starters VARIANT` finds them, and every build replays them."""
    kept = {starter[:3] for starter in starters.stored()}
    for variant in VARIANTS:
        for level in LEVELS:
            assert sum(it[:2] == (variant, level) for it in kept) in (starters.FEW, starters.MANY)


def test_any_seed_will_do_and_seeds_differ():
    seeds = (0, 1, -1, 2**53)
    numbers = {winnable_deal("pyramid", "easy", seed).deal.number for seed in seeds}
    assert len(numbers) == len(seeds)


def test_a_secret_deck_has_no_number_to_guess():
    steps = find_deal(VARIANTS["pyramid"], "easy", SystemRandom().random, numbered=False)
    assert finish(steps).deal.number is None


@pytest.mark.parametrize(
    ("asked", "cause"),
    [(("golf", "simple"), "easy, medium, hard"), (("golf", "easy", "1"), "seed")],
)
def test_a_bad_request_names_its_cause(asked, cause):
    with pytest.raises(BadInput, match=cause):
        winnable_deal(*asked)
