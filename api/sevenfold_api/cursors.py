"""A cursor is the sort key of a page's last row, so a deep page costs what the first does."""

import re
from datetime import date

from .errors import Refused
from .store.boards import SortKey

_SORT_KEY = re.compile(r"(-?[0-9]{1,9})_([0-9]{1,9})_([0-9]{1,18})_([0-9a-f]{1,32})")
_DEAL = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})_([a-z0-9-]{1,32})")


def write_cursor(key: SortKey | tuple[date, str]) -> str:
    return "_".join(map(str, key))


def read_sort_key(cursor: str) -> SortKey:
    if found := _SORT_KEY.fullmatch(cursor):
        return SortKey(int(found[1]), int(found[2]), int(found[3]), found[4])
    raise _bad_cursor()


def read_deal(cursor: str) -> tuple[date, str]:
    if found := _DEAL.fullmatch(cursor):
        return read_date(found[1]), found[2]
    raise _bad_cursor()


def read_date(cursor: str) -> date:
    try:
        return date.fromisoformat(cursor)
    except ValueError:
        raise _bad_cursor() from None


def _bad_cursor() -> Refused:
    return Refused("invalid_request", 'cursor: Use the "next" of the page before.')
