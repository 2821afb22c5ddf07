import json
import re

import pytest
from playwright.sync_api import expect

from sevenfold_engine import VARIANTS
from tests.browser.audit import check_every_size
from tests.browser.dailies import without_python
from web.build.rules_diagrams import DIAGRAMS, diagrams

GAMES = sorted({variant.game for variant in VARIANTS.values()})
CARD_NAME = re.compile(r"(Ace|Jack|Queen|King|\d+) of (clubs|diamonds|hearts|spades)")


def test_diagrams_are_what_the_engine_plays():
    drawn = json.loads(DIAGRAMS.read_text(encoding="utf-8"))
    assert drawn == diagrams(), "Redraw them: python -m web.build.rules_diagrams"
    assert {name: shown["refusal"] for name, shown in drawn.items() if shown["refusal"]} == {
        "spideretteMixed": "mixed_suits",
        "spideretteGap": "pile_empty",
        "spiderMixed": "mixed_suits",
        "klondikeColour": "wrong_colour",
        "freecellFull": "group_too_large",
        "pyramidCovered": "covered",
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_page_is_whole_with_no_script(site, new_page, game):
    page = new_page(f"{site.url}/rules/{game.lower()}", java_script_enabled=False)
    assert page.title() == f"How to play {game} · Sevenfold"
    assert game in page.locator("meta[name=description]").get_attribute("content")
    headings = page.locator("h2").all_inner_texts()
    assert {"The goal", "The layout", "Tips", "When you are stuck", "Related games"} <= {*headings}
    links = {link.get_attribute("href") for link in page.get_by_role("link", name="Play ").all()}
    own = {f"/play/{variant.id}" for variant in VARIANTS.values() if variant.game == game}
    assert {link for link in links if link.startswith("/play/")} == own
    card = page.locator(".card-face").first.bounding_box()
    assert card["height"] == pytest.approx(card["width"] * 1.4, abs=1), "The page has no styles"

    figures = page.locator("figure").evaluate_all(
        "all => all.map(f => [f.dataset.diagram, f.querySelector('figcaption').textContent])"
    )
    drawn = diagrams()
    assert {name for name, _ in figures} == {
        name for name in drawn if re.match(f"{game.lower()}[A-Z]", name)
    }
    for name, caption in figures:
        piles = [pile for frame in drawn[name]["frames"] for pile in frame]
        faces = {face for pile in piles for face in pile.get("cards", "").split()}
        for rank, suit in CARD_NAME.findall(caption):
            assert rank.replace("10", "T")[0] + suit[0].upper() in faces, caption


def test_the_app_leads_from_page_to_page_and_to_the_table(site, page):
    without_python(page).goto(f"{site.url}/rules/klondike-3")
    expect(page.get_by_role("heading", level=1)).to_have_text("How to play Klondike")
    page.get_by_role("link", name="Pyramid").click()
    expect(page.get_by_role("heading", name="How to play Pyramid")).to_be_focused()
    expect(page).to_have_title("How to play Pyramid · Sevenfold")
    check_every_size(page)  # Pyramid's page has every kind of passage
    page.get_by_role("link", name="Play Pyramid").first.click()
    expect(page).to_have_url(f"{site.url}/play/pyramid")


def test_an_unknown_game_offers_the_six_that_there_are(site, page):
    page.goto(f"{site.url}/rules/constructor")
    expect(page.get_by_role("main").get_by_role("link")).to_have_count(len(GAMES))
