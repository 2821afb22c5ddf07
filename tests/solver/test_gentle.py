from random import Random

import pytest

from sevenfold_engine import VARIANTS, Deal, Game
from sevenfold_engine.moves import write_log
from sevenfold_engine.solver import finish, hint_budget, search
from sevenfold_engine.solver.gentle import LEVELS, find_gentle
from sevenfold_engine.solver.grading import BANDS, play_blind, rolls, toughness
from sevenfold_engine.solver.plans import plan_for


@pytest.mark.parametrize("name", VARIANTS)
def test_each_level_has_deals_that_a_hint_wins(name):
    variant, work = VARIANTS[name], []
    for level in LEVELS:
        deal, line = finish(find_gentle(variant, level, 7))
        assert Game(Deal.of(name, deal.number), write_log(line)).won
        assert finish(search(variant, deal.opening(), hint_budget(variant))).verdict == "winnable"
        work.append(finish(toughness(deal)))
    assert work[0] < work[1] < work[2] or name not in BANDS


def test_any_seed_will_do_and_seeds_differ():
    seeds = (0, 1, -1, 2**53)
    numbers = {finish(find_gentle(VARIANTS["pyramid"], None, seed)).deal.number for seed in seeds}
    assert len(numbers) == len(seeds)


def blind_game(deal):
    """The grading player's moves, each with the ids of the cards seen before it was made."""
    plan, rules, position = plan_for(deal.variant), deal.variant.rules, deal.opening()
    model = plan.model(rules, position, plan.brief)
    plays = [play for play, _ in play_blind(model, rolls(0))]
    seen, ends = set(), {len(model.to_line(plays[:made])) for made in range(len(plays) + 1)}
    for made, move in enumerate(model.to_line(plays)):
        for pile, cards in position.piles.items():
            seen |= {card.id for card in cards[position.face_down(pile) :]}
        if made in ends:
            yield made, move, set(seen)
        position = rules.after(position, move)


@pytest.mark.parametrize("name", ["spiderette", "spider-2", "spidike", "klondike-3", "pyramid"])
def test_the_grading_player_cannot_see_hidden_cards(name):
    """Shuffling the cards that it has not seen changes nothing that it has done so far."""
    for number in range(1, 9):
        deal = Deal.of(name, number)
        played = list(blind_game(deal))
        played = played[: len(played) // 2 + 1]
        unseen = [place for place in range(len(deal.faces)) if place not in played[-1][2]]
        faces = list(deal.faces)
        for place, other in zip(unseen, Random(number).sample(unseen, len(unseen)), strict=True):
            faces[place] = deal.faces[other]
        again = list(blind_game(Deal.of(name, deck=" ".join(faces))))
        assert again[: len(played) - 1] == played[:-1]
