"""How the service is doing, and who runs it."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from .. import wire
from ..calendar import DAY, open_dates, run_length
from ..edge.problems import documented
from ..errors import Refused
from ..service import Service
from ..store import packs
from ..store.database import OUTAGES
from .common import ANYONE, API, service_of

router = APIRouter(tags=["Service"])


@router.get(f"{API}/about", responses=documented(*ANYONE))
async def get_about(request: Request) -> wire.About:
    """The release, whom to tell of a problem, the server's time, and which packs are open."""
    service = service_of(request)
    now = service.clock.now()
    dates = open_dates(now.date())
    stocked = await service.database.read(packs.dates_since, dates[-1])
    return wire.About(
        version=request.app.version,
        contact=service.settings.contact,
        now=now,
        open_dates=[day for day in dates if day in stocked],
    )


@router.get("/healthz")
async def check_alive() -> wire.Health:
    """The process is answering."""
    return wire.Health(status="ok")


@router.get("/readyz", responses=documented("unavailable"))
async def check_ready(request: Request) -> wire.Health:
    """The database is up and has today's pack."""
    if await _days_ahead(service_of(request)) < 0:
        raise Refused("unavailable", "Today's games are being prepared.", retry_after=2)
    return wire.Health(status="ok")


@router.get("/metrics", response_class=PlainTextResponse)
async def get_metrics(request: Request) -> Response:
    """Figures for Prometheus."""
    service = service_of(request)
    try:
        service.metrics.days_ahead.set(await _days_ahead(service))
        service.metrics.database_up.set(1)
    except OUTAGES:
        service.metrics.database_up.set(0)
    return Response(service.metrics.report(), media_type=CONTENT_TYPE_PLAIN_0_0_4)


async def _days_ahead(service: Service) -> int:
    today = service.clock.today()
    return run_length(await service.database.read(packs.dates_since, today), today, DAY) - 1
