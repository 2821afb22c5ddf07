"""Published packs never change, so each process keeps them ready to send."""

import hashlib
from datetime import date
from typing import NamedTuple

from sevenfold_engine import Deal

from .. import schemas
from ..calendar import ProvedDeal, closes_at
from ..clock import Clock
from ..errors import Refused
from ..store import packs
from ..store.database import Database

_CAPACITY = 256


class CachedPack(NamedTuple):
    deals: dict[str, Deal]
    body: bytes
    etag: str


class PackCache:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._packs: dict[date, CachedPack] = {}

    def cached(self, day: date) -> CachedPack | None:
        return self._packs.get(day)

    async def pack(self, day: date) -> CachedPack:
        if pack := self.cached(day):
            return pack
        today = self._clock.today()
        deals = await self._database.read(packs.find_pack, day) if day <= today else []
        if not deals and day == today:
            raise Refused("no_such_deal", "Today's games are being prepared.", retry_after=2)
        if not deals:
            raise Refused("no_such_deal", f"There are no daily games for {day}.")
        if len(self._packs) >= _CAPACITY:
            del self._packs[min(self._packs)]
        return self._packs.setdefault(day, _prepare(day, deals))

    async def deal(self, day: date, variant: str) -> Deal:
        if deal := (await self.pack(day)).deals.get(variant):
            return deal
        raise Refused("no_such_deal", f"That game is not one of the daily games for {day}.")


def _prepare(day: date, deals: list[ProvedDeal]) -> CachedPack:
    shown = [
        schemas.DailyDeal(variant=deal.variant, deck=deal.deck, par=deal.par) for deal in deals
    ]
    body = schemas.Pack(date=day, closes_at=closes_at(day), deals=shown).model_dump_json().encode()
    return CachedPack(
        {deal.variant: Deal.of(deal.variant, deck=deal.deck) for deal in deals},
        body,
        f'"{hashlib.sha256(body).hexdigest()[:20]}"',
    )
