"""The engine, over HTTP."""

import re
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Response

from sevenfold_engine import VARIANTS, Deal, verify

from .. import schemas
from ..middleware.cached_packs import FOR_A_DAY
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


@router.get(
    "/deals/{variant}/{deal}", responses=documented("invalid_request", "not_found", *ANYONE)
)
async def get_deal(
    response: Response,
    variant: Annotated[str, Path(examples=["freecell"])],
    deal: Annotated[
        str, Path(max_length=2_000, description="A number or a code.", examples=["617"])
    ],
) -> schemas.NamedDeal:
    """A deal's deck and code. `/verify` with `table` shows it laid out."""
    found = Deal.of(variant, int(deal) if re.fullmatch("[0-9]+", deal) else deal)
    response.headers["cache-control"] = FOR_A_DAY
    return schemas.NamedDeal(
        variant=found.variant.id, number=found.number, code=found.code, deck=found.deck
    )


@router.post(
    "/verify",
    response_model=schemas.LegalLog | schemas.IllegalLog,
    response_model_exclude_unset=True,
    responses=documented(*BODY, *ANYONE),
)
async def verify_log(
    case: schemas.Case, address: Address, limits: LimitsDep, replayer: ReplayerDep
) -> object:
    """Replay a log on any deal. Nothing is stored. An illegal log is an answer, not an error."""
    log = case.log or ""
    await limits.hit("verify", address, rate_limit_cost(log))
    deal = Deal.of(case.variant, case.number, case.deck, case.code)
    return await replayer.run(partial(verify, table=bool(case.table)), deal, log)
