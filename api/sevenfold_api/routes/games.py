"""The engine, over HTTP."""

from fastapi import APIRouter

from sevenfold_engine import VARIANTS, Deal, verify

from .. import schemas
from ..problems import documented
from ..replayer import rate_limit_cost
from .dependencies import Address, LimitsDep, ReplayerDep
from .parameters import ANYONE, API, BODY

router = APIRouter(prefix=API, tags=["Games"])


@router.get("/variants", responses=documented("rate_limited"))
async def list_variants() -> schemas.Variants:
    """Every game that the engine plays."""
    names = [schemas.VariantName(id=each.id, name=each.name) for each in VARIANTS.values()]
    return schemas.Variants(variants=names)


@router.post(
    "/verify",
    response_model=schemas.LegalLog | schemas.IllegalLog,
    responses=documented(*BODY, *ANYONE),
)
async def verify_log(
    case: schemas.Case, address: Address, limits: LimitsDep, replayer: ReplayerDep
) -> object:
    """Replay a log on any deal. Nothing is stored. An illegal log is an answer, not an error."""
    log = case.log or ""
    await limits.hit("verify", address, rate_limit_cost(log))
    return await replayer.run(verify, Deal.of(case.variant, case.number, case.deck), log)
