"""The commands that run a server and look after it."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ..calendar import DAY, DAYS_OPEN
from ..errors import CommandError
from .database import servers_database

app = typer.Typer()


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(help="0.0.0.0 listens on every IPv4 network, and :: on IPv6 too.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Processes that answer requests.")] = 1,
) -> None:
    """Migrate the database, then serve the app and the API."""
    from ..serve import serve

    serve(host, port, workers)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Write a consistent copy of a live SQLite database."""
    from ..settings import read_settings
    from ..store.backup import back_up
    from ..store.database import Database

    source = Database(read_settings().database_url).file
    if source is None:
        raise CommandError("This command copies SQLite databases. For PostgreSQL, use pg_dump.")
    back_up(source, file)
    size = file.stat().st_size
    as_text = f"Wrote {file} ({size:,} bytes)."
    print(json.dumps({"file": str(file), "bytes": size}) if as_json else as_text)


@app.command()
def prune_logs(
    keep_days: Annotated[
        int,
        typer.Option(min=DAYS_OPEN, max=36_500, help="How many dates keep theirs, today included."),
    ],
) -> None:
    """Delete the moves of old results. Ranks, stars and streaks stay."""
    from ..settings import read_settings
    from ..store import logs

    first_kept = read_settings().clock.today() - (keep_days - 1) * DAY
    with servers_database() as database:
        pruned = logs.prune(database, first_kept)
    print(f"Logs pruned from before {first_kept}: {pruned:,}.")


@app.command()
def openapi() -> None:
    """Print the API's schema. This needs no database."""
    from ..app import Api

    print(json.dumps(Api().openapi(), indent=2))
