"""Forty Thieves' own search, whose lines leave out the moves of the cards that it gave back."""

from random import Random

from sevenfold_engine import Deal, Game
from sevenfold_engine.moves import write_log
from sevenfold_engine.solver import finish, search
from sevenfold_engine.solver.one_pass.table import OnePassTable

DEALS = [Deal.of("forty-thieves", number) for number in range(201, 213)]


def test_a_line_that_gives_cards_back_is_legal_and_reaches_its_table(monkeypatch):
    reached, after = [], OnePassTable.after

    def watched(table, state, play, dealt):
        state = after(table, state, play, dealt)
        _, from_source, _, _, from_target = play
        if from_source or from_target:
            reached.append((deal, table, state))
        return state

    monkeypatch.setattr(OnePassTable, "after", watched)
    for deal in DEALS:
        finish(search(deal.variant, deal.opening(), 500))
    for deal, table, (_, piles, _, _, trail) in Random(1).sample(reached, 300):
        game = Game(deal, write_log(table.to_line(trail)))
        heights = [len(game.position.piles[pile]) for pile in deal.variant.rules.tableau]
        assert heights == [*map(len, piles)], deal.number


def test_a_tenth_of_a_hint_wins_a_quarter_of_the_deals():
    lines = {deal: finish(search(deal.variant, deal.opening(), 1400)).line for deal in DEALS}
    assert sum(Game(deal, write_log(line or ())).won for deal, line in lines.items()) >= 3
