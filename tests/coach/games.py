"""Games for the coach to look at."""

from functools import cache

from sevenfold_engine import VARIANTS, Deal, Game
from sevenfold_engine.coach import Coach, Proofs
from sevenfold_engine.moves import write_log
from sevenfold_engine.solver import finish, hint_budget, search
from tests.vectors import cases, deal_of


@cache
def known_win(variant):
    wins = (case for case in cases("logs") if case["expect"]["status"] == "won")
    case = next(case for case in wins if case["variant"] == variant)
    game = Game(deal_of(case), case["log"])
    return game.deal, write_log(game.line)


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


def spoilt_pyramid():
    """Some good moves, then only the stock, until it is all but spent."""
    deal, solution = known_win("pyramid")
    game = Game(deal, " ".join(solution.split()[:10]))
    while turns := [token for token in game.legal_moves() if token in ("deal", "recycle")]:
        game.play(turns[0])
    return Game(deal, write_log(game.line[:-1])), Proofs([solution])


def follow_hints(game, proofs):
    """Win by hints alone, handing the proofs on as the app does. Returns the suggestions."""
    met, suggestions = set(), []
    while not game.won:
        assert game.position.face_key() not in met, "The hints went round in a circle."
        met.add(game.position.face_key())
        hint = finish(Coach(game, proofs).hint())
        assert hint.outlook.verdict == "winnable"
        proofs = hint.outlook.proofs
        suggestions.append(hint.suggestion)
        game.play(hint.suggestion.move.token)
    return suggestions


def with_unseen_shuffled(game, chance):
    """The same log on a deal that differs only in cards that were never in view."""
    seen = {
        card.id
        for position in game.positions
        for pile, cards in position.piles.items()
        for card in cards[position.face_down(pile) :]
    }
    faces = list(game.deal.faces)
    places = [place for place in range(len(faces)) if place not in seen]
    shuffled = chance.sample([faces[place] for place in places], len(places))
    for place, face in zip(places, shuffled, strict=True):
        faces[place] = face
    return Game(Deal.of(game.deal.variant.id, deck=" ".join(faces)), game.log)
