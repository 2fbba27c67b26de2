"""Asyncio pieces that the inbox and the outbox share."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from vocab_owl.bot.telegram.client import backoff
from vocab_owl.core.store.database import Database

T = TypeVar("T")
GRACE_SECONDS = 1.5

log = logging.getLogger(__name__)


class Background:
    """Tasks that nobody awaits."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def wait(self) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=GRACE_SECONDS)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())


class Lanes(Generic[T]):
    """Each chat's items are served in order, and different chats side by side."""

    def __init__(self, serve: Callable[[deque[T]], Awaitable[None]]) -> None:
        """`serve` takes at least one item off the front of a chat's queue."""
        self._serve = serve
        self._queues: dict[str, deque[T]] = {}
        self._background = Background()
        self._stopping = False

    def put(self, chat: str, item: T) -> None:
        if chat not in self._queues:
            self._queues[chat] = deque()
            self._background.start(self._drain(chat))
        self._queues[chat].append(item)

    async def stop(self) -> None:
        """A backlog is left to the next run, so that no item is cut off halfway for its sake."""
        await self._background.wait()
        self._stopping = True
        await self._background.wait()
        await self._background.stop()

    async def _drain(self, chat: str) -> None:
        try:
            while self._queues[chat] and not self._stopping:
                try:
                    await self._serve(self._queues[chat])
                except Exception:
                    log.exception("Could not serve chat %s", chat)
        finally:
            del self._queues[chat]


async def retry_during_outage(
    work: Callable[[], T], run: Callable[[Callable[[], T]], Awaitable[T]] = asyncio.to_thread
) -> T:
    """Runs work that writes off the event loop, and waits out a full disk or a lost server."""
    delays = backoff()
    while True:
        try:
            return await run(work)
        except Exception as error:
            if not Database.is_outage(error):
                raise
            log.warning(
                "Cannot write (%s); is the disk full or the database down? Retrying.", type(error).__name__
            )
        await asyncio.sleep(next(delays))


async def in_own_thread(work: Callable[[], T]) -> T:
    """Slow work takes no thread from the database's pool, and does not hold up an exit."""
    future: Future[T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)
