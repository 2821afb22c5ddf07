"""What the operator's commands share. They are safe while servers run, and act at once."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from ..errors import CommandError

if TYPE_CHECKING:
    from ..store.database import Database


@contextmanager
def servers_database() -> Iterator["Database"]:
    from ..settings import read_settings
    from ..store.database import OUTAGES, cause
    from ..store.migrate import open_database

    with closing(open_database(read_settings().database_url, create=False)) as database:
        try:
            yield database
        except OUTAGES as error:
            raise CommandError(f"Cannot use the database {database}: {cause(error)}") from None


def checked_name(read: Callable[[str], str], name: str) -> str:
    try:
        return read(name)
    except ValueError as error:
        raise CommandError(str(error)) from None
