"""What the routes share: their prefix, their parameters, and the errors that they document."""

import datetime as dt
import re
from typing import Annotated

from fastapi import Path, Query
from pydantic import BeforeValidator

from ..errors import Code

API = "/api/v1"

ANYONE: tuple[Code, ...] = ("rate_limited", "unavailable")
PLAYER: tuple[Code, ...] = ("unauthorized", "banned", "erased", *ANYONE)
BODY: tuple[Code, ...] = ("too_large", "too_slow", "invalid_request")
DATED: tuple[Code, ...] = ("no_such_deal", "not_found", "invalid_request")


def _read_date(text: str) -> dt.date:
    """Pydantic alone would take a count of seconds for a date."""
    try:
        if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return dt.date.fromisoformat(text)
    except ValueError:
        pass
    raise ValueError("Write a real date as year, month and day, such as 2026-12-25.")


Day = Annotated[dt.date, BeforeValidator(_read_date), Path(description="A UTC day.")]
Variant = Annotated[str, Path(description="One of the pack's variants.", examples=["pyramid"])]
Limit = Annotated[int, Query(ge=1, le=100, description="The size of the page.")]
Cursor = Annotated[str, Query(description="The `next` of the page before.")]
Unassisted = Annotated[bool, Query(description="Only results without hints.")]
