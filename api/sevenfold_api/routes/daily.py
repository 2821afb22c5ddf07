"""The daily packs."""

from fastapi import APIRouter, Request, Response

from .. import wire
from ..edge.packs import DATED as FOR_A_DAY
from ..edge.packs import pack_response, until_midnight
from ..edge.problems import documented
from .common import ANYONE, API, DATED, Day, service_of

router = APIRouter(prefix=API, tags=["Daily packs"])

_UNCHANGED = {304: {"description": "The pack has the ETag in `If-None-Match`."}}


@router.get(
    "/daily/today",
    summary="Get Today's Pack",
    response_model=wire.Pack,
    responses=documented("no_such_deal", *ANYONE) | _UNCHANGED,
)
async def get_todays_pack(request: Request) -> Response:
    """Today's seven deals. On a first start this is a 404 for a few seconds."""
    service = service_of(request)
    now = service.clock.now()
    return pack_response(await service.shelf.pack(now.date()), until_midnight(now), request.scope)


@router.get(
    "/daily/{date}", response_model=wire.Pack, responses=documented(*DATED, *ANYONE) | _UNCHANGED
)
async def get_pack(request: Request, date: Day) -> Response:
    """A date's seven deals, which never change."""
    return pack_response(await service_of(request).shelf.pack(date), FOR_A_DAY, request.scope)
