"""The leaderboards of a deal and of a day."""

from collections.abc import Mapping
from functools import lru_cache

from fastapi import APIRouter, Response
from pydantic_core import to_json

from .. import schemas
from ..calendar import closes_at
from ..cursors import read_sort_key, write_cursor
from ..problems import documented
from ..service import Service
from ..store.boards import Board, Page, PageRequest, Ranked
from ..store.players import Player
from ..store.tables import OVERALL
from .dependencies import (
    TOKEN_OPTIONAL,
    OptionalPlayer,
    ServiceDep,
)
from .parameters import API, DATED, PLAYER, Cursor, Day, Limit, Unassisted, Variant

router = APIRouter(prefix=API, tags=["Leaderboards"], responses=documented(*DATED, *PLAYER))

PAGE_SIZE = 20

# Even a closed board changes when a player is renamed, banned or erased.
_CLOSED = "public, max-age=3600"


@router.get(
    "/daily/{date}/{variant}/leaderboard",
    response_model=schemas.Leaderboard,
    openapi_extra=TOKEN_OPTIONAL,
)
async def get_leaderboard(
    service: ServiceDep,
    reader: OptionalPlayer,
    date: Day,
    variant: Variant,
    limit: Limit = PAGE_SIZE,
    cursor: Cursor = "",
    unassisted: Unassisted = False,
) -> Response:
    """Fewest actions first. Equal counts share a rank, listed by fewer hints, then arrival."""
    await service.packs.deal(date, variant)
    return await _answer(service, reader, Board(date, variant, unassisted), limit, cursor)


@router.get(
    "/daily/{date}/leaderboard", response_model=schemas.DayLeaderboard, openapi_extra=TOKEN_OPTIONAL
)
async def get_day_leaderboard(
    service: ServiceDep,
    reader: OptionalPlayer,
    date: Day,
    limit: Limit = PAGE_SIZE,
    cursor: Cursor = "",
    unassisted: Unassisted = False,
) -> Response:
    """The day overall: most deals won, then fewest actions."""
    await service.packs.pack(date)
    return await _answer(service, reader, Board(date, OVERALL, unassisted), limit, cursor)


async def _answer(
    service: Service, reader: Player | None, board: Board, limit: int, cursor: str
) -> Response:
    after = read_sort_key(cursor) if cursor else None
    page, own = await service.boards.read(PageRequest(board, limit, after, reader))
    body = _shown_page(board, page)
    if reader:
        body = {**body, "me": own and _shown(board, own)}
        caching = "private, no-store"
    else:
        caching = _CLOSED if service.clock.now() >= closes_at(board.date) else "no-cache"
    headers = {"cache-control": caching, "vary": "Authorization"}
    return Response(to_json(body), 200, headers, "application/json")


@lru_cache(maxsize=32)
def _shown_page(board: Board, page: Page) -> Mapping[str, object]:
    return {
        "players": page.players,
        "entries": [_shown(board, entry) for entry in page.entries],
        "next": page.last and write_cursor(page.last),
    }


def _shown(board: Board, entry: Ranked) -> dict[str, object]:
    shown = entry._asdict()
    if board.variant != OVERALL:
        del shown["wins"]
    return shown
