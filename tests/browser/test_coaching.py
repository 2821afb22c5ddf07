"""The coach, at the real table."""

import re

import pytest
from playwright.sync_api import expect

from sevenfold_engine import Deal, Game
from tests.browser.dailies import stored
from tests.browser.harness import wait_until_saved
from tests.browser.positions import lay_table, shortest_win, spoil
from tests.browser.table import Table
from tests.server import wait_for


@pytest.fixture
def page(new_page):
    """No press has to wait for a sheet to rise."""
    return new_page(reduced_motion="reduce")


def test_offline_a_spoilt_pyramid_is_called_lost_taken_back_and_won_by_hints(server, device):
    page = device.open(f"{server.url}/play/pyramid", reduced_motion="reduce")
    wait_until_saved(page)
    server.stop()
    page.reload()
    table = Table(page)
    table.play("deal undo")
    saved = stored(page, "games")["pyramid"]
    assert saved["mode"] == "gentle"

    # Taps on the stock, with no pause in which the coach could speak up early.
    turns = len(spoil(Game(Deal.of("pyramid", saved["number"]))).split())
    page.locator(".pile-stock button").evaluate(
        "(stock, turns) => { while (turns--) stock.click(); }", turns
    )
    table.expect_actions(2 + turns)
    expect(table.banner).to_contain_text("This game can no longer be won.")
    expect(table.banner).to_contain_text("The coach can see face-down cards.")
    table.press("Take me back")
    expect(table.banner).to_contain_text(
        re.compile(r"Took back \d+ moves?\. You can win from here")
    )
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


def test_back_closes_a_lesson_and_no_lesson_leaves_a_step_behind(page, site):
    page.goto(f"{site.url}/games")
    page.get_by_role("link", name="Klondike, draw three").click()
    table = Table(page)
    table.play("deal")
    for lesson, close in [
        ("Watch the solution", page.go_back),
        ("Review this game", page.go_back),
        ("Review this game", page.reload),
        ("Watch the solution", lambda: table.press("Done")),
        ("Review this game", lambda: table.press("Play on from here")),
    ]:
        table.menu(lesson)
        expect(page.get_by_role("slider")).to_be_visible()
        close()
        expect(page.get_by_role("button", name="Hint")).to_be_visible()
        expect(page).to_have_url(f"{site.url}/play/klondike-3")
        table.expect_actions(1)
    wait_for(lambda: page.evaluate("navigation.currentEntry.index") == 1, "the step to be undone")
    page.go_back()
    expect(page).to_have_url(f"{site.url}/games")


def test_reviewing_an_earlier_attempt_at_a_daily_counts_as_a_hint(page, site):
    page.goto(f"{site.url}/daily/{site.today}/pyramid")
    table = Table(page)
    table.play("deal")
    table.press("New")
    table.press("Replay this deal")
    table.press("Replay")
    table.expect_actions(0)
    table.menu("Review the last game")
    expect(page.get_by_role("slider")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".table :focus")).to_have_count(1)
    table.play("deal")
    assert stored(page, "games")[f"daily/{site.today}/pyramid"]["log"] == "hint deal"


def test_playing_on_from_a_won_game_is_no_second_win(page, site):
    deal, solution = shortest_win("pyramid")
    *moves, last = solution.split()
    table = lay_table(page, site, "pyramid", deal.number, " ".join(moves))
    table.play(last)
    for button in ("Review", "Back", "Play on from here"):
        table.press(button)
    expect(page.get_by_role("button", name="Hint")).to_be_enabled()
    table.play(last)
    assert [attempt["won"] for attempt in stored(page, "attempts").values()] == [True]
