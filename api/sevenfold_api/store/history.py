"""Reading one player's results."""

import datetime as dt
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, FromClause, Select, and_, func, select, tuple_

from ..stars import stars
from . import exclusions
from .boards import Board, Placing
from .tables import OVERALL, deals, entries, players, tallies


class OwnResult(NamedTuple):
    date: dt.date
    variant: str
    best: Placing
    hints: int
    stars: int
    unassisted: Placing | None


class Summary(NamedTuple):
    results: int
    actions: int
    removed: list[tuple[dt.date, str]]


class Replay(NamedTuple):
    name: str
    actions: int
    hints: int
    log: str | None
    """None once it has been pruned."""


def _placing(entry: FromClause) -> tuple[Any, ...]:
    """The columns of a `Placing`."""
    same_board = (tallies.c[name] == entry.c[name] for name in Board._fields)
    everyone = select(func.sum(tallies.c.players)).where(*same_board)
    ahead = everyone.where(tallies.c.score < entry.c.score).scalar_subquery()
    return entry.c.actions, func.coalesce(ahead, 0) + 1, everyone.scalar_subquery()


def _results() -> Select[Any]:
    second = entries.alias()
    same_deal = (second.c[name] == entries.c[name] for name in ("player_id", "date", "variant"))
    return (
        select(
            *entries.c["date", "variant", "hints"],
            deals.c.par,
            *_placing(entries),
            *_placing(second),
        )
        .select_from(entries)
        .join(deals, and_(deals.c.date == entries.c.date, deals.c.variant == entries.c.variant))
        .outerjoin(second, and_(*same_deal, second.c.unassisted.is_not(False)))
        .where(entries.c.unassisted.is_not(True))
        .order_by(entries.c.date.desc(), entries.c.variant.desc())
    )


_RESULTS = _results()


def own_results(
    connection: Connection,
    player_id: str,
    limit: int,
    after: tuple[dt.date, str] | None,
    only: dt.date | None,
) -> list[OwnResult]:
    """Newest date first."""
    query = _RESULTS.where(entries.c.player_id == player_id).limit(limit)
    if after:
        query = query.where(tuple_(entries.c.date, entries.c.variant) < after)
    if only:
        query = query.where(entries.c.date == only)
    found = []
    rows: Sequence[Any] = connection.execute(query).all()
    for date, variant, hints, par, *placings in rows:
        best, unassisted = Placing(*placings[:3]), Placing(*placings[3:])
        earned = stars(par, unassisted.actions)
        found.append(
            OwnResult(date, variant, best, hints, earned, unassisted if earned > 1 else None)
        )
    return found


def summary(connection: Connection, player_id: str) -> Summary:
    totals = select(func.sum(entries.c.wins), func.sum(entries.c.actions)).where(
        entries.c.player_id == player_id,
        entries.c.variant == OVERALL,
        entries.c.unassisted.is_not(True),
    )
    results, actions = connection.execute(totals).one()
    return Summary(results or 0, actions or 0, exclusions.removed_deals(connection, player_id))


def dates_won(connection: Connection, player_id: str) -> set[dt.date]:
    query = select(entries.c.date).where(entries.c.player_id == player_id).distinct()
    return set(connection.scalars(query))


def find_replay(connection: Connection, board: Board, player_id: str) -> Replay | None:
    query = (
        select(entries, players.c.name)
        .join(players)
        .where(entries.c.player_id == player_id, entries.c.date == board.date)
    )
    rows = {
        row.unassisted: row for row in connection.execute(query) if row.variant == board.variant
    }
    if not (row := rows.get(board.unassisted)):
        return None
    # A win without hints has its log on the unassisted board only.
    return Replay(row.name, row.actions, row.hints, rows[not row.hints].log)
