import pytest

from sevenfold_engine import VARIANTS, Deal, Game, verify
from sevenfold_engine.view import look


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_table_shows_what_the_app_does(variant):
    game = Game(Deal.of(variant, 1))
    for _ in range(12):
        shown = {pile.id: [card.face or "??" for card in pile.cards] for pile in look(game).piles}
        assert game.table() == shown
        for move in game.legal_moves()[-1:]:
            game.play(move)


def test_verify_adds_the_table_after_the_last_legal_move():
    deal = Deal.of("klondike-3", 7)
    assert "table" not in verify(deal, "deal")
    for log in ("deal", "deal recycle"):
        table = verify(deal, log, table=True)["table"]
        assert (table["w"], table["t2"], table["fH"]) == (["JC", "AD", "7H"], ["??", "2C"], [])
        assert table["s"] == ["??"] * 21
