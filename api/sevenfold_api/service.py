"""The parts that one worker process shares among its requests."""

from .batching import Batcher
from .daily.shelf import Shelf
from .metrics import Metrics
from .rate_limits import RateLimits
from .referee import Referee
from .settings import Settings
from .store import boards, players, results
from .store.database import Database


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.clock = settings.clock
        self.database = database = Database(settings.database_url)
        self.shelf = Shelf(database, self.clock)
        self.limits = RateLimits(settings)
        self.referee = Referee()
        self.metrics = Metrics()
        self.identify = Batcher[str, players.Player | None](
            lambda tokens: database.read(players.identify, tokens)
        )
        self.first_page = Batcher(self._first_pages)
        self.record = Batcher[results.Win, results.Recorded | players.Status](
            lambda wins: database.write(results.record, wins)
        )

    def close(self) -> None:
        self.referee.close()
        self.database.close()

    async def _first_pages(
        self, asks: list[boards.Ask]
    ) -> list[tuple[boards.Page, boards.Ranked | None]]:
        # A page alone is one statement, but a reader's own entry must agree with it.
        has_reader = any(ask.reader for ask in asks)
        read = self.database.read_snapshot if has_reader else self.database.read
        return await read(boards.show, asks)
