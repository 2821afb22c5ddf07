import random
from contextlib import closing
from datetime import UTC, datetime, timedelta

from sevenfold_api.store import boards, results
from sevenfold_api.store.changes import Win
from sevenfold_api.store.migrate import open_database
from tests.api.support import (
    TODAY,
    Player,
    assert_tallies_are_true,
    board,
    par,
    refusal,
    replay_of,
    whole_board,
    win,
)

CLOSING = datetime(2027, 1, 2, tzinfo=UTC)


def test_the_best_result_stands(client):
    ada = Player(client)
    steps = [
        ({"detours": 2, "hints": 1}, 201, 4),
        ({"detours": 2, "hints": 1}, 200, 4),
        ({"detours": 2, "hints": 2}, 200, 4),
        ({"detours": 1, "hints": 2}, 201, 2),
        ({"detours": 1, "hints": 1}, 201, 2),
        ({"detours": 3, "hints": 0}, 201, 2),  # worse, but the first without hints
        ({"detours": 4, "hints": 0}, 200, 2),
    ]
    for (how, status, over_par), best_hints in zip(steps, (1, 1, 1, 2, 1, 1, 1), strict=True):
        sent = ada.win(**how)
        assert sent.status_code == status, how
        assert sent.json() == {
            "actions": par() + 2 * how["detours"],
            "hints": how["hints"],
            "best_actions": par() + over_par,
            "best_hints": best_hints,
            "rank": 1,
            "players": 1,
            "unassisted": None if how["hints"] else {"actions": par() + 6, "rank": 1, "players": 1},
        }
    replay = f"/daily/{TODAY}/pyramid/replays/{ada.id}"
    assert ada.get(replay).json() == replay_of(ada, detours=1, hints=1)
    assert ada.get(replay, unassisted=True).json() == replay_of(ada, detours=3)
    ada.send("\ufeff" + win().upper().replace(" ", ",\r\n"))
    assert ada.get(replay).json() == ada.get(replay, unassisted=True).json() == replay_of(ada)


def test_equal_counts_share_a_rank_listed_by_hints_then_arrival(client):
    plays = {"hinted": (1, 1), "early": (1, 0), "last": (2, 0), "late": (1, 0), "best": (0, 3)}
    players = {name: Player(client, name) for name in plays}
    receipts = [players[name].win(detours=d, hints=h).json() for name, (d, h) in plays.items()]
    players["early"].win(detours=1)
    assert [(r["rank"], r["players"]) for r in receipts] == [(1, 1), (1, 2), (3, 3), (1, 4), (1, 5)]
    for limit in (1, 2, 3, 100):
        ranks = [(entry["rank"], entry["name"]) for entry in whole_board(client, limit=limit)]
        assert ranks == [(1, "best"), (2, "early"), (2, "late"), (2, "hinted"), (5, "last")]
    unassisted = [(entry["rank"], entry["name"]) for entry in whole_board(client, unassisted=True)]
    assert unassisted == [(1, "early"), (1, "late"), (3, "last")]


def test_every_board_agrees_with_a_plain_model(client, database_url):
    rng, variants = random.Random(7), ("pyramid", "spiderette", "klondike-3")
    players, sent = [Player(client) for _ in range(9)], []
    for _ in range(60):
        player, variant = rng.choice(players), rng.choice(variants)
        detours, hints = rng.randrange(3), rng.choice((0, 0, 1, 2))
        player.win(variant, detours=detours, hints=hints).raise_for_status()
        sent.append((player.id, variant, par(variant) + 2 * detours, hints, len(sent)))
    players.pop().request("DELETE", "/players/me").raise_for_status()

    def expected(among, unassisted):
        lines = []
        for player in players:
            own = [s for s in sent if s[0] == player.id and not (unassisted and s[3])]
            bests = [min(tries) for v in among if (tries := [s[2:] for s in own if s[1] == v])]
            if bests:
                actions, hints, arrivals = zip(*bests, strict=True)
                lines.append((-len(bests), sum(actions), sum(hints), max(arrivals), player.id))
        return [
            (1 + sum(other[:2] < line[:2] for other in lines), line[4], -line[0], *line[1:3])
            for line in sorted(lines)
        ]

    for variant in (*variants, None):
        for unassisted in (False, True):
            shown = [
                (e["rank"], e["player_id"], e.get("wins", 1), e["actions"], e["hints"])
                for e in whole_board(client, variant, limit=3, unassisted=unassisted)
            ]
            assert shown == expected([variant] if variant else variants, unassisted)
    assert_tallies_are_true(database_url)


def test_me_comes_only_with_a_token_and_is_never_cached(client, clock):
    ada, bob, idle = Player(client, "Ada"), Player(client), Player(client)
    ada.win(detours=1)
    bob.win()
    entry = {"rank": 2, "player_id": ada.id, "name": "Ada", "actions": par() + 2, "hints": 0}
    paths = {f"/daily/{TODAY}/pyramid/leaderboard": {}, f"/daily/{TODAY}/leaderboard": {"wins": 1}}
    for caching in ("no-cache", "public, max-age=3600"):
        for path, more in paths.items():
            own, anyone = ada.get(path, limit=1), client.get(f"/api/v1{path}")
            assert own.json()["me"] == anyone.json()["entries"][1] == entry | more
            assert own.headers["cache-control"] == "private, no-store"
            assert idle.get(path).json()["me"] is None
            assert "me" not in anyone.json()
            assert anyone.headers["cache-control"] == caching
            assert anyone.headers["vary"] == "Authorization"
        clock.move_to(CLOSING)


def test_a_refused_log_changes_nothing(client):
    ada = Player(client)
    illegal = ada.send("deal undo p1-f")
    assert (refusal(illegal), illegal.json()["at"]) == ((422, "illegal_move"), 3)
    assert ada.send(f"{win()} hint").json()["at"] == par() + 1
    assert ada.send("deal undo " * 400 + "nonsense").json()["at"] == 801
    assert refusal(ada.send(win().rpartition(" ")[0])) == (422, "not_won")
    assert refusal(ada.send("")) == (422, "not_won")
    assert refusal(ada.send(win(), "freecell")) == (422, "illegal_move")
    assert refusal(ada.send(["deal"])) == (422, "invalid_request")
    assert refusal(ada.send(win(hints=10_001 - par()))) == (413, "too_large")
    for variant in ("chess", "spider-4", "overall"):
        assert refusal(ada.send(win(), variant)) == (404, "no_such_deal")
    assert refusal(ada.win(day=TODAY + timedelta(1))) == (404, "no_such_deal")
    assert board(client) == board(client, None) == {"players": 0, "entries": [], "next": None}
    assert ada.win(hints=10_000 - par()).status_code == 201


def test_the_window_closes_after_eight_days_and_unseals_the_replays(client, clock):
    ada, bob = Player(client), Player(client)
    replay = f"/daily/{TODAY}/pyramid/replays/{ada.id}"
    clock.move_to(CLOSING - timedelta(seconds=1), tick=False)
    assert ada.win(hints=1).status_code == 201
    assert refusal(bob.get(replay)) == (403, "replay_sealed")
    assert refusal(client.get(f"/api/v1{replay}")) == (403, "replay_sealed")
    clock.move_to(CLOSING)
    assert refusal(bob.win()) == (410, "window_closed")
    assert client.get(f"/api/v1{replay}").json() == replay_of(ada, hints=1)
    assert refusal(bob.get(replay, unassisted=True)) == (404, "no_such_result")
    for nobody in (bob.id, "%00"):
        assert refusal(bob.get(replay.replace(ada.id, nobody))) == (404, "no_such_result")


def test_a_streak_goes_by_pack_date_so_a_late_result_mends_it(client, clock):
    ada = Player(client)

    def streaks():
        me = ada.get("/players/me").json()
        return me["streak"], me["best_streak"]

    assert streaks() == (0, 0)
    for age in (1, 3, 4):
        ada.win(day=TODAY - timedelta(age))
    assert streaks() == (1, 2)
    ada.win("freecell", TODAY - timedelta(2), hints=5)
    assert streaks() == (4, 4)
    ada.win()
    clock.shift(timedelta(1))
    assert streaks() == (5, 5)
    clock.shift(timedelta(1))
    assert streaks() == (0, 5)


def test_own_results_come_newest_first_in_pages(client):
    ada, bob = Player(client), Player(client)
    bob.win()
    ada.win("freecell", TODAY - timedelta(1))
    ada.win("freecell", hints=2)
    ada.win(detours=1)
    first = ada.get("/players/me/results", limit=2).json()
    second = ada.get("/players/me/results", limit=2, cursor=first["next"]).json()
    assert second["next"] is None
    assert [tuple(result.values())[:5] for result in first["results"] + second["results"]] == [
        ("2026-12-25", "pyramid", par() + 2, 0, 2),
        ("2026-12-25", "freecell", par("freecell"), 2, 1),
        ("2026-12-24", "freecell", par("freecell"), 0, 1),
    ]


def test_wins_stored_together_keep_the_better_log(client, database_url):
    ada = Player(client)
    both = [Win(ada.id, TODAY, "pyramid", par(), hints, win(hints=hints), 0) for hints in (1, 0)]
    with closing(open_database(database_url)) as database, database.writing() as connection:
        results.record(connection, both)
    assert ada.get(f"/daily/{TODAY}/pyramid/replays/{ada.id}").json() == replay_of(ada)


def test_a_board_is_of_one_moment(client, database_url, monkeypatch):
    ada, bob = Player(client), Player(client)
    ada.win(detours=1)
    rank_counts = boards.rank_counts

    def overtaken_meanwhile(*args):
        with closing(open_database(database_url)) as database, database.writing() as connection:
            results.record(connection, [Win(bob.id, TODAY, "pyramid", par(), 0, win(), 0)])
        return rank_counts(*args)

    monkeypatch.setattr(boards, "rank_counts", overtaken_meanwhile)
    shown = ada.get(f"/daily/{TODAY}/pyramid/leaderboard").json()
    assert (shown["players"], shown["entries"][0]["rank"], shown["me"]["rank"]) == (1, 1, 1)
    assert board(client)["players"] == 2


def test_an_empty_parameter_means_its_default(open_app):
    client = open_app()
    Player(client).win(hints=1)
    assert board(client, limit="", cursor="", unassisted="") == board(client)
