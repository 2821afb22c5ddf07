"""The engine, over HTTP."""

from fastapi import APIRouter, Request

from sevenfold_engine import VARIANTS, Deal, verify

from .. import wire
from ..edge.gate import address
from ..edge.problems import documented
from ..referee import weigh
from .common import ANYONE, API, BODY, service_of

router = APIRouter(prefix=API, tags=["Games"])


@router.get("/variants", responses=documented("rate_limited"))
async def list_variants() -> wire.Variants:
    """Every game that the engine plays."""
    names = [wire.VariantName(id=each.id, name=each.name) for each in VARIANTS.values()]
    return wire.Variants(variants=names)


@router.post(
    "/verify",
    response_model=wire.LegalLog | wire.IllegalLog,
    responses=documented(*BODY, *ANYONE),
)
async def verify_log(request: Request, case: wire.Case) -> object:
    """Replay a log on any deal. Nothing is stored. An illegal log is an answer, not an error."""
    service, log = service_of(request), case.log or ""
    await service.limits.spend("verify", address(request.scope), weigh(log))
    return await service.referee.judge(verify, Deal.of(case.variant, case.number, case.deck), log)
