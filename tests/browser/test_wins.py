"""Every variant is won through the real table."""

import pytest
from playwright.sync_api import expect

from sevenfold_engine import VARIANTS, Game
from tests.browser.dailies import stored
from tests.browser.positions import lay_table, shortest_win

# The smallest phone, so that thin and folded piles are played too.
SMALL = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}

# The first variant of each game is won by touch, and its others by mouse.
TOUCHED = {variant.game: name for name, variant in reversed(VARIANTS.items())}.values()
WINS = [
    (variant, by)
    for variant in VARIANTS
    for by in ("touch" if variant in TOUCHED else "pointer", "keyboard")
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
