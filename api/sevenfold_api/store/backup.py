"""A consistent copy of a live SQLite database."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from ..errors import CommandError


def back_up(source: Path, target: Path) -> None:
    """The target appears whole or not at all, and replaces nothing but an earlier backup."""
    if not source.is_file():
        raise CommandError(f"There is no database at {source}. Set SEVENFOLD_DATABASE_URL.")
    try:
        _check_target(source, target)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, "draft")
            # One read transaction: the copy is of one moment, and writers carry on.
            with closing(sqlite3.connect(source, timeout=30)) as live:
                if not _is_ours(live):
                    raise CommandError(f"{source} is not a Sevenfold database.")
                live.execute("VACUUM INTO ?", [str(draft)])
            draft.chmod(0o600)  # It holds the coming days' decks.
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise CommandError(f"Cannot write {target}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise CommandError(f"Cannot copy {source} to {target}: {error}.") from None


def _check_target(source: Path, target: Path) -> None:
    if target.is_dir():
        raise CommandError(f"{target} is a folder. Give the name of a file.")
    if target.resolve() == source.resolve():
        raise CommandError(f"{target} is the database in use. Choose another name.")
    if target.exists() and not (target.is_file() and _is_replaceable(target)):
        raise CommandError(f"{target} exists and is not a backup. Choose another name.")


def _is_replaceable(file: Path) -> bool:
    """A database that has been served is in WAL mode, and a backup is not."""
    with file.open("rb") as opened:
        header = opened.read(20)
    if not (header.startswith(b"SQLite format 3\0") and header[18:] == b"\1\1"):
        return not header
    with closing(sqlite3.connect(file)) as connection:
        return _is_ours(connection)


def _is_ours(connection: sqlite3.Connection) -> bool:
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    return {"alembic_version", "deal", "player"} <= names
