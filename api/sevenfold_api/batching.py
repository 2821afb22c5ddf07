"""Requests that arrive together share one trip to the database."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from .errors import unavailable

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_LARGEST_BATCH = 200
_LONGEST_QUEUE = 5_000


class Batcher(Generic[Item, Answer]):
    """One batch runs at a time, and whoever comes meanwhile goes in the next.

    So a lone request never waits, a crowd costs little more than one, and, unlike a cache, no
    answer is older than its question.
    """

    def __init__(self, run_batch: Callable[[list[Item]], Awaitable[Sequence[Answer]]]) -> None:
        self._run_batch = run_batch
        self._waiting: list[tuple[Item, asyncio.Future[Answer]]] = []
        self._task: asyncio.Task[None] | None = None

    async def __call__(self, item: Item) -> Answer:
        if len(self._waiting) >= _LONGEST_QUEUE:
            raise unavailable()
        future: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return await future

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
            try:
                answers = await self._run_batch([item for item, _ in batch])
            except Exception as error:
                # Those still in the queue would only wait for the same failure.
                batch, self._waiting = batch + self._waiting, []
                for _, future in batch:
                    if not future.done():
                        future.set_exception(error)
            else:
                for (_, future), answer in zip(batch, answers, strict=True):
                    if not future.done():
                        future.set_result(answer)
