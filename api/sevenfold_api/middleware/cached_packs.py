"""Everyone asks for the same pack, so a cached one is sent like a file, without routing."""

import re
from contextlib import suppress
from datetime import date, datetime

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ..calendar import DAY, opens_at
from ..clock import Clock
from ..daily.cache import CachedPack, PackCache
from .observe import ROUTE

_PATH = re.compile("/api/v1/daily/(?:today|([0-9]{4}-[0-9]{2}-[0-9]{2}))")

FOR_A_DAY = "public, max-age=86400, immutable"


def until_midnight(now: datetime) -> str:
    """The Cache-Control of `today`. It stops a little early, to allow for time on the way."""
    left = int((opens_at(now.date() + DAY) - now).total_seconds()) - 5
    return f"public, max-age={max(0, min(left, 300))}, must-revalidate"


def pack_response(pack: CachedPack, caching: str, scope: Scope) -> Response:
    headers = {"etag": pack.etag, "cache-control": caching}
    known = Headers(scope=scope).get("if-none-match", "")
    if pack.etag in known or known == "*":
        return Response(None, 304, headers)
    return Response(pack.body, 200, headers, "application/json")


class CachedPacks:
    def __init__(self, app: ASGIApp, packs: PackCache, clock: Clock) -> None:
        self._app = app
        self._packs = packs
        self._clock = clock

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = self._response(scope) if scope.get("method") == "GET" else None
        await (response or self._app)(scope, receive, send)

    def _response(self, scope: Scope) -> Response | None:
        if not (found := _PATH.fullmatch(scope["path"])):
            return None
        now = self._clock.now()
        with suppress(ValueError):
            day = date.fromisoformat(found[1]) if found[1] else now.date()
            if pack := self._packs.cached(day):
                scope[ROUTE] = "/api/v1/daily/{date}" if found[1] else scope["path"]
                return pack_response(pack, FOR_A_DAY if found[1] else until_midnight(now), scope)
        return None
