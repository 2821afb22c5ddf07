"""Results that a player's devices still have, and that must not return to the boards."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, tuple_

from .changes import Win
from .tables import exclusions

Reason = Literal["result_removed", "result_moved"]

_OF_PLAYERS = select(exclusions).where(
    exclusions.c.player_id.in_(bindparam("ids", expanding=True)),
    exclusions.c.date >= bindparam("since"),
)


class Counts(NamedTuple):
    """What tells one of a player's results from another."""

    date: dt.date
    variant: str
    actions: int
    hints: int


def reasons(connection: Connection, wins: Sequence[Win]) -> list[Reason | None]:
    """Why each win is excluded, if it is. A removal covers the whole deal, a move one result."""
    values = {"ids": [win.player_id for win in wins], "since": min(win.date for win in wins)}
    found = defaultdict(list)
    for row in connection.execute(_OF_PLAYERS, values).all():
        found[row.player_id, row.date, row.variant].append(row)

    def reason(win: Win) -> Reason | None:
        rows = found.get((win.player_id, win.date, win.variant), ())
        if any(row.reason == "result_removed" for row in rows):
            return "result_removed"
        if any((row.actions, row.hints) == (win.actions, win.hints) for row in rows):
            return "result_moved"
        return None

    return list(map(reason, wins))


def add(
    connection: Connection, player_id: str, results: Collection[Counts], reason: Reason
) -> None:
    if results:
        forget_moves(connection, player_id, results)
        rows = [{"player_id": player_id, "reason": reason, **it._asdict()} for it in results]
        connection.execute(insert(exclusions), rows)


def forget_moves(connection: Connection, player_id: str, results: Collection[Counts]) -> None:
    named = tuple_(*exclusions.c[Counts._fields]).in_(list(results))
    theirs = exclusions.c.player_id == player_id, exclusions.c.reason == "result_moved"
    connection.execute(delete(exclusions).where(*theirs, named))


def forget_removal(connection: Connection, player_id: str, date: dt.date, variant: str) -> bool:
    """Says whether there was one."""
    query = delete(exclusions).filter_by(
        player_id=player_id, date=date, variant=variant, reason="result_removed"
    )
    return connection.execute(query).rowcount > 0


def forget_player(connection: Connection, player_id: str) -> None:
    connection.execute(delete(exclusions).filter_by(player_id=player_id))


def removed_deals(connection: Connection, player_id: str) -> list[tuple[dt.date, str]]:
    """Newest first."""
    query = (
        select(exclusions.c.date, exclusions.c.variant)
        .filter_by(player_id=player_id, reason="result_removed")
        .order_by(exclusions.c.date.desc(), exclusions.c.variant.desc())
    )
    return [(date, variant) for date, variant in connection.execute(query)]
