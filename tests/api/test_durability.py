"""Nothing acknowledged is lost, whatever is killed, filled or raced."""

import random
import resource
import sqlite3
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from sevenfold_api.routes import operations
from sevenfold_api.store.database import Database
from sevenfold_api.store.migrate import open_database
from tests.api.support import (
    Player,
    assert_tallies_are_true,
    board,
    par,
    refusal,
    whole_board,
    win,
)
from tests.cli.command import sevenfold
from tests.server import wait_for

VARIANTS = ("pyramid", "spiderette")


class Crowd:
    """Players who keep bettering their results on any server, and note what was acknowledged."""

    def __init__(self, *servers):
        self.servers = servers
        self.bests = {}
        self.statuses = []
        self._stopping = threading.Event()

    def __enter__(self):
        self._pool = ThreadPoolExecutor(6)
        self._jobs = [self._pool.submit(self._play, random.Random(seed)) for seed in range(6)]
        return self

    def __exit__(self, *_):
        self._stopping.set()
        for job in self._jobs:
            job.result()
        self._pool.shutdown()

    def wait_for(self, status, count=40):
        start = len(self.statuses)
        wait_for(lambda: self.statuses[start:].count(status) >= count, f"{count} of {status}")

    def _play(self, rng):
        clients = [server.client() for server in self.servers]
        while not self._stopping.wait(0.01):
            try:
                made = rng.choice(clients).post("/api/v1/players").raise_for_status()
                player = Player(None, identity=made.json())
                for detours in (rng.randrange(3, 6), rng.randrange(3)):
                    for variant in VARIANTS:
                        log, client = win(variant, detours), rng.choice(clients)
                        sent = player.send(log, variant, client=client).raise_for_status()
                        self.bests[player.id, variant] = sent.json()["actions"]
                        self.statuses.append(sent.status_code)
            except httpx.HTTPStatusError as error:
                self.statuses.append(error.response.status_code)
            except httpx.TransportError:
                self.statuses.append("unreachable")
        for client in clients:
            client.close()


def assert_none_lost(bests, server):
    with server.client() as client:
        stored = {
            (entry["player_id"], variant): entry["actions"]
            for variant in VARIANTS
            for entry in whole_board(client, variant)
        }
        day_wins = {entry["player_id"]: entry["wins"] for entry in whole_board(client, None)}
    # A better result may have been stored whose answer never arrived.
    assert bests
    assert not {key for key, actions in bests.items() if stored.get(key, actions + 1) > actions}
    assert day_wins == Counter(player_id for player_id, _ in stored)
    assert_tallies_are_true(server.database_url)


def write_health(client):
    """Whether the database takes writes, and how many have failed."""
    figures = dict(line.rsplit(" ", 1) for line in client.get("/metrics").text.splitlines())
    assert figures["sevenfold_database_up"] == "1.0"
    return tuple(
        float(figures[f"sevenfold_{name}"]) for name in ("database_writable", "failed_writes_total")
    )


def test_sqlite_survives_a_kill_and_its_live_backup_restores(new_server, tmp_path):
    server = new_server().seed().start()
    with Crowd(server) as crowd:
        crowd.wait_for(201)
        before_backup = dict(crowd.bests)
        backup = sevenfold("backup", tmp_path / "copy.db", database_url=server.database_url)
        assert backup.status == 0
        crowd.wait_for(201)
        server.kill()
    assert set(crowd.statuses) <= {201, "unreachable"}
    restored = new_server(database_url=f"sqlite:///{tmp_path / 'copy.db'}").start(wait=False)
    assert_none_lost(crowd.bests, server.start())
    assert_none_lost(before_backup, restored.wait_until())


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_is_a_503_until_there_is_room(new_server):
    server = new_server(log_level="error").seed().start()
    with server.client() as client:
        ada = Player(client)
        ada.win(detours=1)
        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, room[1]))
        for refused in (ada.win(), client.post("/api/v1/players")):
            assert refusal(refused) == (503, "unavailable")
            assert refused.headers["retry-after"] == "5"
        assert whole_board(client)[0]["actions"] == par() + 2
        assert write_health(client) == (0, 3)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        assert ada.win().status_code == 201
        assert write_health(client) == (1, 3)
    assert_tallies_are_true(server.database_url)


def test_while_sqlite_is_locked_reads_go_on_and_the_metric_shows_it(
    open_app, tmp_path, monkeypatch
):
    client, asked, write = open_app(), [], Database.write
    ada = Player(client)
    ada.win()
    monkeypatch.setattr(Database, "write", lambda *args: asked.append(1) or write(*args))
    with ThreadPoolExecutor(20) as pool, closing(sqlite3.connect(tmp_path / "test.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        blocked = [pool.submit(client.post, "/api/v1/players") for _ in range(20)]
        wait_for(lambda: len(asked) == 20)
        assert board(client)["players"] == ada.get("/players/me").json()["streak"] == 1
        assert not any(job.done() for job in blocked)
        with monkeypatch.context() as patch:
            patch.setattr(operations, "_PROBE_SECONDS", 0.1)
            assert write_health(client)[0] == 0
        other.rollback()
    assert {job.result().status_code for job in blocked} == {201}
    assert write_health(client) == (1, 0)


def test_a_read_only_postgresql_shows_in_the_metrics(open_app, postgres):
    url = postgres.empty_database()
    ada = Player(open_app(url))
    client = open_app(f"{url}?options=-c default_transaction_read_only%3Don")
    assert refusal(ada.send(win(), client=client)) == (503, "unavailable")
    assert board(client)["players"] == 0
    assert write_health(client) == (0, 2)


def test_postgresql_gets_its_timeouts_by_no_start_up_option(postgres):
    """PgBouncer refuses a connection that has any."""
    timeouts = (
        "SELECT setting, source FROM pg_settings WHERE name ~ '^(statement|idle_in_tr.*)_timeout'"
    )
    with closing(open_database(postgres.empty_database())) as database:
        for transaction in (database.writing, database.snapshot):
            with transaction() as connection:
                assert connection.exec_driver_sql(timeouts).all() == [("10000", "session")] * 2
        with database.reading() as connection:
            found = connection.exec_driver_sql(timeouts).all()
            assert found == [("0", "default"), ("10000", "session")]


def test_nothing_is_lost_behind_pgbouncer_in_transaction_mode(pgbouncer, open_app):
    client = open_app(pgbouncer.url)

    def play(_):
        player = Player(client)
        return player.win().status_code, player.get("/players/me/results").json()["total"]

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(play, range(30))) == {(201, 1)}
    assert len(whole_board(client)) == 30


def test_racing_submissions_leave_each_players_true_best(open_app, database_url):
    replicas = [open_app(database_url, rate_limits=False) for _ in range(2)]
    players, rng = [Player(replicas[0]) for _ in range(5)], random.Random(3)
    tries = [
        (player, variant, detours, rng.choice(replicas))
        for player in players
        for variant in VARIANTS
        for detours in rng.sample(range(6), 6)
    ]

    def send(player, variant, detours, replica):
        return player.send(win(variant, detours), variant, client=replica).status_code

    with ThreadPoolExecutor(12) as pool:
        assert set(pool.map(send, *zip(*tries, strict=True))) == {200, 201}
    day = [(entry["wins"], entry["actions"]) for entry in whole_board(replicas[1], None)]
    assert day == [(2, sum(map(par, VARIANTS)))] * 5
    assert_tallies_are_true(database_url)


def test_two_replicas_lose_nothing_when_one_is_killed_and_postgresql_restarts(new_server, postgres):
    url = postgres.empty_database()
    one, other = [new_server(database_url=url).start(wait=False) for _ in range(2)]
    for replica in (one, other):
        replica.wait_until()
    one.seed()
    with Crowd(one, other) as crowd, other.client() as client:
        crowd.wait_for(201, 100)
        one.kill()
        crowd.wait_for("unreachable", 5)
        crowd.wait_for(201, 10)
        postgres.crash()
        try:
            crowd.wait_for(503, 5)
            assert refusal(client.get("/readyz")) == (503, "unavailable")
            assert "sevenfold_database_up 0.0" in client.get("/metrics").text
            assert client.get("/api/v1/daily/today").status_code == 200
        finally:
            postgres.start()
        crowd.wait_for(201, 10)
        one.start()
        crowd.wait_for(201, 100)
    assert set(crowd.statuses) == {201, 503, "unreachable"}
    assert_none_lost(crowd.bests, one)


def test_nothing_is_acknowledged_into_a_deleted_file(open_app, tmp_path):
    client = open_app()
    ada = Player(client)
    ada.win(detours=1)
    (tmp_path / "test.db").unlink()
    assert refusal(client.get("/readyz")) == refusal(ada.win()) == (503, "unavailable")
