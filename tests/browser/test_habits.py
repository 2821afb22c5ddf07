"""What players of other solitaires expect: keys, a pause, scores, numbers and play money."""

import pytest
from playwright.sync_api import expect

from sevenfold_engine import Game
from tests.browser.dailies import stored
from tests.browser.positions import change_game, lay_table, near_a_win, shortest_win
from tests.browser.table import Table
from tests.server import wait_for


def figure(page, label):
    return page.locator(".play-header dl > div", has_text=label).locator("dd")


@pytest.mark.on_service
def test_the_clock_stops_under_every_sheet_and_f2_deals(page_with_clock, site):
    page = page_with_clock
    page.goto(f"{site.url}/play/klondike-1")
    table = Table(page)
    table.play("deal")
    for key in ("Pause", "n", "?", "F2"):
        page.keyboard.press(key)
        expect(page.get_by_role("dialog")).to_be_visible()
        page.clock.fast_forward("10:00")
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
    page.clock.fast_forward("01:00:00")
    expect(figure(page, "Time")).to_contain_text("1:0")
    table.menu("Full screen")
    wait_for(lambda: page.evaluate("!!document.fullscreenElement"), "full screen")
    table.menu("Leave full screen")

    table.press("New")
    page.get_by_label("draw three", exact=True).check()
    table.press("New deal")
    expect(page).to_have_url(f"{site.url}/play/klondike-3")
    before = table.faces()
    page.keyboard.press("F2")
    wait_for(lambda: table.faces() != before, "the new deal")


@pytest.mark.on_service
def test_a_deal_that_is_started_again_is_neither_dropped_nor_swapped(page, site):
    page.goto(f"{site.url}/play/klondike-1")
    table = Table(page)
    table.play("deal")
    first = stored(page, "games")["klondike-1"]
    table.press("New")
    page.get_by_label("Classic").check()
    table.press("Same deal again")
    # A long queue of taps is still being saved when the answer comes.
    page.get_by_role("button", name="Start again").evaluate(
        """(yes) => {
          const tools = [...document.querySelectorAll(".tool")];
          for (let n = 0; n < 20; n++)
            tools.find((tool) => tool.textContent === (n % 2 ? "Redo" : "Undo")).click();
          yes.click();
        }"""
    )
    wait_for(lambda: stored(page, "games")["klondike-1"]["id"] != first["id"], "a new attempt")
    page.reload()
    Table(page).expect_actions(0)
    assert stored(page, "games")["klondike-1"]["deck"] == first["deck"]


@pytest.mark.on_service
def test_klondike_is_scored_as_in_windows_with_a_best_of_each_kind(page, site):
    deal, solution = shortest_win("klondike-1")
    start, end = near_a_win(deal, solution, 1)
    start, key = "deal " * 24 + f"recycle {start}", f"klondike-1/{deal.number}"
    table = lay_table(page, site, "klondike-1", deal.number, start)
    game = Game(deal, start)
    expect(figure(page, "Score")).to_have_text(str(game.score))
    table.press("New")
    page.get_by_label("As in Windows").check()
    expect(figure(page, "Score")).to_have_text(str(game.score_by("windows")))
    page.get_by_label("Windows, timed").check()
    wait_for(lambda: "windows-timed" in str(stored(page, "settings")), "the choice to be saved")
    change_game(page, key, seconds=300)
    table.play(end)
    table.expect_won()
    won = stored(page, "games")[key]
    score = f"{Game(deal, won['log']).score_by('windows-timed', won['seconds']):,}"
    assert "," in score
    expect(page.locator(".won-figures")).to_contain_text(score)
    page.goto(f"{site.url}/stats")
    expect(page.get_by_role("region", name="Klondike")).to_contain_text(f"Best timed score{score}")


def test_freecell_goes_by_its_numbers(page, site):
    deal, solution = shortest_win("freecell")
    number, title = deal.number, page.locator(".play-title")
    table = lay_table(page, site, "freecell", number, solution)
    expect(title).to_contain_text(f"No. {number}")
    table.press("Close")
    table.press("New")
    page.get_by_text("You have won 1 numbered deal").click()
    expect(page.locator(".numbers-won p")).to_have_text(str(number))
    page.get_by_label("Play a deal").fill(str(number))
    table.press("Play")
    table.expect_actions(0)
    expect(page.locator(".banner-status")).to_contain_text("You have won this deal in")
    table.press("New")
    table.press(f"Next number: {number + 1}")
    expect(title).to_contain_text(f"No. {number + 1}")
    table.play("t1-c1")
    table.menu("Games")
    table.press(f"Give up FreeCell · {number + 1}")
    table.press("Give up")
    expect(page.get_by_text("Other games in progress")).to_have_count(0)
    ends = {it["number"]: (it["won"], it["abandoned"]) for it in stored(page, "attempts").values()}
    assert ends == {number: (True, False), number + 1: (False, True)}


@pytest.mark.on_service
def test_vegas_keeps_a_total_until_it_is_reset(page, site):
    deal, solution = shortest_win("klondike-vegas-1")
    table = lay_table(page, site, "klondike-vegas-1", deal.number, solution)
    expect(figure(page, "Money")).to_have_text("$208")
    table.press("New deal")
    table.expect_actions(0)
    table.play("deal")
    expect(figure(page, "Money")).to_have_text("-$52")
    total = page.locator(".banner-status")
    expect(total).to_contain_text("Play money so far: $156")
    table.press("New")
    table.press("Set to zero")
    page.get_by_role("dialog", name="Set your play money").get_by_text("Set to zero").click()
    expect(page.locator(".vegas-total")).to_contain_text("$0")
    table.press("Close")
    table.play("deal")
    expect(total).to_contain_text("Play money so far: $0")
