"""What a device needs to agree with the server: its results, removals, and changes of player."""

from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest

from sevenfold_api.stars import stars, target
from sevenfold_api.store import packs
from sevenfold_api.store.migrate import open_database
from tests.api.support import (
    TODAY,
    Player,
    assert_tallies_are_true,
    board,
    par,
    refusal,
    replay_of,
    win,
)
from tests.cli.command import sevenfold
from tests.server import known_deal

YESTERDAY = TODAY - timedelta(1)
CLOSING = datetime(2027, 1, 2, tzinfo=UTC)


def counts(variant="pyramid", day=TODAY, detours=0, hints=0):
    actions = par(variant) + 2 * detours
    return {"date": str(day), "variant": variant, "actions": actions, "hints": hints}


def claim(player, token, *results):
    body = {"token": token, "results": results}
    return player.request("POST", "/players/me/results/claim", json=body).json()["moved"]


def listed(client, variant="pyramid", **params):
    entries = board(client, variant, **params)["entries"]
    return [(entry["name"], entry["actions"]) for entry in entries]


def reason(response):
    return *refusal(response), response.json().get("reason")


@pytest.mark.parametrize(("par", "most"), [(48, 60), (49, 62), (50, 63), (51, 64), (67, 84)])
def test_three_stars_need_par_and_a_quarter_rounded_up(par, most):
    assert target(par) == most
    assert [stars(par, actions) for actions in (None, most + 1, most, par - 1)] == [1, 2, 3, 3]


def test_own_results_give_both_boards_the_stars_and_the_totals(client):
    ada, bob, cat = Player(client), Player(client), Player(client)
    empty = {"results": [], "next": None, "total": 0, "total_actions": 0, "removed": []}
    assert ada.get("/players/me/results").json() == empty
    bob.win()
    cat.win(detours=9, hints=1)
    ada.win(detours=1, hints=2)
    receipt = ada.win(detours=20).json()
    ada.win("freecell", YESTERDAY)
    ada.win("pyramid", YESTERDAY, hints=1)
    slow = {"actions": par() + 40, "rank": 2, "players": 2}
    alone = {"rank": 1, "players": 1}
    expected = [
        counts(detours=1, hints=2) | {"rank": 2, "players": 3, "stars": 2, "unassisted": slow},
        counts(day=YESTERDAY, hints=1) | alone | {"stars": 1, "unassisted": None},
        counts("freecell", YESTERDAY)
        | alone
        | {"stars": 3, "unassisted": {"actions": par("freecell"), **alone}},
    ]
    assert receipt["unassisted"] == slow
    first = ada.get("/players/me/results", limit=1).json()
    assert (first["total"], first["total_actions"]) == (3, sum(it["actions"] for it in expected))
    assert first["results"] == expected[:1]
    rest = ada.get("/players/me/results", cursor=first["next"]).json()
    assert rest == {"results": expected[1:], "next": None}
    assert ada.get("/players/me/results", date=str(YESTERDAY)).json()["results"] == expected[1:]


def test_a_removed_result_stays_removed_and_its_player_is_told(client, database_url):
    ada, bob = Player(client), Player(client, "Bob")
    ada.win()
    sevenfold("player", "remove-result", ada.id, TODAY, "pyramid", database_url=database_url)
    # The code is one that the first release's app takes as final, and shows the sentence of.
    for again in (ada.win(), ada.win(detours=1)):
        assert reason(again) == (422, "invalid_request", "result_removed")
    assert bob.win().status_code == ada.win("freecell").status_code == 201
    assert claim(ada, bob.token, counts()) == 0
    assert listed(client) == [("Bob", par())]
    own = ada.get("/players/me/results").json()
    assert (own["total"], own["removed"]) == (1, [{"date": str(TODAY), "variant": "pyramid"}])


def test_a_date_in_the_servers_future_is_a_reason_to_wait(open_app, clock):
    client = open_app()
    ada, tomorrow = Player(client), TODAY + timedelta(1)
    for day in (tomorrow, TODAY + timedelta(3)):
        early = ada.win(day=day)
        assert reason(early) == (404, "no_such_deal", "not_yet")
        assert early.headers["retry-after"] == "3600"
    for never in (ada.win(day=date(2020, 1, 1)), ada.win("spider-4")):
        assert reason(never) == (404, "no_such_deal", None)
    clock.shift(timedelta(1))
    assert ada.win(day=tomorrow).status_code == 201


def test_a_claim_moves_only_this_devices_wins_and_keeps_the_better(client, database_url, clock):
    old, new = Player(client, "Old"), Player(client, "New")
    old.win(hints=1)  # on this device
    old.win(detours=2)  # on another
    old.win("freecell", detours=1)
    new.win("freecell")
    old.win(day=YESTERDAY)
    here = counts(hints=1), counts("freecell", detours=1), counts(day=YESTERDAY), counts("spidike")
    clock.move_to(CLOSING)
    assert [claim(new, old.token, *here) for _ in range(2)] == [3, 0]
    assert listed(client) == [("New", par()), ("Old", par() + 4)]
    assert listed(client, unassisted=True) == [("Old", par() + 4)]
    assert listed(client, "freecell") == [("New", par("freecell"))]
    assert listed(client, None) == [("New", par() + par("freecell")), ("Old", par() + 4)]
    assert listed(client, day=YESTERDAY, unassisted=True) == [("New", par())]
    for player, day, how in (
        (new, TODAY, {"hints": 1}),
        (old, TODAY, {"detours": 2}),
        (new, YESTERDAY, {}),
    ):
        assert player.get(f"/daily/{day}/pyramid/replays/{player.id}").json() == replay_of(
            player, **how
        )
    assert_tallies_are_true(database_url)


def test_a_moved_win_is_never_under_two_names(client):
    old, new = Player(client, "Old"), Player(client, "New")
    old.win(detours=1)
    old.win()
    here = counts(), counts(detours=1)
    assert claim(new, old.token, *here) == 1
    for from_a_backup in (old.win(), old.win(detours=1)):
        assert reason(from_a_backup) == (422, "invalid_request", "result_moved")
    assert listed(client) == [("New", par())]
    assert old.win(detours=2).status_code == 201
    assert claim(old, new.token, *here) == 1
    assert old.win().status_code == 200
    assert listed(client) == [("Old", par())]


def test_a_claim_needs_the_former_players_token(open_app):
    client = open_app()
    old, new = Player(client, "Old"), Player(client)
    old.win()
    assert [claim(new, token, counts()) for token in ("", old.id, new.token)] == [0, 0, 0]
    assert claim(new, old.token) == claim(new, old.token, counts() | {"variant": "overall"}) == 0
    assert listed(client) == listed(client, None) == [("Old", par())]
    assert claim(new, old.token, *(counts(detours=n) for n in range(100))) == 1
    too_many = {"token": old.token, "results": [counts()] * 101}
    refused = new.request("POST", "/players/me/results/claim", json=too_many)
    assert refusal(refused) == (422, "invalid_request")


def test_a_transfer_code_carries_the_choice_about_posting(client):
    ada = Player(client)
    for choice in (False, True, None):
        body = None if choice is None else {"post_results": choice}
        code = ada.request("POST", "/players/me/transfers", json=body).json()["code"]
        redeemed = client.post("/api/v1/transfers/redeem", json={"code": code}).json()
        assert (redeemed["id"], redeemed["post_results"]) == (ada.id, choice)


def test_an_old_pack_gives_its_date_difficulty_and_solution(client, database_url, clock):
    assert client.get("/api/v1/about").json()["first_date"] == str(TODAY - timedelta(9))
    with closing(open_database(database_url)) as database, database.writing() as connection:
        easy = known_deal("pyramid")._replace(difficulty="easy")
        packs.add_pack(connection, date(2026, 1, 1), [easy])
    assert client.get("/api/v1/about").json()["first_date"] == "2026-01-01"
    assert client.get("/api/v1/daily/2026-01-01").json()["deals"][0]["difficulty"] == "easy"
    solution = f"/api/v1/daily/{TODAY}/pyramid/solution"
    clock.move_to(CLOSING - timedelta(seconds=1), tick=False)
    assert refusal(client.get(solution)) == (403, "replay_sealed")
    clock.move_to(CLOSING)
    assert client.get(solution).json() == {"log": win()}
    assert refusal(client.get(solution.replace("pyramid", "golf"))) == (404, "no_such_deal")
    clock.move_to(datetime(2025, 12, 31, tzinfo=UTC))
    assert client.get("/api/v1/about").json()["first_date"] is None
