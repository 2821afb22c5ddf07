"""The daily packs."""

from fastapi import APIRouter, Request, Response

from .. import schemas
from ..calendar import closes_at
from ..errors import Refused
from ..middleware.cached_packs import FOR_A_DAY, pack_response, until_midnight
from ..problems import documented
from .dependencies import (
    ClockDep,
    PacksDep,
)
from .parameters import ANYONE, API, DATED, Day, Variant

router = APIRouter(prefix=API, tags=["Daily packs"])

_UNCHANGED = {304: {"description": "The pack has the ETag in `If-None-Match`."}}


@router.get(
    "/daily/today",
    summary="Get Today's Pack",
    response_model=schemas.Pack,
    responses=documented("no_such_deal", *ANYONE) | _UNCHANGED,
)
async def get_todays_pack(request: Request, packs: PacksDep, clock: ClockDep) -> Response:
    """Today's seven deals. On a first start this is a 404 for a few seconds."""
    now = clock.now()
    return pack_response(await packs.pack(now.date()), until_midnight(now), request.scope)


@router.get(
    "/daily/{date}", response_model=schemas.Pack, responses=documented(*DATED, *ANYONE) | _UNCHANGED
)
async def get_pack(request: Request, packs: PacksDep, date: Day) -> Response:
    """A date's seven deals, which never change."""
    return pack_response(await packs.pack(date), FOR_A_DAY, request.scope)


@router.get(
    "/daily/{date}/{variant}/solution", responses=documented("replay_sealed", *DATED, *ANYONE)
)
async def get_solution(
    packs: PacksDep, clock: ClockDep, date: Day, variant: Variant
) -> schemas.Solution:
    """The line that set par, once the date has closed."""
    await packs.deal(date, variant)
    if clock.now() < closes_at(date):
        raise Refused("replay_sealed", "The solution can be watched once the day closes.")
    return schemas.Solution(log=(await packs.pack(date)).solutions[variant])
