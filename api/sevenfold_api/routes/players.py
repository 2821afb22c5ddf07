"""Players: no signup, only a name and a token."""

from datetime import timedelta

from fastapi import APIRouter

from .. import schemas
from ..calendar import streaks
from ..clock import Clock
from ..cursors import read_deal, write_cursor
from ..errors import Refused
from ..names import make_up_name
from ..problems import documented
from ..store import boards, players, results
from ..store.database import Database
from .dependencies import (
    Address,
    ClockDep,
    CurrentPlayer,
    DatabaseDep,
    LimitsDep,
    PlayerEvenIfBanned,
)
from .parameters import ANYONE, API, BODY, PLAYER, Cursor, Limit

router = APIRouter(prefix=API, tags=["Players"])

TRANSFER_LIFE = timedelta(minutes=10)


@router.post("/players", status_code=201, responses=documented(*BODY, *ANYONE))
async def create_player(
    database: DatabaseDep,
    limits: LimitsDep,
    address: Address,
    registration: schemas.Registration | None = None,
) -> schemas.Identity:
    """A new player. Without a name, one is made up."""
    await limits.hit("register", address)
    name = registration.name if registration and registration.name else make_up_name()
    player, token = await database.write(players.register, name)
    return schemas.Identity(id=player.id, name=player.name, token=token)


@router.get("/players/me", responses=documented(*PLAYER))
async def get_me(player: CurrentPlayer, database: DatabaseDep, clock: ClockDep) -> schemas.Profile:
    """The player's name and streaks."""
    return await _profile(database, clock, player)


@router.patch("/players/me", responses=documented(*BODY, *PLAYER))
async def rename_me(
    database: DatabaseDep,
    clock: ClockDep,
    limits: LimitsDep,
    player: CurrentPlayer,
    renaming: schemas.Renaming,
) -> schemas.Profile:
    """Change the name on every leaderboard."""
    await limits.hit("account", player.id)
    await database.write(players.rename, player.id, renaming.name)
    return await _profile(database, clock, player._replace(name=renaming.name))


@router.delete("/players/me", status_code=204, responses=documented(*PLAYER))
async def erase_me(database: DatabaseDep, player: PlayerEvenIfBanned) -> None:
    """Erase the name and every result. From then on the player's tokens get `erased`."""
    erased: players.Status = "erased"
    await database.write(results.bar, player.id, erased)


@router.get("/players/me/results", responses=documented("invalid_request", *PLAYER))
async def list_my_results(
    database: DatabaseDep, player: CurrentPlayer, limit: Limit = 100, cursor: Cursor = ""
) -> schemas.OwnResults:
    """The player's best result on each deal, newest date first."""
    after = read_deal(cursor) if cursor else None
    rows = await database.read(boards.own_results, player.id, limit + 1, after)
    return schemas.OwnResults(
        results=[schemas.OwnResult(**row._asdict()) for row in rows[:limit]],
        next=write_cursor(rows[limit - 1][:2]) if len(rows) > limit else None,
    )


@router.post("/players/me/transfers", responses=documented(*BODY, *PLAYER))
async def create_transfer(
    database: DatabaseDep, clock: ClockDep, limits: LimitsDep, player: CurrentPlayer
) -> schemas.Transfer:
    """A code to type on another device. It works once, for ten minutes, and ends any other."""
    await limits.hit("account", player.id)
    expires = (clock.now() + TRANSFER_LIFE).replace(microsecond=0)
    code = await database.write(players.offer_transfer, player.id, expires)
    return schemas.Transfer(code=code, expires_at=expires)


@router.post("/transfers/redeem", responses=documented("no_such_transfer", *BODY, *ANYONE))
async def redeem_transfer(
    database: DatabaseDep,
    clock: ClockDep,
    limits: LimitsDep,
    address: Address,
    redemption: schemas.Redemption,
) -> schemas.Identity:
    """One more token for the code's player. Letter case, spaces and dashes do not matter."""
    await limits.hit("redeem", address)
    now = clock.now()
    found = await database.write(players.redeem_transfer, redemption.code, now)
    if found is None:
        raise Refused("no_such_transfer", "That code is wrong, used or expired. Make a new one.")
    player, token = found
    return schemas.Identity(id=player.id, name=player.name, token=token)


async def _profile(database: Database, clock: Clock, player: players.Player) -> schemas.Profile:
    won = await database.read(boards.dates_won, player.id)
    streak, best = streaks(won, clock.today())
    return schemas.Profile(id=player.id, name=player.name, streak=streak, best_streak=best)
