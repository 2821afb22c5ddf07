"""Lets a page on any origin call the API. There are no cookies, so it gains nothing by that.

Starlette's CORS middleware adds its headers only when a request has an `Origin`. These are on every
answer, so the one copy of a pack that a cache keeps suits every caller.
"""

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .observe import ROUTE

_ON_EVERY_ANSWER = [
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"ETag, Retry-After"),
    (b"cross-origin-resource-policy", b"cross-origin"),
]
_ON_PREFLIGHTS = {
    "access-control-allow-methods": "GET, HEAD, POST, PATCH, DELETE",
    # The wildcard does not cover Authorization, and older browsers do not know it.
    "access-control-allow-headers": "Authorization, Content-Type, If-None-Match, *",
    "access-control-max-age": "86400",
}


class Cors:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if not (path.startswith("/api/") or path == "/openapi.json"):
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_ON_EVERY_ANSWER]
            await send(message)

        app = self._app
        if scope["method"] == "OPTIONS" and b"access-control-request-method" in dict(
            scope["headers"]
        ):
            scope[ROUTE] = "preflight"
            app = Response(None, 204, _ON_PREFLIGHTS)
        return await app(scope, receive, send_with_headers)
