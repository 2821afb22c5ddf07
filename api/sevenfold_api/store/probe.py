"""A write that proves that the database takes writes."""

from sqlalchemy import Connection, update

from .tables import probe


def write_probe(connection: Connection) -> None:
    """The value must change, or SQLite would leave the disk alone."""
    connection.execute(update(probe).values(writes=probe.c.writes + 1))
