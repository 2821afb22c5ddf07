"""A daily deal gives a star for a win, a second without hints, and a third within the target."""

from typing import TypeVar

from sqlalchemy import ColumnElement

Count = TypeVar("Count", int, ColumnElement[int])


def target(par: Count) -> Count:
    """Par and a quarter, rounded up. Given a column, it is the same rule in SQL."""
    return (5 * par + 3) // 4


def stars(par: int, unassisted_actions: int | None) -> int:
    """The stars of a player who has won, given their best without hints if they have one."""
    if unassisted_actions is None:
        return 1
    return 3 if unassisted_actions <= target(par) else 2
