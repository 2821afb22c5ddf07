"""Hints win, make the move that a person would, and give true reasons."""

import re

import pytest

from sevenfold_engine import VARIANTS, Deal, Game, winnable_deal
from sevenfold_engine.coach import Coach, Proofs
from sevenfold_engine.coach.reasons import reason
from sevenfold_engine.player import options
from sevenfold_engine.solver import finish
from tests.coach.games import follow_hints, known_win

PYRAMID_14 = """
deal deal w-f deal deal deal deal deal deal p24+w p27+p28 deal deal deal p25+w p18+p26 deal w-f
deal deal deal deal p21+w p19+w deal w-f deal p20+w p15-f deal p14+w deal p10+w deal deal deal
p23+w deal p17+w p12+p22 recycle deal deal p13+w p8+p9 deal deal p5+w deal deal deal deal p16+w
p11+w p6+p7 deal deal deal p4+w p3+w deal recycle deal p2+w deal deal deal p1+w
"""
CARD = "(?:10|[2-9AJQK])[♣♦♥♠]"


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_hints_alone_finish_a_game(variant):
    deal, solution = known_win(variant)
    game = Game(deal, " ".join(solution.split()[:-30]))
    follow_hints(game, Proofs([solution]))
    assert game.actions < len(solution.split()) + 30


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "level"), [("spiderette", "easy"), ("pyramid", "hard"), ("tripeaks", "medium")]
)
def test_hints_alone_win_a_gentle_deal(variant, level):
    found = winnable_deal(variant, level, 1)
    game = Game(found.deal)
    follow_hints(game, Proofs([found.solution]))
    assert game.actions < 2 * len(found.solution.split())


@pytest.mark.slow
def test_hints_fill_a_gap_and_deal_though_twins_could_change_places():
    game = Game(Deal.of("spiderette-1", "d2g9sgpewpene7gj1prr1sj729sed796pddm4y"))
    hints = follow_hints(game, Proofs())
    fillings = [n for n, hint in enumerate(hints) if "so that you can deal" in hint.reason]
    assert fillings
    for n in fillings:
        deal = [hint.text for hint in hints].index("Deal", n)
        assert hints[n].move.target not in {hint.move.source for hint in hints[n:deal]}


def test_a_hint_leaves_the_fair_players_move_only_for_a_cause_that_it_gives():
    """The solver's line for this deal is full of moves that no person would make."""
    deal, solution = known_win("klondike-3")
    game, proofs, left_the_line = Game(deal), Proofs([solution]), False
    while game.actions < 15:
        natural, *others = finish(options(game))
        hint = finish(Coach(game, proofs).hint())
        token, proofs = hint.suggestion.move.token, hint.outlook.proofs
        as_good = [str(it.line[0]) for it in (natural, *others) if it.score == natural.score]
        if "loses" in (hint.suggestion.caveat or ""):
            tempted = Game(deal, f"{game.log} {natural.line[0]}")
            assert finish(Coach(tempted).outlook()).verdict == "unwinnable"
        elif not hint.suggestion.caveat:
            assert token in as_good
        game.play(token)
        left_the_line |= not solution.startswith(game.log)
    assert left_the_line


def test_the_last_partner_is_kept():
    deal = Deal.of("pyramid", 14)
    game = Game(deal, PYRAMID_14)
    said = reason(deal.variant.rules, game.positions[34], game.line[34:], range(52))
    assert said == "Keep the 8♣: it is the last partner for the 5♦."


def name_of(card):
    return card.face[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card.suit)]


def facts_of(rules, position, move):
    """What a move does, as the pairs of a card and the words that a reason may use for it."""
    if not move.source:
        return set()
    card, run = name_of(position.piles[move.source][-move.size]), " run" * (move.size > 1)
    if move.target == "f":
        return {(card, "goes home"), (card, "leaves alone")}
    if not position.piles[move.target]:
        return {(card, "goes to a cell" if move.target[0] == "c" else "goes to an empty pile")}
    other = name_of(position.piles[move.target][-1])
    if move.kind == "pair":
        return {(card, f"pairs with the {other}"), (other, f"pairs with the {card}")}
    return {(card, f"goes onto the {other}"), (other, f"takes the {card}{run}")}


def within_reach(rules, position):
    """The ids of the cards that can be picked up, each with whether nothing lies on it."""
    return {
        (name_of(card), card.id, size == 1)
        for pile, cards in position.piles.items()
        for size, card in enumerate(reversed(cards), 1)
        if not rules.lift_refusal(position, pile, size)
    }


def face_down(position):
    return sum(map(position.face_down, position.piles))


@pytest.mark.parametrize("variant", VARIANTS)
def test_along_a_whole_win_every_reason_names_a_card_and_is_true(variant):
    game, rules = Game(*known_win(variant)), VARIANTS[variant].rules
    line, positions = game.line, game.positions
    facts = [facts_of(rules, *pair) for pair in zip(positions, line, strict=False)]
    claims = 0
    for step, move in enumerate(line[:-1]):
        before, after = positions[step : step + 2]
        said = reason(rules, before, line[step:], range(len(game.deal.faces)))
        assert re.search(CARD, said) or not move.source, said
        use = re.search(f"({CARD})(?: run)?, which (?:later |then )?([a-z].*)\\.$", said)
        if use and use[2] != "moves together":
            assert any(use.groups() in later for later in facts[step + 1 :]), said
            claims += 1
        if freed := re.match(f"(?:Frees|Brings) (?:the|another) ({CARD})", said):
            gained = within_reach(rules, after) - within_reach(rules, before)
            assert freed[1] in {name for name, _, _ in gained}, said
        if turned := re.match(r"Turns up (the|\d) card", said):
            assert face_down(before) - face_down(after) == int(turned[1].replace("the", "1")), said
        if coming := re.match(f"The ({CARD}) comes in (\\d+) turns", said):
            turns = int(coming[2])
            assert not any(turn.source for turn in line[step : step + turns]), said
            assert coming[1] in {it[0] for it in within_reach(rules, positions[step + turns])}
        if re.match("Empties a pile|Frees a cell", said):
            assert not after.piles[move.source], said
        if said.startswith("Completes"):
            assert rules.cards_home(after) == rules.cards_home(before) + 13, said
    assert claims
