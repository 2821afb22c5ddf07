"""The commands that an operator runs beside a live server."""

import sqlite3
from contextlib import closing

import pytest

from sevenfold_api.store.migrate import open_database
from tests.api.support import TODAY, Player, assert_tallies_are_true, board, par, refusal
from tests.cli.command import sevenfold


@pytest.fixture
def moderate(database_url):
    return lambda *arguments: sevenfold("player", *arguments, database_url=database_url)


def test_rename_ban_and_unban(client, moderate, database_url):
    rude, bob = Player(client, "Rude"), Player(client, "Bob")
    rude.win()
    bob.win(detours=1)
    assert moderate("rename", rude.id, "Polite").out == "Rude is now Polite.\n"
    assert [entry["name"] for entry in board(client)["entries"]] == ["Polite", "Bob"]
    assert moderate("ban", rude.id).out == "Banned Polite. Results removed: 1.\n"
    assert refusal(rude.win()) == refusal(rude.get("/players/me")) == (403, "banned")
    for variant in ("pyramid", None):
        assert [(e["rank"], e["name"]) for e in board(client, variant)["entries"]] == [(1, "Bob")]
    assert_tallies_are_true(database_url)
    assert moderate("unban", rude.id).status == 0
    assert rude.win().status_code == 201


def test_removing_a_result_mends_the_day(client, moderate, database_url):
    ada = Player(client, "Ada")
    ada.win()
    ada.win("freecell")
    assert moderate("remove-result", ada.id, TODAY, "pyramid").status == 0
    assert board(client)["players"] == board(client, unassisted=True)["players"] == 0
    [day] = board(client, None)["entries"]
    assert (day["wins"], day["actions"]) == (1, par("freecell"))
    assert "has no result" in moderate("remove-result", ada.id, TODAY, "pyramid").complaint
    assert_tallies_are_true(database_url)


def test_mistakes_are_named(client, moderate):
    ada = Player(client)
    assert "no player 'nobody'" in moderate("ban", "nobody").complaint
    assert "1 to 24" in moderate("rename", ada.id, "").complaint
    assert "Christmas" in moderate("remove-result", ada.id, "Christmas", "pyramid").complaint
    ada.request("DELETE", "/players/me")
    assert "no player" in moderate("unban", ada.id).complaint


def test_a_backup_replaces_nothing_but_a_backup(open_app, tmp_path):
    Player(open_app())
    live, notes = tmp_path / "test.db", tmp_path / "notes.txt"
    notes.write_text("Keep me")

    def backup(target, database_url=f"sqlite:///{live}"):
        return sevenfold("backup", target, database_url=database_url)

    assert [backup(tmp_path / "copy.db").status for _ in range(2)] == [0, 0]
    assert "in use" in backup(live).complaint
    assert "not a backup" in backup(notes).complaint
    assert "Cannot write" in backup(tmp_path / "no" / "copy.db").complaint
    for folder in (tmp_path, ".", "/", ""):
        assert "is a folder" in backup(folder).complaint
    assert (tmp_path / "copy.db").stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect(other := tmp_path / "accounts.db")) as connection:
        connection.execute("CREATE TABLE money (pence)")
    open_database(f"sqlite:///{tmp_path}/stopped.db").close()
    for database in (other, tmp_path / "stopped.db"):
        assert "not a backup" in backup(database).complaint
    assert "not a Sevenfold" in backup(tmp_path / "copy.db", f"sqlite:///{other}").complaint
    assert "no database at" in backup(notes, f"sqlite:///{tmp_path}/typo.db").complaint
    assert "not a database" in backup(tmp_path / "other.db", f"sqlite:///{notes}").complaint
    assert "pg_dump" in backup(notes, "postgresql://127.0.0.1/sevenfold").complaint
    assert notes.read_text() == "Keep me"
    assert {file.stem for file in tmp_path.iterdir()} == {
        "test",
        "notes",
        "copy",
        "accounts",
        "stopped",
    }


def test_a_banned_player_can_be_erased_by_either_side(client, moderate):
    ada, bob = Player(client), Player(client)
    assert moderate("ban", ada.id).status == moderate("ban", bob.id).status == 0
    assert ada.request("DELETE", "/players/me").status_code == 204
    assert moderate("erase", bob.id).status == 0
    assert refusal(ada.win()) == refusal(bob.win()) == (403, "erased")
