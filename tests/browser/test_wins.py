"""Every variant is won through the real table."""

import pytest
from playwright.sync_api import expect

from sevenfold_engine import VARIANTS, Game
from tests.browser.dailies import stored
from tests.browser.positions import shortest_win
from tests.browser.table import Table

# The smallest phone, so that thin and folded piles are played too.
SMALL = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}


@pytest.mark.parametrize("by", ["pointer", "keyboard"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_is_won(new_page, site, variant, by):
    deal, solution = shortest_win(variant)
    page = new_page(f"{site.url}/play/{variant}/{deal.number}", **SMALL)
    Table(page).play(solution, by)
    expect(page.get_by_role("dialog", name="You won!")).to_be_visible()
    assert Game(deal, stored(page, "games")[f"{variant}/{deal.number}"]["log"]).won
    [attempt] = stored(page, "attempts").values()
    assert attempt["won"]
