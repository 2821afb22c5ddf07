"""Choosing, keeping and sharing games."""

import json

import pytest
from playwright.sync_api import expect

from sevenfold_engine import Deal, verify
from tests.browser.dailies import stored
from tests.browser.positions import lay_table
from tests.browser.table import Table
from tests.server import wait_for


@pytest.mark.on_service
def test_each_game_keeps_its_place_and_a_new_deal_asks_first(page, site):
    page.goto(site.url)
    table = Table(page)
    page.get_by_role("link", name="Spiderette").click()
    page.get_by_role("link", name="Klondike, draw three").click()
    expect(page).to_have_title("Klondike, draw three · Sevenfold")
    table.play("deal deal")
    own = table.faces()

    table.press("New")
    page.get_by_label("Play a deal").fill("617")
    table.press("Play")
    expect(page).to_have_url(f"{site.url}/play/klondike-3/617")
    expect(page.get_by_text("There may be no way to win this deal.")).to_be_attached()
    table.play("deal")
    page.goto(site.url)
    expect(page).to_have_url(f"{site.url}/play/klondike-3/617")
    table.expect_actions(1)

    table.menu("Games")
    expect(page.get_by_role("link", name="Klondike, draw three · 617")).to_be_visible()
    page.goto(f"{site.url}/play/klondike-3")
    assert Table(page).faces() == own
    table.press("New")
    page.get_by_label("Classic").check()
    table.press("New deal")
    table.press("Keep playing")
    assert table.faces() == own
    table.press("New")
    table.press("New deal")
    expect(page.get_by_role("dialog", name="Give up this game?")).to_be_visible()
    table.press("New deal")
    table.expect_actions(0)
    game = stored(page, "games")["klondike-3"]
    assert (game["mode"], game["solution"]) == ("classic", None)
    table.menu("Review the last game")
    expect(page.get_by_role("slider")).to_have_attribute("max", "2")


@pytest.mark.on_service
def test_back_declines_an_open_question(page, site):
    page.goto(f"{site.url}/games")
    page.get_by_role("link", name="Klondike, draw three").click()
    table = Table(page)
    table.play("deal")
    table.press("New")
    table.press("New deal")
    expect(page.get_by_role("button", name="Keep playing")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_forward()
    table.expect_actions(1)


def test_gentle_deals_are_made_on_the_device_and_never_repeat(page, site):
    page.goto(f"{site.url}/play/freecell")
    table = Table(page)
    seen = [table.faces()]
    for _ in range(4):
        table.press("New")
        table.press("New deal")
        seen.append(wait_for(lambda: (faces := table.faces()) not in seen and faces, "a new deal"))

    def is_refilled():
        dealt = [key for key in stored(page, "marks") if key.startswith("starter/")]
        return len(dealt) == len(stored(page, "reserve"))

    wait_for(is_refilled, "a deal to be made for each starter that was taken")
    # A starter on its way to the reserve would be missed by a deal asked for at that moment.
    assert all("/easy/" in key for key in stored(page, "reserve"))


@pytest.mark.on_service
def test_sixteen_deals_of_a_slow_level_come_with_no_engine_at_all(page, plain_site):
    page.goto(f"{plain_site.url}/play/spiderette")
    table = Table(page)
    seen = {str(table.faces())}
    for _ in range(15):
        table.deal_anew()
        seen.add(str(table.faces()))
    assert len(seen) == 16


@pytest.mark.on_service
def test_a_link_and_a_report_are_copied(new_page, site):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    table = lay_table(page, site, "freecell", 617)
    table.play("t1-c1")
    table.menu("Copy link")
    expect(page.get_by_text("The link to this deal is copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{site.url}/play/freecell/617"
    table.menu("Report a problem")
    expect(page.get_by_text("has not given an address")).to_be_visible()
    table.press("Copy the details")
    expect(page.get_by_text("The details of this game are copied.")).to_be_visible()
    report = json.loads(page.evaluate("navigator.clipboard.readText()"))
    assert report["version"]
    assert (
        verify(Deal.of("freecell", report["number"], report["deck"]), report["log"])["actions"] == 1
    )


def test_a_bad_address_names_its_fault(page, site):
    faults = {
        "/play/whist": "There is no game called “whist”.",
        "/play/freecell/six": "“six” is not a deal number or a code.",
        "/play/freecell/0": "from 1 to 8,589,934,591",
        "/daily/2001-01-01/pyramid": "That daily deal is not on this device.",
        "/nowhere": "There is no page at this address.",
    }
    for address, fault in faults.items():
        page.goto(site.url + address)
        expect(page.get_by_role("main")).to_contain_text(fault)
    assert stored(page, "games") == {}


def test_a_saved_game_that_does_not_replay_is_set_aside(page, site):
    table = lay_table(page, site, "freecell", 617, "t1-c1 t2-c1")
    expect(page.get_by_text("It has been set aside")).to_be_visible()
    table.play("t1-c2")
    [aside] = stored(page, "aside").values()
    assert aside["found"]["data"]["log"] == "t1-c1 t2-c1"
