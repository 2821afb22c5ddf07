"""What the API's tests share."""

from contextlib import closing
from datetime import UTC, date, datetime

from sqlalchemy import func, select

from sevenfold_api.store.migrate import open_database
from sevenfold_api.store.tables import entries, tallies
from sevenfold_engine import Deal, Game
from tests.server import known_deal

TODAY = date(2026, 12, 25)
NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)


def par(variant="pyramid"):
    return known_deal(variant).par


def win(variant="pyramid", detours=0, hints=0):
    """A winning log for a seeded deal. Each detour takes two more actions."""
    solution = known_deal(variant).solution
    return "hint " * hints + f"{solution.split()[0]} undo " * detours + solution


def replay_of(player, detours=0, hints=0):
    log = win(detours=detours, hints=hints)
    return {"log": log, "name": player.name, "actions": par() + 2 * detours, "hints": hints}


def wins(deal, log):
    return Game(Deal.of(deal["variant"], deck=deal["deck"]), log).won


class Player:
    def __init__(self, client, name=None, identity=None):
        self.client = client
        identity = identity or client.post("/api/v1/players", json={"name": name}).json()
        self.id, self.name, self.token = identity["id"], identity["name"], identity["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def request(self, method, path, client=None, **options):
        client = client or self.client
        return client.request(method, f"/api/v1{path}", headers=self.headers, **options)

    def get(self, path, **params):
        return self.request("GET", path, params=params)

    def found_club(self, name="The Byrons"):
        return self.request("POST", "/clubs", json={"name": name}).raise_for_status().json()

    def join(self, club):
        return self.request("POST", "/clubs/join", json={"invite": club["invite"]})

    def send(self, log, variant="pyramid", day=TODAY, client=None):
        return self.request("POST", f"/daily/{day}/{variant}/results", client, json={"log": log})

    def win(self, variant="pyramid", day=TODAY, **how):
        return self.send(win(variant, **how), variant, day)


def board(client, variant="pyramid", day=TODAY, **params):
    """A deal's leaderboard, or with no variant the day's."""
    path = f"/api/v1/daily/{day}/{variant}" if variant else f"/api/v1/daily/{day}"
    return client.get(f"{path}/leaderboard", params=params).raise_for_status().json()


def whole_board(client, variant="pyramid", limit=100, **params):
    pages = [board(client, variant, limit=limit, **params)]
    while cursor := pages[-1]["next"]:
        pages.append(board(client, variant, limit=limit, cursor=cursor, **params))
    found = [entry for page in pages for entry in page["entries"]]
    assert {page["players"] for page in pages} == {len(found)}
    return found


def refusal(response):
    """An error's status and code, once its form has been checked."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    body = response.json()
    assert body["status"] == response.status_code
    assert body["title"] and body["detail"]
    return response.status_code, body["code"]


def assert_tallies_are_true(database_url):
    key = ("date", "variant", "unassisted", "score")
    counted = select(*entries.c[key], func.count()).group_by(*entries.c[key])
    kept = select(*tallies.c[key], tallies.c.players).where(tallies.c.players != 0)
    with closing(open_database(database_url)) as database, database.reading() as connection:
        assert set(connection.execute(kept)) == set(connection.execute(counted))
