"""Reads leaderboards for many requests at once."""

from .batching import Batcher
from .store import boards
from .store.boards import Page, PageRequest, Ranked
from .store.database import Database


class BoardReader:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._first_page = Batcher(self._first_pages)

    async def read(self, request: PageRequest) -> tuple[Page, Ranked | None]:
        """The page, and its reader's own entry."""
        if request.after:  # Nobody else wants this page, so nobody else should wait for it.
            return (await self._database.read_snapshot(boards.pages_for, [request]))[0]
        return await self._first_page(request)

    async def _first_pages(self, requests: list[PageRequest]) -> list[tuple[Page, Ranked | None]]:
        # A page alone is one statement, but a reader's own entry must agree with it.
        has_reader = any(request.reader for request in requests)
        read = self._database.read_snapshot if has_reader else self._database.read
        return await read(boards.pages_for, requests)
