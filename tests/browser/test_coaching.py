"""The coach, at the real table."""

import re

from playwright.sync_api import expect

from sevenfold_engine import Deal, Game
from tests.browser.dailies import stored
from tests.browser.harness import wait_until_saved
from tests.browser.positions import lay_table
from tests.browser.table import Table
from tests.server import wait_for


def spoil(game):
    """Only the stock, until it is all but spent. A pyramid cannot be cleared from there."""
    while turns := [token for token in game.legal_moves() if token in ("deal", "recycle")]:
        game.play(turns[0])
    return game.log.removesuffix(" deal")


def test_offline_a_spoilt_pyramid_is_called_lost_taken_back_and_won_by_hints(server, device):
    page = device.open(f"{server.url}/play/pyramid", reduced_motion="reduce")
    wait_until_saved(page)
    server.stop()
    page.reload()
    table = Table(page)
    saved = stored(page, "games")["pyramid"]
    assert saved["mode"] == "gentle"

    table.play(spoil(Game(Deal.of("pyramid", saved["number"]))))
    expect(table.banner).to_contain_text("This game can no longer be won.")
    table.press("Take me back")
    expect(table.banner).to_contain_text(
        re.compile(r"Took back \d+ moves?\. You can win from here")
    )
    expect(table.banner).to_contain_text("The coach can see face-down cards.")
    assert " hint undo" in stored(page, "games")["pyramid"]["log"]

    hints = 1
    while not table.won:
        actions = table.actions
        table.press("Hint")
        expect(page.locator(".hinted").first).to_be_visible()
        assert "face-down" not in table.banner.text_content()
        table.press("Play it")
        table.expect_actions(actions + 1)
        hints += 1
    assert stored(page, "games")["pyramid"]["outcome"]["hints"] == hints


def test_a_review_shows_the_losing_move_and_plays_on_from_before_it(page, site):
    table = lay_table(page, site, "pyramid", 1, spoil(Game(Deal.of("pyramid", 1))))
    table.menu("Can I still win?")
    expect(table.banner).to_contain_text("No, this game can no longer be won.")
    table.press("Hint")
    expect(table.banner).to_contain_text("A guess:")

    table.menu("Review this game")
    notes = page.locator(".replay-notes")
    expect(notes).to_contain_text(re.compile(r"Move \d+ lost the game\. This keeps the win: "))
    losing = int(re.search(r"\d+", notes.text_content())[0])
    expect(page.locator(".replay-strip .winnable")).to_have_count(losing)
    table.press("Step")
    expect(page.locator(".replay-where")).to_contain_text("Lost")
    table.press("Show me")
    table.press("Play on from here")

    table.menu("Can I still win?")
    expect(table.banner).to_contain_text("Yes, you can still win.")
    log = stored(page, "games")["pyramid/1"]["log"].split()
    assert (log[0], len(log), table.actions) == ("hint", losing + 1, losing - 1)


def test_a_watched_win_is_not_the_players(page, site):
    page.goto(f"{site.url}/play/pyramid")
    table = Table(page)
    table.menu("Watch the solution")
    table.press("Pause")
    step = page.get_by_role("slider")
    step.fill("3")
    table.press("Step")
    table.expect_actions(4)
    table.press("1× speed")  # noqa: RUF001
    step.fill(str(int(step.get_attribute("max")) - 2))
    table.press("Play")
    table.expect_won()
    table.press("Done")

    table.expect_actions(0)
    assert stored(page, "attempts") == {}
    table.press("New")
    before = stored(page, "games")["pyramid"]["id"]
    table.press("Replay this deal")
    wait_for(lambda: stored(page, "games")["pyramid"]["id"] != before, "the new attempt")
    assert stored(page, "games")["pyramid"]["log"] == "hint"
