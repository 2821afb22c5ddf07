"""Serves the built app."""

import hashlib
import re
from pathlib import Path
from wsgiref.headers import Headers

from servestatic import ServeStaticASGI
from starlette.types import ASGIApp, Receive, Scope, Send

from .observe import ROUTE

_NOT_A_PAGE = re.compile(r"/(api|assets|swagger|docs|healthz|readyz|metrics)(/|$)|.*\.")
_MEDIA_TYPES = {".webmanifest": "application/manifest+json", ".mjs": "text/javascript"}


class StaticFiles:
    def __init__(self, app: ASGIApp, folder: Path) -> None:
        self._app = app
        self._static = ServeStaticASGI(
            None,
            folder,
            allow_all_origins=False,
            mimetypes=_MEDIA_TYPES,
            add_headers_function=_set_caching,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") in ("GET", "HEAD") and (file := self._file_for(scope["path"])):
            scope[ROUTE] = "app"
            await self._static({**scope, "path": file}, receive, send)
        else:
            await self._app(scope, receive, send)

    def _file_for(self, path: str) -> str | None:
        if path in self._static.files:
            return path
        if _NOT_A_PAGE.match(path):
            return None
        # A page with HTML of its own, such as a game's rules, has that. The app routes the rest.
        page = f"{path.rstrip('/')}.html"
        return page if page in self._static.files else "/index.html"


def _set_caching(headers: Headers, path: str, url: str) -> None:
    # The app checks each file that it saves for offline play, so a proxy must not alter any.
    if url.startswith("/assets/"):
        headers["Cache-Control"] = "public, max-age=31536000, immutable, no-transform"
    else:
        # Two releases' files can have the same size and time, so only their content will do.
        headers["Cache-Control"] = "no-cache, no-transform"
        headers["ETag"] = f'W/"{hashlib.sha256(Path(path).read_bytes()).hexdigest()[:20]}"'
