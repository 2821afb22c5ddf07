"""Every variant is won through the real table."""

from itertools import cycle, islice

import pytest
from playwright.sync_api import expect

from sevenfold_engine import VARIANTS, Game
from tests.browser.dailies import stored
from tests.browser.positions import lay_table, shortest_win

# The smallest phone, so that thin and folded piles are played too.
SMALL = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}

INPUTS = "touch", "keyboard", "pointer"
GAMES = {
    game: [name for name, variant in VARIANTS.items() if variant.game == game]
    for game in {variant.game: None for variant in VARIANTS.values()}
}
# Every variant is won, and every game both by touch and by keyboard.
WINS = [
    pair
    for variants in GAMES.values()
    for pair in islice(zip(cycle(variants), cycle(INPUTS)), max(len(variants), 2))
]


@pytest.mark.parametrize(("variant", "by"), WINS)
def test_a_game_is_won(new_page, site, variant, by):
    deal, solution = shortest_win(variant)
    page = new_page(**SMALL)
    settings = {"tap": "select"} if by == "touch" else {}
    lay_table(page, site, variant, deal.number, **settings).play(solution, by)
    expect(page.get_by_role("dialog", name="You won!")).to_be_visible()
    assert Game(deal, stored(page, "games")[f"{variant}/{deal.number}"]["log"]).won
    [attempt] = stored(page, "attempts").values()
    assert attempt["won"]
