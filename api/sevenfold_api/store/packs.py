"""Daily packs."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection, func, insert, select

from ..calendar import ProvedDeal
from .tables import deals


def add_pack(connection: Connection, day: date, pack: Sequence[ProvedDeal]) -> None:
    """Raises `IntegrityError` if the date has a pack: the first one written stands."""
    rows = [
        {"date": day, "place": place, **deal._asdict()} for place, deal in enumerate(pack, start=1)
    ]
    connection.execute(insert(deals), rows)


def find_pack(connection: Connection, day: date) -> list[ProvedDeal]:
    columns = (deals.c[name] for name in ProvedDeal._fields)
    query = select(*columns).where(deals.c.date == day).order_by(deals.c.place)
    return [ProvedDeal(*row) for row in connection.execute(query)]


def dates_since(connection: Connection, first: date) -> set[date]:
    return set(connection.scalars(select(deals.c.date).where(deals.c.date >= first).distinct()))


def first_date(connection: Connection) -> date | None:
    first: date | None = connection.scalar(select(func.min(deals.c.date)))
    return first
