"""Taking results away: one by the operator's choice, or all with a ban or an erasure."""

import datetime as dt
from typing import NamedTuple

from sqlalchemy import Connection, select

from . import clubs, exclusions, players
from .changes import Changes
from .tables import entries

DAYS_A_STEP = 30
PAUSE_BETWEEN_STEPS = 0.02
"""In seconds. SQLite has no queue for its write lock, so other processes need a gap."""


class Step(NamedTuple):
    removed: int
    finished: bool


def remove_result(connection: Connection, player_id: str, date: dt.date, variant: str) -> bool:
    """Take a player off one deal's boards, and keep them off. Says whether they were on them."""
    players.lock(connection, [player_id])
    changes = Changes(connection, {(player_id, date)})
    if not (best := changes.remove(player_id, date, variant)):
        return False
    changes.save()
    removed = exclusions.Counts(date, variant, best.actions, best.hints)
    exclusions.add(connection, player_id, [removed], "result_removed")
    return True


def bar_step(connection: Connection, player_id: str, status: players.Status) -> Step:
    """One short transaction of a ban or an erasure. Repeat it until it has finished.

    The status changes in the last step, so a barred player never has results, and work that is
    cut short can be asked for again.
    """
    if players.lock(connection, [player_id])[player_id].status == "erased":
        return Step(0, True)
    dates = select(entries.c.date).filter_by(player_id=player_id).distinct().order_by("date")
    oldest = connection.scalars(dates.limit(DAYS_A_STEP)).all()
    changes = Changes(connection, {(player_id, date) for date in oldest})
    removed = sum(not board.unassisted for _, board in changes.results)
    changes.results.clear()
    changes.save()
    if len(oldest) == DAYS_A_STEP:
        return Step(removed, False)
    clubs.leave_all(connection, player_id)
    if status == "erased":
        exclusions.forget_player(connection, player_id)
    players.set_status(connection, player_id, status)
    return Step(removed, True)
