"""The leaderboards of a deal and of a day."""

from collections.abc import Mapping
from functools import lru_cache

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from .. import wire
from ..calendar import closes_at
from ..cursors import read_place, write_cursor
from ..edge.problems import documented
from ..store import boards
from ..store.boards import Board, Page, Ranked
from ..store.tables import OVERALL
from .common import (
    API,
    DATED,
    PLAYER,
    TOKEN_OPTIONAL,
    Cursor,
    Day,
    Limit,
    Unassisted,
    Variant,
    service_of,
    visitor,
)

router = APIRouter(prefix=API, tags=["Leaderboards"], responses=documented(*DATED, *PLAYER))

PAGE_SIZE = 20

# Even a closed board changes when a player is renamed, banned or erased.
_CLOSED = "public, max-age=3600"


@router.get(
    "/daily/{date}/{variant}/leaderboard",
    response_model=wire.Leaderboard,
    openapi_extra=TOKEN_OPTIONAL,
)
async def get_leaderboard(
    request: Request,
    date: Day,
    variant: Variant,
    limit: Limit = PAGE_SIZE,
    cursor: Cursor = "",
    unassisted: Unassisted = False,
) -> Response:
    """Fewest actions first. Equal counts share a rank, listed by fewer hints, then arrival."""
    await service_of(request).shelf.deal(date, variant)
    return await _answer(request, Board(date, variant, unassisted), limit, cursor)


@router.get(
    "/daily/{date}/leaderboard", response_model=wire.DayLeaderboard, openapi_extra=TOKEN_OPTIONAL
)
async def get_day_leaderboard(
    request: Request,
    date: Day,
    limit: Limit = PAGE_SIZE,
    cursor: Cursor = "",
    unassisted: Unassisted = False,
) -> Response:
    """The day overall: most deals won, then fewest actions."""
    await service_of(request).shelf.pack(date)
    return await _answer(request, Board(date, OVERALL, unassisted), limit, cursor)


async def _answer(request: Request, board: Board, limit: int, cursor: str) -> Response:
    service = service_of(request)
    reader = await visitor(request)
    ask = boards.Ask(board, limit, read_place(cursor) if cursor else None, reader)
    if ask.after:  # Nobody else wants this page, so nobody else should wait for it.
        [(page, own)] = await service.database.read_snapshot(boards.show, [ask])
    else:
        page, own = await service.first_page(ask)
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
