"""How the service is doing, and who runs it."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from .. import schemas
from ..calendar import DAY, open_dates, run_length
from ..clock import Clock
from ..errors import Refused
from ..problems import documented
from ..store import packs
from ..store.database import OUTAGES, Database
from ..store.probe import write_probe
from .dependencies import (
    ClockDep,
    DatabaseDep,
    MetricsDep,
    SettingsDep,
)
from .parameters import ANYONE, API

router = APIRouter(tags=["Service"])

_PROBE_SECONDS = 2


@router.get(f"{API}/about", responses=documented(*ANYONE))
async def get_about(
    request: Request, database: DatabaseDep, clock: ClockDep, settings: SettingsDep
) -> schemas.About:
    """The release, whom to tell of a problem, the server's time, and which packs are open."""
    now = clock.now()
    dates = open_dates(now.date())
    stored = await database.read(packs.dates_since, dates[-1])
    first = await database.read(packs.first_date)
    return schemas.About(
        version=request.app.version,
        contact=settings.contact,
        now=now,
        open_dates=[day for day in dates if day in stored],
        first_date=first if first and first <= now.date() else None,
    )


@router.get("/healthz")
async def check_alive() -> schemas.Health:
    """The process is answering."""
    return schemas.Health(status="ok")


@router.get("/readyz", responses=documented("unavailable"))
async def check_ready(database: DatabaseDep, clock: ClockDep) -> schemas.Health:
    """The database is up and has today's pack."""
    if await _days_ahead(database, clock) < 0:
        raise Refused("unavailable", "Today's games are being prepared.", retry_after=2)
    return schemas.Health(status="ok")


@router.get("/metrics", response_class=PlainTextResponse)
async def get_metrics(metrics: MetricsDep, database: DatabaseDep, clock: ClockDep) -> Response:
    """Figures for Prometheus."""
    try:
        metrics.days_ahead.set(await _days_ahead(database, clock))
        metrics.database_up.set(1)
    except OUTAGES:
        metrics.database_up.set(0)
    metrics.database_writable.set(await _takes_writes(database))
    return Response(metrics.report(), media_type=CONTENT_TYPE_PLAIN_0_0_4)


async def _days_ahead(database: Database, clock: Clock) -> int:
    today = clock.today()
    return run_length(await database.read(packs.dates_since, today), today, DAY) - 1


async def _takes_writes(database: Database) -> bool:
    try:
        await asyncio.wait_for(database.write(write_probe), _PROBE_SECONDS)
    except (TimeoutError, *OUTAGES):
        return False
    return True
