import pytest

from sevenfold_engine import Game, IllegalMove
from tests.vectors import cases, deal_of, label


@pytest.mark.parametrize("case", cases("decks"), ids=label)
def test_a_number_gives_its_deck(case):
    assert deal_of(case).deck == case["expect"]["deck"]


@pytest.mark.parametrize("case", cases("logs"), ids=label)
def test_a_log_replays(case):
    expect = case["expect"]
    if expect["status"] == "illegal":
        with pytest.raises(IllegalMove) as refused:
            Game(deal_of(case), case["log"])
        assert refused.value.at == expect["at"]
        return
    game = Game(deal_of(case), case["log"])
    assert game.won == (expect["status"] == "won")
    assert (game.actions, game.hints) == (expect["actions"], expect["hints"])
    assert sorted(game.legal_moves()) == sorted(expect["legal_moves"])


@pytest.mark.parametrize("case", cases("perft"), ids=label)
def test_move_sequences_are_counted(case):
    deal = deal_of(case)
    rules = deal.variant.rules

    def sequences(position, depth):
        moves = rules.legal_moves(position)
        if depth == 1:
            return len(moves)
        return sum(sequences(rules.after(position, move), depth - 1) for move in moves)

    assert sequences(deal.opening(), case["depth"]) == case["expect"]["sequences"]
