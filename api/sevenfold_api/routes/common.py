"""What the routes share: the service, the caller, and their parameters."""

import datetime as dt
import re
from typing import Annotated

from fastapi import Depends, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BeforeValidator

from ..errors import Code, Refused
from ..service import Service
from ..store.players import Player, Status

API = "/api/v1"

ANYONE: tuple[Code, ...] = ("rate_limited", "unavailable")
PLAYER: tuple[Code, ...] = ("unauthorized", "banned", "erased", *ANYONE)
BODY: tuple[Code, ...] = ("too_large", "too_slow", "invalid_request")
DATED: tuple[Code, ...] = ("no_such_deal", "not_found", "invalid_request")

TOKEN_OPTIONAL: dict[str, object] = {"security": [{"token": []}, {}]}

_bearer = HTTPBearer(scheme_name="token", auto_error=False)
Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def barred(status: Status) -> Refused:
    if status == "banned":
        return Refused("banned", "This player has been banned from the leaderboards.")
    return Refused("erased", "This player's data has been erased.")


async def visitor(request: Request) -> Player | None:
    """The caller, on a route where a token is optional. A wrong one is still refused."""
    if "authorization" not in request.headers:
        return None
    return await _caller(request, await _bearer(request))


async def _token_holder(request: Request, given: Credentials) -> Player:
    if given is None:
        raise Refused("unauthorized", "This needs a player's token.")
    service = service_of(request)
    player = await service.identify(given.credentials)
    if player is None:
        raise Refused("unauthorized", "The server does not know this player.")
    if player.status == "erased":
        raise barred(player.status)
    await service.limits.spend("player", player.id)
    return player


async def _caller(request: Request, given: Credentials) -> Player:
    player = await _token_holder(request, given)
    if player.status != "active":
        raise barred(player.status)
    return player


def _read_date(text: str) -> dt.date:
    """Pydantic alone would take a count of seconds for a date."""
    try:
        if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return dt.date.fromisoformat(text)
    except ValueError:
        pass
    raise ValueError("Write a real date as year, month and day, such as 2026-12-25.")


Caller = Annotated[Player, Depends(_caller)]
CallerEvenIfBanned = Annotated[Player, Depends(_token_holder)]
Day = Annotated[dt.date, BeforeValidator(_read_date), Path(description="A UTC day.")]
Variant = Annotated[str, Path(description="One of the pack's variants.", examples=["pyramid"])]
Limit = Annotated[int, Query(ge=1, le=100, description="The size of the page.")]
Cursor = Annotated[str, Query(description="The `next` of the page before.")]
Unassisted = Annotated[bool, Query(description="Only results without hints.")]
