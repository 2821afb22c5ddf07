"""Nothing acknowledged is lost, whatever is killed, filled or raced."""

import random
import resource
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.api.support import (
    Player,
    assert_tallies_are_true,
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
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        assert ada.win().status_code == 201
    assert_tallies_are_true(server.database_url)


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
