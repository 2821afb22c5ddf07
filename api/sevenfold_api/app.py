"""Puts the service together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from starlette.types import ASGIApp

from . import wire
from .edge.gate import Gate
from .edge.packs import PacksAtHand
from .edge.problems import handle_errors
from .edge.site import Site
from .edge.watch import Watch
from .routes import daily, docs, games, leaderboards, operations, players, results
from .service import Service
from .settings import Settings

_DESCRIPTION = """\
Seven winnable deals a day, and leaderboards of wins that the server has replayed.
Dates are UTC days. Errors are `application/problem+json`, with a stable `code`.
"""
_SECTIONS = ("Daily packs", "Players", "Results", "Leaderboards", "Games", "Service")


class Api(FastAPI):
    """The routes alone, which is enough to give their schema."""

    def __init__(self) -> None:
        super().__init__(
            title="Sevenfold",
            version=version("sevenfold"),
            description=_DESCRIPTION,
            openapi_tags=[{"name": name} for name in _SECTIONS],
            docs_url=None,
            redoc_url=None,
            redirect_slashes=False,
            lifespan=_lifespan,
            generate_unique_id_function=lambda route: route.name,
            telemetry={"tracing": False, "metrics": False, "logs": False},
        )
        for area in (leaderboards, results, daily, players, games, operations, docs):
            self.include_router(area.router)
        handle_errors(self)

    def openapi(self) -> dict[str, Any]:
        schema = super().openapi()
        schema["components"]["schemas"]["Problem"] = wire.Problem.model_json_schema()
        return schema


def create_app(settings: Settings) -> ASGIApp:
    api = Api()
    api.state.service = service = Service(settings)
    app: ASGIApp = PacksAtHand(Gate(api, service.limits), service.shelf, service.clock)
    if folder := settings.app_folder:
        app = Site(app, folder)
    return Watch(app, service.metrics)


@asynccontextmanager
async def _lifespan(api: FastAPI) -> AsyncIterator[None]:
    yield
    api.state.service.close()
