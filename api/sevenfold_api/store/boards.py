"""Reading leaderboards. No query here grows with the number of players."""

import datetime as dt
from collections.abc import Sequence, Set
from functools import cache, partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, and_, bindparam, func, select, tuple_
from sqlalchemy.sql import ColumnElement

from .players import Player
from .tables import entries, players, tallies

# More than a whole pack's actions, so one more win outranks any number of them.
WIN = 1_000_000


class Board(NamedTuple):
    """`variant` is `OVERALL` for the day's totals."""

    date: dt.date
    variant: str
    unassisted: bool


class Result(NamedTuple):
    """An entry's figures: one win's, or the sums of a day's."""

    wins: int
    actions: int
    hints: int
    arrival: int

    @property
    def score(self) -> int:
        return self.actions - self.wins * WIN


Key = tuple[str, Board]
"""A player's id, and a board."""


class SortKey(NamedTuple):
    """What a board is sorted by."""

    score: int
    hints: int
    arrival: int
    player_id: str


class PageRequest(NamedTuple):
    board: Board
    limit: int
    after: SortKey | None
    reader: Player | None


class Ranked(NamedTuple):
    rank: int
    player_id: str
    name: str
    wins: int
    actions: int
    hints: int


class Page(NamedTuple):
    players: int
    entries: tuple[Ranked, ...]
    last: SortKey | None
    """Where the next page starts, if there is one."""


class RankCounts(NamedTuple):
    """How many players are ahead of a score, how many ahead or level, and how many in all."""

    ahead: int
    through: int
    players: int


class Placing(NamedTuple):
    """Where a player stands on a board, and how many are on it."""

    actions: int
    rank: int
    players: int


def _on_board(table: Table) -> ColumnElement[bool]:
    return and_(*(table.c[name] == bindparam(name) for name in Board._fields))


_PLAYERS = func.sum(tallies.c.players)
_RANK_COUNTS = select(
    _PLAYERS.filter(tallies.c.score < bindparam("score")),
    _PLAYERS.filter(tallies.c.score <= bindparam("score")),
    _PLAYERS,
).where(_on_board(tallies))

_ORDER = [entries.c[name] for name in SortKey._fields]
_NAME = select(players.c.name).where(players.c.id == entries.c.player_id).scalar_subquery()
_ENTRIES = (
    select(*_ORDER, _NAME, entries.c.wins, entries.c.actions)
    .where(_on_board(entries))
    .order_by(*_ORDER)
    .limit(bindparam("limit"))
)
# It counts the players too, so that the commonest request is one statement.
_FIRST_PAGE = _ENTRIES.add_columns(select(_PLAYERS).where(_on_board(tallies)).scalar_subquery())
_LATER_PAGE = _ENTRIES.where(
    tuple_(*_ORDER) > tuple_(*(bindparam(column.name, type_=column.type) for column in _ORDER))
)
_PLAYERS_ENTRIES = select(*entries.primary_key, *entries.c[Result._fields]).where(
    entries.c.player_id.in_(bindparam("ids", expanding=True)),
    entries.c.date.in_(bindparam("dates", expanding=True)),
)


def entries_of(connection: Connection, days: Set[tuple[str, dt.date]]) -> dict[Key, Result]:
    """Every entry that these players have on these dates."""
    ids, dates = map(set, zip(*days, strict=True))
    rows: Sequence[Any] = connection.execute(
        _PLAYERS_ENTRIES, {"ids": [*ids], "dates": [*dates]}
    ).all()
    return {(row[0], Board(*row[1:4])): Result(*row[4:]) for row in rows if row[:2] in days}


def rank_counts(connection: Connection, board: Board, score: int) -> RankCounts:
    sums = connection.execute(_RANK_COUNTS, {**board._asdict(), "score": score}).one()
    return RankCounts(*(total or 0 for total in sums))


def page(connection: Connection, board: Board, limit: int, after: SortKey | None = None) -> Page:
    values = {**board._asdict(), "limit": limit + 1, **(after._asdict() if after else {})}
    query = _LATER_PAGE if after else _FIRST_PAGE
    rows: Sequence[Any] = connection.execute(query, values).all()
    first = rows[0].score if rows else 0
    if after:
        top = rank_counts(connection, board, first)
    else:
        top = RankCounts(0, sum(row.score == first for row in rows), rows[0][-1] if rows else 0)
    # The first score may have begun on an earlier page. Every later one begins on this page.
    ranks, passed = {first: top.ahead + 1}, top.through
    ranked = []
    for score, hints, _, player_id, name, wins, actions in (row[:7] for row in rows[:limit]):
        if score != first:
            passed += 1
        ranked.append(
            Ranked(ranks.setdefault(score, passed), player_id, name, wins, actions, hints)
        )
    last = SortKey(*rows[limit - 1][:4]) if len(rows) > limit else None
    return Page(top.players, tuple(ranked), last)


def pages_for(
    connection: Connection, requests: Sequence[PageRequest]
) -> list[tuple[Page, Ranked | None]]:
    """For each request, its page and its reader's own entry. Nothing is looked up twice."""
    days = {(request.reader.id, request.board.date) for request in requests if request.reader}
    found = entries_of(connection, days) if days else {}
    page_of, counts_of = cache(partial(page, connection)), cache(partial(rank_counts, connection))

    def own(board: Board, reader: Player | None) -> Ranked | None:
        if not (reader and (entry := found.get((reader.id, board)))):
            return None
        rank = counts_of(board, entry.score).ahead + 1
        return Ranked(rank, reader.id, reader.name, entry.wins, entry.actions, entry.hints)

    return [
        (page_of(request.board, request.limit, request.after), own(request.board, request.reader))
        for request in requests
    ]
