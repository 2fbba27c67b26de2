"""What runs by the clock: the heartbeat and the pushes each minute, and pruning each hour."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC
from time import monotonic

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from sqlalchemy import select

from vocab_owl.bot.app import App, utc_now
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.operating import backup
from vocab_owl.bot.push import push_next
from vocab_owl.bot.telegram.inbox import Inbox
from vocab_owl.bot.telegram.outbox import Letter, Outbox, post
from vocab_owl.bot.telegram.tasks import in_own_thread, retry_during_outage
from vocab_owl.core.store import pruning
from vocab_owl.core.store.tables import Learner
from vocab_owl.core.trainer.library import photos

TICK = {"second": "0"}
TIDY_SECONDS = 3600

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, dialogue: Dialogue, inbox: Inbox, outbox: Outbox) -> None:
        self._dialogue, self._inbox, self._outbox = dialogue, inbox, outbox
        self._minute = asyncio.Event()
        self._tidied_at = monotonic()

    async def keep_time(self) -> None:
        """Only signals the tick, and `work` pushes. So the heartbeat outlasts a long push or an outage."""
        scheduler = AsyncIOScheduler(timezone=UTC)
        scheduler.add_job(self._signal_tick, "cron", **TICK, next_run_time=utc_now(), misfire_grace_time=None)
        scheduler.start()
        try:
            await asyncio.Future()
        finally:
            scheduler.shutdown(wait=False)

    async def work(self) -> None:
        await _logging_failure(
            lambda: retry_during_outage(lambda: _finish_chores(self._dialogue.app), in_own_thread)
        )
        while await self._minute.wait():
            self._minute.clear()
            await _logging_failure(self._push)
            if monotonic() - self._tidied_at > TIDY_SECONDS:
                await self.tidy()
            self._inbox.gate.forget_idle()
            self._outbox.pacer.chats.forget_idle()

    async def tidy(self) -> None:
        app, self._tidied_at = self._dialogue.app, monotonic()
        await _logging_failure(lambda: retry_during_outage(app.write_due_folders))
        await _logging_failure(lambda: retry_during_outage(lambda: _prune(app)))

    async def _signal_tick(self) -> None:
        self._minute.set()
        with suppress(OSError):  # a stale heartbeat is the report
            self._dialogue.app.settings.heartbeat.touch()

    async def _push(self) -> None:
        while (letters := await retry_during_outage(self._claim_one)) is not None:
            self._outbox.submit(letters)

    def _claim_one(self) -> list[Letter] | None:
        letters: list[Letter] = []
        claimed = push_next(self._dialogue, lambda chat: letters.extend(post(chat, is_push=True)))
        return letters if claimed else None


def _finish_chores(app: App) -> None:
    """Those that an earlier run was stopped in. A push would otherwise count half a change."""
    with app.database.snapshot() as connection:
        unfinished = connection.scalars(select(Learner.id).where(Learner.chore.is_not(None))).all()
    for learner_id in unfinished:
        app.finish_chore(learner_id)
        app.write_folder(learner_id)


def _prune(app: App) -> None:
    with app.database.transaction() as db:
        images = pruning.prune(db, app.clock())
    for image in images:
        (app.settings.images / image).unlink(missing_ok=True)
    with app.database.transaction() as db:
        owners = photos.owners(db)
    for learner_id in owners:
        with app.database.transaction() as db:
            photos.sweep(db, learner_id, app.settings.images)
    backup.prune_automatic(app)


async def _logging_failure(job: Callable[[], Awaitable[None]]) -> None:
    try:
        await job()
    except Exception:
        log.exception("A scheduled job failed, and will run again")
