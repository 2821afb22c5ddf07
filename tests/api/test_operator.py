"""The commands that an operator runs beside a live server."""

import pytest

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
    assert "Cannot write" in backup(tmp_path).complaint
    assert "no database at" in backup(notes, f"sqlite:///{tmp_path}/typo.db").complaint
    assert "not a database" in backup(tmp_path / "other.db", f"sqlite:///{notes}").complaint
    assert "pg_dump" in backup(notes, "postgresql://127.0.0.1/sevenfold").complaint
    assert notes.read_text() == "Keep me"
    assert {file.stem for file in tmp_path.iterdir()} == {"test", "notes", "copy"}
