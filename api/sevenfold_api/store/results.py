"""Writing results. Entries, day totals and tallies change together or not at all."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from sqlalchemy import Connection, Insert, and_, bindparam, delete
from sqlalchemy.dialects import postgresql, sqlite

from . import players
from .boards import Board, Key, Result, dates_won, entries_of, rank_counts
from .tables import OVERALL, entries, tallies


class Win(NamedTuple):
    player_id: str
    date: dt.date
    variant: str
    actions: int
    hints: int
    log: str
    arrival: int


class Recorded(NamedTuple):
    improved: bool
    best_actions: int
    rank: int
    players: int


Logs = dict[Key, str | None]

_KEY = list(entries.primary_key)
_DELETE = delete(entries).where(and_(*(column == bindparam(column.name) for column in _KEY)))


def record(connection: Connection, wins: Sequence[Win]) -> list[Recorded | players.Status]:
    """Keep each win that betters its player's best. One who may not play gets their status."""
    who = players.lock(connection, {win.player_id for win in wins})
    before = entries_of(connection, {(win.player_id, win.date) for win in wins})
    after, logs = dict(before), Logs()
    improved = [who[win.player_id].status == "active" and _enter(win, after, logs) for win in wins]
    _rewrite(connection, before, after, logs)

    counts_of = cache(partial(rank_counts, connection))

    def outcome(win: Win, better: bool) -> Recorded | players.Status:
        if (status := who[win.player_id].status) != "active":
            return status
        board = Board(win.date, win.variant, False)
        best = after[win.player_id, board]
        ahead, _, everyone = counts_of(board, best.score)
        return Recorded(better, best.actions, ahead + 1, everyone)

    return list(map(outcome, wins, improved))


def remove(connection: Connection, player_id: str, deal: tuple[dt.date, str] | None = None) -> int:
    """Take away a player's result on one deal, or all their results. Says how many went."""
    players.lock(connection, [player_id])
    days = {(player_id, day) for day in dates_won(connection, player_id)}
    before = entries_of(connection, days) if days else {}
    after = {key: result for key, result in before.items() if deal and key[1][:2] != deal}
    _rewrite(connection, before, after, {})
    gone = (board for _, board in before.keys() - after.keys())
    return sum(board.variant != OVERALL and not board.unassisted for board in gone)


def bar(connection: Connection, player_id: str, status: players.Status) -> int:
    """Ban or erase a player. Says how many results went."""
    removed = remove(connection, player_id)
    players.set_status(connection, player_id, status)
    return removed


def _enter(win: Win, results: dict[Key, Result], logs: Logs) -> bool:
    """Put a win on each board where it is its player's best. Says whether there was one."""
    improved = False
    for unassisted in (False,) if win.hints else (False, True):
        key = win.player_id, Board(win.date, win.variant, unassisted)
        best = results.get(key)
        if best is None or (win.actions, win.hints) < (best.actions, best.hints):
            results[key] = Result(1, win.actions, win.hints, win.arrival)
            improved = True
            logs[key] = win.log if win.hints or unassisted else None
    return improved


def _with_totals(results: dict[Key, Result]) -> dict[Key, Result]:
    """The results for single deals, and each player's totals worked out afresh from them."""
    singles = {key: result for key, result in results.items() if key[1].variant != OVERALL}
    days: defaultdict[Key, list[Result]] = defaultdict(list)
    for (player_id, board), result in singles.items():
        days[player_id, Board(board.date, OVERALL, board.unassisted)].append(result)
    for key, day in days.items():
        _, actions, hints, arrivals = zip(*day, strict=True)
        singles[key] = Result(len(day), sum(actions), sum(hints), max(arrivals))
    return singles


def _rewrite(
    connection: Connection, before: dict[Key, Result], after: dict[Key, Result], logs: Logs
) -> None:
    after = _with_totals(after)
    gone, changed, counts = [], [], Counter[tuple[Board, int]]()
    for key in before.keys() | after.keys():
        old, new = before.get(key), after.get(key)
        if old == new:
            continue
        player_id, board = key
        row = {"player_id": player_id, **board._asdict()}
        if old:
            counts[board, old.score] -= 1
        if new:
            counts[board, new.score] += 1
            changed.append({**row, **new._asdict(), "score": new.score, "log": logs.get(key)})
        else:
            gone.append(row)
    # Every transaction takes its tallies in the same order, so none can deadlock.
    shifts = [
        {**board._asdict(), "score": score, "players": count}
        for (board, score), count in sorted(counts.items())
        if count
    ]
    put_entry, add_to_tally = _upserts(connection.dialect.name)
    for statement, rows in ((_DELETE, gone), (put_entry, changed), (add_to_tally, shifts)):
        if rows:
            connection.execute(statement, rows)


@cache
def _upserts(dialect: str) -> tuple[Insert, Insert]:
    insert = sqlite.insert if dialect == "sqlite" else postgresql.insert
    entry, tally = insert(entries), insert(tallies)
    fresh = {name: entry.excluded[name] for name in (*Result._fields, "score", "log")}
    added = {"players": tallies.c.players + tally.excluded.players}
    return (
        entry.on_conflict_do_update(index_elements=_KEY, set_=fresh),
        tally.on_conflict_do_update(index_elements=list(tallies.primary_key), set_=added),
    )
