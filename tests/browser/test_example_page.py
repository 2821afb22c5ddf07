"""examples/daily.html, served from another origin than the API."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from sevenfold_engine import Deal, Game
from tests.browser.dailies import leaderboard
from tests.server import known_deal


@pytest.fixture
def examples():
    files = partial(SimpleHTTPRequestHandler, directory=Path(__file__).parents[2] / "examples")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as host:
        Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}"
        host.shutdown()


def test_the_example_page_posts_a_ranked_win(examples, server, page):
    deal = known_deal("pyramid")
    moves = Game(Deal.of("pyramid", deck=deal.deck), deal.solution).log.split()
    page.goto(f"{examples}/daily.html?server={server.url}")
    page.get_by_role("button", name="pyramid").click()
    expect(page.locator("#table")).to_contain_text("?? ??")
    status = page.get_by_role("status")
    for made, token in enumerate(moves):
        expect(status).to_contain_text(f"Actions: {made}.")
        page.get_by_role("button", name=token, exact=True).dispatch_event("click")

    page.get_by_label("Your name").fill("x" * 25)
    page.get_by_role("button", name="Post the win").click()
    expect(status).to_contain_text("24")
    page.get_by_label("Your name").fill("Ada")
    page.get_by_role("button", name="Post the win").click()
    expect(status).to_have_text("Ranked 1 of 1.")
    assert leaderboard(server, server.today, "pyramid") == [("Ada", len(moves))]
