"""Sending a win, and reading one back."""

import re

from fastapi import APIRouter, Request, Response

from .. import wire
from ..calendar import closes_at
from ..edge.gate import address
from ..edge.problems import documented
from ..errors import Refused
from ..referee import replay, weigh
from ..store import boards
from ..store.results import Recorded, Win
from ..store.tables import microseconds
from .common import (
    API,
    BODY,
    DATED,
    PLAYER,
    TOKEN_OPTIONAL,
    Caller,
    Day,
    Unassisted,
    Variant,
    barred,
    service_of,
    visitor,
)

router = APIRouter(prefix=API, tags=["Results"])


@router.post(
    "/daily/{date}/{variant}/results",
    status_code=201,
    response_description="The log changed a best result of the player's.",
    responses={
        200: {"model": wire.Receipt, "description": "The player has done as well before."},
        **documented("window_closed", "illegal_move", "not_won", *DATED, *BODY, *PLAYER),
    },
)
async def submit_result(
    request: Request,
    response: Response,
    player: Caller,
    date: Day,
    variant: Variant,
    submission: wire.Submission,
) -> wire.Receipt:
    """Replay a log on the day's deal and rank it. Sending it again is harmless."""
    service = service_of(request)
    now = service.clock.now()
    weight = weigh(submission.log)
    await service.limits.spend("submit", player.id, weight)
    if weight > 1:  # New players are easily had, so a long log counts against the address too.
        await service.limits.spend("address", address(request.scope), weight - 1)
    deal = await service.shelf.deal(date, variant)
    if now >= closes_at(date):
        raise Refused("window_closed", f"The leaderboards for {date} have closed.")
    game = await service.referee.judge(replay, deal, submission.log)
    if not game.won:
        raise Refused("not_won", "Those moves are legal, but they do not finish the game.")
    win = Win(player.id, date, variant, game.actions, game.hints, game.log, microseconds(now))
    recorded = await service.record(win)
    if not isinstance(recorded, Recorded):
        raise barred(recorded)
    if recorded.improved:
        service.metrics.results.labels(variant).inc()
    else:
        response.status_code = 200
    return wire.Receipt(
        actions=game.actions,
        hints=game.hints,
        best_actions=recorded.best_actions,
        rank=recorded.rank,
        players=recorded.players,
    )


@router.get(
    "/daily/{date}/{variant}/replays/{player_id}",
    responses=documented("replay_sealed", "no_such_result", *DATED, *PLAYER),
    openapi_extra=TOKEN_OPTIONAL,
)
async def get_replay(
    request: Request, date: Day, variant: Variant, player_id: str, unassisted: Unassisted = False
) -> wire.Replay:
    """The log of a player's best result. Until the date closes, only that player may read it."""
    service = service_of(request)
    reader = await visitor(request)
    await service.shelf.deal(date, variant)
    if service.clock.now() < closes_at(date) and not (reader and reader.id == player_id):
        raise Refused("replay_sealed", "Other players' games can be watched once the day closes.")
    if re.fullmatch("[0-9a-f]+", player_id):
        board = boards.Board(date, variant, unassisted)
        if log := await service.database.read(boards.find_log, board, player_id):
            return wire.Replay(log=log)
    raise Refused("no_such_result", "That player has no result for this game.")
