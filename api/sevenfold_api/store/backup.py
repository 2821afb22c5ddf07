"""A consistent copy of a live SQLite database."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from ..errors import CommandError

_SQLITE_HEADER = b"SQLite format 3\0"


def back_up(source: Path, target: Path) -> None:
    """The target appears whole or not at all, and replaces nothing but an earlier backup."""
    if not source.is_file():
        raise CommandError(f"There is no database at {source}. Set SEVENFOLD_DATABASE_URL.")
    try:
        _check_target(source, target)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, target.name)
            # One read transaction: the copy is of one moment, and writers carry on.
            with closing(sqlite3.connect(source, timeout=30)) as live:
                live.execute("VACUUM INTO ?", [str(draft)])
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise CommandError(f"Cannot write {target}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise CommandError(f"Cannot copy {source} to {target}: {error}.") from None


def _check_target(source: Path, target: Path) -> None:
    if target.with_name(f"{target.name}-wal").exists() or target.resolve() == source.resolve():
        raise CommandError(f"{target} is a database in use. Choose another name.")
    if target.exists():
        with target.open("rb") as file:
            if not target.is_file() or file.read(16) not in (b"", _SQLITE_HEADER):
                raise CommandError(f"{target} exists and is not a backup. Choose another name.")
