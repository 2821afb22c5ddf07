"""The operator's commands for players. They are safe while servers run, and act at once."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from sevenfold_engine.errors import quote
from sevenfold_engine.games import find_variant

from ..errors import CommandError
from ..names import read_name

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from ..store.players import Player, Status

app = typer.Typer(help="Rename, ban or erase a player, or remove a result.")

PlayerId = Annotated[str, typer.Argument(help="The player_id on a leaderboard.")]


@app.command()
def rename(player_id: PlayerId, name: str) -> None:
    """Change a player's name."""
    from ..store import players

    try:
        name = read_name(name)
    except ValueError as error:
        raise CommandError(str(error)) from None
    with _changing(player_id) as (connection, player):
        players.rename(connection, player.id, name)
    print(f"{player.name} is now {name}.")


@app.command()
def ban(player_id: PlayerId) -> None:
    """Delete all a player's results, and refuse their tokens."""
    player, removed = _bar(player_id, "banned")
    print(f"Banned {player.name}. Results removed: {removed}.")


@app.command()
def unban(player_id: PlayerId) -> None:
    """Let a banned player play again. Their results do not come back."""
    from ..store import players

    with _changing(player_id) as (connection, player):
        players.set_status(connection, player.id, "active")
    print(f"{player.name} may play again.")


@app.command()
def erase(player_id: PlayerId) -> None:
    """Erase a player's name and results for good, as they can themselves."""
    player, removed = _bar(player_id, "erased")
    print(f"Erased {player.name}. Results removed: {removed}.")


@app.command()
def remove_result(
    player_id: PlayerId,
    date: Annotated[datetime, typer.Argument(formats=["%Y-%m-%d"], metavar="DATE")],
    variant: str,
) -> None:
    """Take a player's result on one daily deal off the leaderboards."""
    from ..store import removals

    day, variant = date.date(), find_variant(variant).id
    with _changing(player_id) as (connection, player):
        if not removals.remove_result(connection, player.id, day, variant):
            raise CommandError(f"{player.name} has no result for {variant} on {day}.")
    print(f"Removed {player.name}'s result for {variant} on {day}.")


def _bar(player_id: str, status: "Status") -> tuple["Player", int]:
    from ..store import removals

    removed = 0
    while True:
        with _changing(player_id) as (connection, player):
            step = removals.bar_step(connection, player.id, status)
        removed += step.removed
        if step.finished:
            return player, removed
        time.sleep(removals.PAUSE_BETWEEN_STEPS)


@contextmanager
def _changing(player_id: str) -> Iterator[tuple["Connection", "Player"]]:
    from ..settings import read_settings
    from ..store import players
    from ..store.database import OUTAGES, cause
    from ..store.migrate import open_database

    database = open_database(read_settings().database_url, create=False)
    try:
        with closing(database), database.writing() as connection:
            found = players.lock(connection, [player_id]) if player_id.isascii() else {}
            player = found.get(player_id)
            if player is None or player.status == "erased":
                raise CommandError(f"There is no player {quote(player_id)}.")
            yield connection, player
    except OUTAGES as error:
        raise CommandError(f"Cannot use the database {database}: {cause(error)}") from None
