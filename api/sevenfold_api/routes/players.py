"""Players: no signup, only a name and a token."""

from datetime import timedelta

from fastapi import APIRouter, Request

from .. import wire
from ..calendar import streaks
from ..cursors import read_deal, write_cursor
from ..edge.gate import address
from ..edge.problems import documented
from ..errors import Refused
from ..names import make_up_name
from ..service import Service
from ..store import boards, players, results
from .common import ANYONE, API, BODY, PLAYER, Caller, CallerEvenIfBanned, Cursor, Limit, service_of

router = APIRouter(prefix=API, tags=["Players"])

TRANSFER_LIFE = timedelta(minutes=10)


@router.post("/players", status_code=201, responses=documented(*BODY, *ANYONE))
async def create_player(
    request: Request, registration: wire.Registration | None = None
) -> wire.Identity:
    """A new player. Without a name, one is made up."""
    service = service_of(request)
    await service.limits.spend("register", address(request.scope))
    name = registration.name if registration and registration.name else make_up_name()
    player, token = await service.database.write(players.register, name)
    return wire.Identity(id=player.id, name=player.name, token=token)


@router.get("/players/me", responses=documented(*PLAYER))
async def get_me(request: Request, player: Caller) -> wire.Profile:
    """The player's name and streaks."""
    return await _profile(service_of(request), player)


@router.patch("/players/me", responses=documented(*BODY, *PLAYER))
async def rename_me(request: Request, player: Caller, renaming: wire.Renaming) -> wire.Profile:
    """Change the name on every leaderboard."""
    service = service_of(request)
    await service.limits.spend("account", player.id)
    await service.database.write(players.rename, player.id, renaming.name)
    return await _profile(service, player._replace(name=renaming.name))


@router.delete("/players/me", status_code=204, responses=documented(*PLAYER))
async def erase_me(request: Request, player: CallerEvenIfBanned) -> None:
    """Erase the name and every result. From then on the player's tokens get `erased`."""
    erased: players.Status = "erased"
    await service_of(request).database.write(results.dismiss, player.id, erased)


@router.get("/players/me/results", responses=documented("invalid_request", *PLAYER))
async def list_my_results(
    request: Request, player: Caller, limit: Limit = 100, cursor: Cursor = ""
) -> wire.OwnResults:
    """The player's best result on each deal, newest date first."""
    after = read_deal(cursor) if cursor else None
    rows = await service_of(request).database.read(boards.own_results, player.id, limit + 1, after)
    return wire.OwnResults(
        results=[wire.OwnResult(**row._asdict()) for row in rows[:limit]],
        next=write_cursor(rows[limit - 1][:2]) if len(rows) > limit else None,
    )


@router.post("/players/me/transfers", responses=documented(*BODY, *PLAYER))
async def create_transfer(request: Request, player: Caller) -> wire.Transfer:
    """A code to type on another device. It works once, for ten minutes, and ends any other."""
    service = service_of(request)
    await service.limits.spend("account", player.id)
    expires = (service.clock.now() + TRANSFER_LIFE).replace(microsecond=0)
    code = await service.database.write(players.offer_transfer, player.id, expires)
    return wire.Transfer(code=code, expires_at=expires)


@router.post("/transfers/redeem", responses=documented("no_such_transfer", *BODY, *ANYONE))
async def redeem_transfer(request: Request, redemption: wire.Redemption) -> wire.Identity:
    """One more token for the code's player. Letter case, spaces and dashes do not matter."""
    service = service_of(request)
    await service.limits.spend("redeem", address(request.scope))
    now = service.clock.now()
    found = await service.database.write(players.redeem_transfer, redemption.code, now)
    if found is None:
        raise Refused("no_such_transfer", "That code is wrong, used or expired. Make a new one.")
    player, token = found
    return wire.Identity(id=player.id, name=player.name, token=token)


async def _profile(service: Service, player: players.Player) -> wire.Profile:
    won = await service.database.read(boards.dates_won, player.id)
    streak, best = streaks(won, service.clock.today())
    return wire.Profile(id=player.id, name=player.name, streak=streak, best_streak=best)
