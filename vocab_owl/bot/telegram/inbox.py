"""Stores each update before Telegram is told it arrived, then handles it exactly once."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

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

ALBUM_WAIT_SECONDS = 1.0
TYPING_SECONDS = 4
PROGRESS_AFTER_SECONDS = 2
STILL_WORKING = "记录有点多，还在弄，好了告诉你。"

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Job:
    row_id: int
    arrival: Arrival


class _HandledAlreadyError(Exception):
    """/forget dropped the update, or a commit that seemed to fail went through."""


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
            if arrivals := [each for each in map(arrival_of, updates) if each and self.gate.admits(each)]:
                await retry_during_outage(store)
                self._queue(jobs.values())

    async def stop(self) -> None:
        await self._lanes.stop()
        await self._side_calls.stop()

    def _queue(self, jobs: Iterable[Job]) -> None:
        for job in jobs:
            self._lanes.put(job.arrival.learner_id, job)

    async def _serve(self, lane: deque[Job]) -> None:
        jobs = await _with_its_other_parts(lane)
        arrival = jobs[0].arrival
        letters: list[Letter] = []
        chore_begun = threading.Event()

        def deliver(chat: Chat) -> None:
            if chat.study.learner.chore:
                chore_begun.set()
            if chat.corrects:
                for row_id in filter(None, (letter.row_id for letter in letters)):
                    queues.mark_sent(chat.study.db, row_id)  # so that it never is
            elif not queues.mark_handled(chat.study.db, [job.row_id for job in jobs]):
                raise _HandledAlreadyError
            letters[:] = post(chat, arrival.message_id)

        def abandon() -> None:
            with self._database.transaction() as db:
                queues.mark_handled(db, [job.row_id for job in jobs])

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
                    return await retry_during_outage(
                        attempt, in_own_thread
                    )  # it may stay to finish a long chore
                except Deferred as deferred:
                    results.append(await self._work_on(learner_id, deferred))
        except _HandledAlreadyError:
            raise
        except Exception:
            log.exception("Set aside an update from %s", learner_id)
            return await retry_during_outage(lambda: self._dialogue.apologise(learner_id, deliver))

    async def _event(self, jobs: Sequence[Job]) -> Event:
        arrival = jobs[0].arrival
        if files := [job.arrival.file for job in jobs if job.arrival.file]:
            if not await retry_during_outage(lambda: self._is_waiting(jobs[0])):
                raise _HandledAlreadyError
            if any(file.seems_a_picture for file in files):
                self._dialogue.tools.expect_photo()
            return Upload(tuple([await downloads.fetch(self._bot, file) for file in files]))
        if arrival.pressed is not None:
            return Press(arrival.pressed)
        if arrival.is_voice and not arrival.text:
            return VoiceNote()
        text = joining.text_of([job.arrival for job in jobs])
        return Text(text) if text else Unsupported()

    def _is_waiting(self, job: Job) -> bool:
        with self._database.snapshot() as connection:
            return queues.is_unhandled(connection, job.row_id)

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
