"""Stores each update before Telegram is told it arrived, then handles it exactly once."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy.orm import Session
from telegram import Bot
from telegram.constants import ChatAction
from telegram.error import TelegramError

from vocab_owl.bot.conversation.chat import Chat, Deferred, SlowResult
from vocab_owl.bot.conversation.events import Event, Press, Text, Unsupported, Upload, VoiceNote
from vocab_owl.bot.dialogue import APOLOGY, Dialogue, Turn, outcome_of
from vocab_owl.bot.telegram import downloads, joining
from vocab_owl.bot.telegram.gate import Gate
from vocab_owl.bot.telegram.outbox import Letter, Outbox, post
from vocab_owl.bot.telegram.tasks import Background, Lanes, in_own_thread, retry_during_outage
from vocab_owl.bot.telegram.updates import Arrival, arrival_of
from vocab_owl.core.store import queues
from vocab_owl.core.store.columns import adapter
from vocab_owl.core.trainer.transfer import erasure

ALBUM_WAIT_SECONDS = 1.0
MAX_UNSTORED_SECONDS = 0.05  # no other update is taken in meanwhile
TYPING_SECONDS = 4
PROGRESS_AFTER_SECONDS = 2
STILL_WORKING = "记录有点多，还在弄，好了告诉你。"

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Job:
    row_id: int | None  # None for one that goes ahead unstored
    arrival: Arrival
    done: asyncio.Event = field(default_factory=asyncio.Event)


class _HandledAlreadyError(Exception):
    """It was delivered again, /forget dropped it, or a commit that seemed to fail went through."""


class Inbox:
    def __init__(self, bot: Bot, dialogue: Dialogue, outbox: Outbox) -> None:
        self._bot, self._dialogue, self._outbox = bot, dialogue, outbox
        self._database = dialogue.app.database
        self.gate = Gate(dialogue.app.settings, outbox)
        self._lanes: Lanes[Job] = Lanes(self._serve)
        self._side_calls = Background()
        self._accepting = asyncio.Lock()

    async def resume(self) -> None:
        """Takes up what an earlier run left unhandled. A learner who is no longer admitted has to wait."""

        def load() -> list[Job]:
            with self._database.transaction() as db:
                return [
                    Job(row.id, adapter(Arrival).validate_json(row.payload or ""))
                    for row in queues.unhandled(db)
                    if self._dialogue.app.settings.admits(row.learner_id)
                ]

        self._queue(await retry_during_outage(load))

    async def accept(self, updates: Iterable[object]) -> None:
        """Returns once the updates are safe on disk."""
        jobs: dict[str, Job] = {}  # outlives a try, since a commit that seems to fail may go through

        def store() -> None:
            with self._database.transaction() as db:
                for arrival in arrivals:
                    payload = adapter(Arrival).dump_json(arrival, exclude_defaults=True).decode()
                    typed = arrival.text is not None
                    if row_id := queues.receive(db, arrival.key, arrival.learner_id, payload, now, typed):
                        jobs[arrival.key] = Job(row_id, arrival)

        async with self._accepting:  # webhook requests overlap
            now = self._dialogue.app.clock()
            arrivals = [each for each in map(arrival_of, updates) if each and self.gate.admits(each)]
            if len(arrivals) == 1 and self._can_go_ahead(arrivals[0]):
                if not await self._is_handled_at_once(arrivals[0]):
                    await retry_during_outage(store)
            elif arrivals:
                await retry_during_outage(store)
                self._queue(jobs.values())

    async def stop(self) -> None:
        await self._lanes.stop()
        await self._side_calls.stop()

    def _can_go_ahead(self, arrival: Arrival) -> bool:
        is_whole = not arrival.file and not joining.may_go_on([arrival])
        return is_whole and self._lanes.is_idle(arrival.learner_id)

    async def _is_handled_at_once(self, arrival: Arrival) -> bool:
        """One commit then both stores and handles it, so its reply waits for the disk once and not twice."""
        self._queue([job := Job(None, arrival)])
        with suppress(TimeoutError):
            async with asyncio.timeout(MAX_UNSTORED_SECONDS):
                await job.done.wait()
        return job.done.is_set()

    def _queue(self, jobs: Iterable[Job]) -> None:
        for job in jobs:
            self._lanes.put(job.arrival.learner_id, job)

    async def _serve(self, lane: deque[Job]) -> None:
        jobs = await _with_its_other_parts(lane)
        arrival = jobs[0].arrival
        letters: list[Letter] = []
        chore_begun = threading.Event()

        def mark_handled(db: Session, erased: bool) -> bool:
            if row_ids := [job.row_id for job in jobs if job.row_id]:
                return queues.mark_handled(db, row_ids)
            now = self._dialogue.app.clock()
            return queues.receive_as_handled(db, arrival.key, arrival.learner_id, now, erased=erased)

        def deliver(chat: Chat) -> None:
            if chat.study.learner.chore:
                chore_begun.set()
            if chat.corrects:
                for row_id in filter(None, (letter.row_id for letter in letters)):
                    queues.mark_sent(chat.study.db, row_id)  # so that it never is
            elif not mark_handled(chat.study.db, erasure.is_erased(chat.study.learner)):
                raise _HandledAlreadyError
            letters[:] = post(chat, arrival.message_id)

        def abandon() -> None:
            with self._database.transaction() as db:
                mark_handled(db, erased=False)

        notice = ""
        progress = asyncio.create_task(self._show_progress(arrival.learner_id, chore_begun))
        try:
            notice = (await self._handle(jobs, deliver)).notice
        except _HandledAlreadyError:
            pass
        except Exception:  # left unhandled, the update would come back at the next start
            log.exception("Could not store the apology to %s", arrival.learner_id)
            await retry_during_outage(abandon)
            letters.clear()
            self._outbox.remark(arrival.learner_id, APOLOGY)
        finally:
            progress.cancel()
        self._outbox.submit(letters)
        jobs[0].done.set()
        if query_id := arrival.query_id:
            self._side_calls.start(
                _ignoring_failure(lambda: self._bot.answer_callback_query(query_id, notice or None))
            )

    async def _handle(self, jobs: Sequence[Job], deliver: Turn) -> Chat:
        learner_id = jobs[0].arrival.learner_id
        try:
            event = await self._event(jobs)
            results: list[SlowResult] = []
            attempt = partial(self._dialogue.attempt, learner_id, event, results, deliver)
            while True:
                try:
                    return await retry_during_outage(attempt, in_own_thread)  # a chore may be long
                except Deferred as deferred:
                    if jobs[0].row_id is None and not results:
                        await self._drop_if_handled(jobs[0].arrival)
                    results.append(await self._work_on(learner_id, deferred))
        except _HandledAlreadyError:
            raise
        except Exception:
            log.exception("Set aside an update from %s", learner_id)
            return await retry_during_outage(lambda: self._dialogue.apologise(learner_id, deliver))

    async def _event(self, jobs: Sequence[Job]) -> Event:
        arrival = jobs[0].arrival
        if files := [job.arrival.file for job in jobs if job.arrival.file]:
            await self._drop_if_handled(arrival)
            if any(file.seems_a_picture for file in files):
                self._dialogue.tools.expect_photo()
            return Upload(tuple([await downloads.fetch(self._bot, file) for file in files]))
        if arrival.pressed is not None:
            return Press(arrival.pressed)
        if arrival.is_voice and not arrival.text:
            return VoiceNote()
        text = joining.text_of([job.arrival for job in jobs])
        return Text(text) if text else Unsupported()

    async def _drop_if_handled(self, arrival: Arrival) -> None:
        """Before slow work, which no rollback takes back."""

        def is_handled() -> bool:
            with self._database.snapshot() as connection:
                return queues.is_handled(connection, arrival.key, arrival.learner_id)

        if await retry_during_outage(is_handled):
            raise _HandledAlreadyError

    async def _work_on(self, learner_id: str, deferred: Deferred) -> SlowResult:
        if deferred.note:
            self._outbox.remark(learner_id, deferred.note)
        typing = asyncio.create_task(self._keep_typing(int(learner_id), 0 if deferred.note else 0.5))
        try:
            return await retry_during_outage(lambda: outcome_of(deferred), in_own_thread)
        finally:
            typing.cancel()

    async def _show_progress(self, learner_id: str, chore_begun: threading.Event) -> None:
        """The reply to a long change leaves only once all its pieces are done."""
        await asyncio.sleep(PROGRESS_AFTER_SECONDS)
        while not chore_begun.is_set():
            await asyncio.sleep(PROGRESS_AFTER_SECONDS / 4)
        self._outbox.remark(learner_id, STILL_WORKING)
        await self._keep_typing(int(learner_id), 0)

    async def _keep_typing(self, chat_id: int, after: float) -> None:
        await asyncio.sleep(after)
        while True:
            self._side_calls.start(
                _ignoring_failure(lambda: self._bot.send_chat_action(chat_id, ChatAction.TYPING))
            )
            await asyncio.sleep(TYPING_SECONDS)


async def _with_its_other_parts(lane: deque[Job]) -> list[Job]:
    """Waits until an album or a long paste stops growing. A straggler joins the draft later."""
    jobs = [lane.popleft()]
    while joining.may_go_on([job.arrival for job in jobs]):
        if not lane:
            await asyncio.sleep(ALBUM_WAIT_SECONDS)
        if not lane or not joining.continues(jobs[-1].arrival, lane[0].arrival):
            break
        jobs.append(lane.popleft())
    return jobs


async def _ignoring_failure(call: Callable[[], Awaitable[object]]) -> None:
    with suppress(TelegramError):  # too late or unreachable, and nothing hangs on it
        await call()
