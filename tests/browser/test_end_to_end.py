"""The whole promise, in one real browser profile."""

from itertools import islice
from random import Random

from playwright.sync_api import expect

from bench.levels import yardstick
from sevenfold_engine import VARIANTS, Deal, Game
from tests.browser.dailies import card, leaderboard, open_daily, stored, wait_for_packs
from tests.browser.harness import wait_until_saved
from tests.browser.table import Table
from tests.server import wait_for


def start_a_gentle_deal(page, url, variant):
    page.goto(f"{url}/play/{variant}")
    table = Table(page)
    table.deal_anew()
    game = stored(page, "games")[variant]
    assert game["mode"] == "gentle"
    assert Game(Deal.of(variant, game["number"], game["deck"]), game["solution"]).won
    table.play(game["solution"].split()[0])


def test_offline_play_then_two_daily_wins_reach_the_leaderboard(server, device):
    solutions = {variant: server.solution(variant) for variant in ("spiderette", "pyramid")}
    page = device.open(server.url)
    wait_until_saved(page)
    wait_for_packs(page, server.today)

    server.stop()
    page = device.restart(server.url, reduced_motion="reduce")
    for variant in VARIANTS:
        start_a_gentle_deal(page, server.url, variant)
    for variant, solution in solutions.items():
        card(open_daily(page, server), variant).get_by_role("link").first.click()
        Table(page).play(solution)
        expect(page.get_by_role("dialog", name="You won!")).to_contain_text("Waiting")

    server.start()
    wait_for(lambda: not stored(page, "outbox"), "the outbox to empty by itself")
    player = stored(page, "player")["me"]
    for variant, solution in solutions.items():
        assert leaderboard(server, server.today, variant) == [
            (player["name"], len(solution.split()))
        ]
    with server.client(headers={"Authorization": f"Bearer {player['token']}"}) as client:
        assert client.get("/api/v1/players/me").json()["streak"] == 1


def test_offline_the_yardstick_wins_a_newly_made_easy_spiderette(server, device):
    page = device.open(server.url, reduced_motion="reduce")
    wait_until_saved(page)
    server.stop()
    table = Table(device.restart(server.url, reduced_motion="reduce"))
    page = table.page

    def deal_anew():
        table.deal_anew()
        game = stored(page, "games")["spiderette"]
        return game, any(game["code"] in mark for mark in stored(page, "marks"))

    # It loses one Easy deal in six, so all four in about one run in 1,000.
    made = (game for game, came_with_the_app in iter(deal_anew, None) if not came_with_the_app)
    decks = (game["deck"] for game in islice(made, 4))
    games = (yardstick.play(Deal.of("spiderette", deck=deck), Random(0)) for deck in decks)
    table.play(next(game for game in games if game.won).log)
    expect(page.get_by_role("dialog", name="You won!")).to_contain_text("No hints")
    [attempt] = stored(page, "attempts").values()
    assert (attempt["level"], attempt["won"], attempt["undos"]) == ("easy", True, 0)
