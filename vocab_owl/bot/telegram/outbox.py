"""Sends what transactions have posted: in order for each chat, paced, and until it arrives."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from time import monotonic

from sqlalchemy.orm import Session
from telegram import Bot
from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Reply, go
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.telegram.client import backoff, is_reachable, pause_after, seconds_to_wait
from vocab_owl.bot.telegram.pacing import Pacer
from vocab_owl.bot.telegram.rendering import Message, render
from vocab_owl.bot.telegram.sending import Sender
from vocab_owl.bot.telegram.tasks import Lanes, retry_during_outage
from vocab_owl.core.store import queues
from vocab_owl.core.store.columns import adapter
from vocab_owl.core.store.database import leave_no_trace
from vocab_owl.core.trainer import learners
from vocab_owl.core.trainer.planning import mornings
from vocab_owl.core.trainer.transfer import erasure

PUSHES_IN_FLIGHT = 32
MAX_PUSH_RETRY_SECONDS = 60
STUCK_SECONDS = 60
TRIES_AFTER_APOLOGY = 3
NOT_DELIVERED = "抱歉，有条消息没发出去。进度都在，点「继续」接着来。"

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Letter:
    learner_id: str
    message: Message
    row_id: int | None = None  # None for a passing remark, which is not stored
    attachment: bytes | None = None
    pushed_at: datetime | None = None
    failures: int = 0
    is_farewell: bool = False  # its row is the last to name a learner who was erased


class _StuckError(Exception):
    """Telegram fails on this message alone, and the learner has had an apology."""


def post(chat: Chat, pressed_message: int | None = None, *, is_push: bool = False) -> list[Letter]:
    """Stores a chat's replies in its own transaction. Hand them to `Outbox.submit` once it commits."""
    study, letters = chat.study, []
    pushed_at, erased = study.now if is_push else None, erasure.is_erased(study.learner)
    for reply in chat.replies:
        for message in render(reply, pressed_message):
            data = reply.attachment.data if reply.attachment and message.file_name else None
            payload = adapter(Message).dump_json(message, exclude_defaults=True).decode()
            row_id = queues.post(study.db, study.learner.id, payload, data, is_push, study.now)
            letters.append(Letter(study.learner.id, message, row_id, data, pushed_at, is_farewell=erased))
    return letters


class Outbox:
    def __init__(self, bot: Bot, dialogue: Dialogue) -> None:
        self._bot, self._app = bot, dialogue.app
        self.pacer = Pacer(self._app.settings.owl_send_rate)
        self._sender = Sender(bot, dialogue, self.pacer)
        self._lanes: Lanes[Letter] = Lanes(self._serve)
        self._pushes: asyncio.Queue[Letter] = asyncio.Queue()
        self._push_places = asyncio.Semaphore(PUSHES_IN_FLIGHT)

    async def resume(self) -> None:
        """Takes up what an earlier run left unsent."""

        def load() -> list[Letter]:
            with self._app.database.transaction() as db:
                return [
                    Letter(
                        row.learner_id,
                        adapter(Message).validate_json(row.payload),
                        row.id,
                        row.attachment,
                        row.created_at if row.is_push else None,
                    )
                    for row in queues.unsent(db)
                    if self._app.settings.admits(row.learner_id)
                ]

        self.submit(await retry_during_outage(load))

    def submit(self, letters: Iterable[Letter]) -> None:
        for letter in letters:
            if letter.pushed_at:
                self._pushes.put_nowait(letter)
            else:
                self.pacer.yield_push_slot()
                self._lanes.put(letter.learner_id, letter)

    def remark(self, learner_id: str, text: str) -> None:
        self.submit(Letter(learner_id, message) for message in render(Reply(text)))

    async def feed_pushes(self) -> None:
        """A push joins its chat's lane only when its turn comes, so no reply waits behind the queue."""
        while True:
            letter = await self._pushes.get()
            await self._push_places.acquire()
            await self.pacer.before_push()
            self._lanes.put(letter.learner_id, letter)

    async def stop(self) -> None:
        await self._lanes.stop()
        await self._sender.stop()

    async def _serve(self, lane: deque[Letter]) -> None:
        letter = lane.popleft()
        try:
            if letter.pushed_at is None:
                await self._deliver_reply(letter)
            elif not await self._try_push(letter, letter.pushed_at):
                return
        except Forbidden:
            await self._record(letter, queues.mark_sent, blocked=True)
        except Exception as error:
            reason = f": {error.message}" if isinstance(error, BadRequest) else ""
            log.exception("Set aside a message to %s%s", letter.learner_id, reason)
            await self._record(letter, queues.set_aside)
            if letter.row_id and not letter.pushed_at and not isinstance(error, _StuckError):
                lane.appendleft(_apology_for(letter))
        else:
            await self._record(letter, queues.mark_sent)
        finally:
            if letter.pushed_at:
                self._push_places.release()

    async def _try_push(self, letter: Letter, pushed_at: datetime) -> bool:
        """False if it went back in the queue, where it holds up no reply and no other push."""
        if self._app.clock() - pushed_at > mornings.MAX_PUSH_DELAY or await retry_during_outage(
            lambda: self._is_withdrawn(letter)
        ):
            return True
        error = await self._try(letter)
        if error is None:
            return True
        wait: float = min(2**letter.failures, MAX_PUSH_RETRY_SECONDS)
        if isinstance(error, RetryAfter):
            wait = seconds_to_wait(error)
            self.pacer.hold_pushes(wait)
        again = replace(letter, failures=letter.failures + 1)
        asyncio.get_running_loop().call_later(wait, self._pushes.put_nowait, again)
        return False

    def _is_withdrawn(self, letter: Letter) -> bool:
        """/forget deletes the row of a push that still waits here."""
        with self._app.database.snapshot() as connection:
            return letter.row_id is not None and not queues.is_unsent(connection, letter.row_id)

    async def _deliver_reply(self, letter: Letter) -> None:
        """An outage is waited out. It is no outage if an apology gets through to the same chat."""
        delays, started = backoff(), monotonic()
        apologised, last_tries = False, 0
        while error := await self._try(letter):
            if isinstance(error, RetryAfter):
                # The limit may be this chat's alone, so the others are not held for long.
                self.pacer.hold_pushes(min(seconds_to_wait(error), 5))
            elif apologised:
                last_tries += await is_reachable(self._bot)
                if last_tries == TRIES_AFTER_APOLOGY:
                    raise _StuckError
            elif monotonic() - started > STUCK_SECONDS and not await self._try(_apology_for(letter)):
                apologised, delays = True, backoff()
            await pause_after(error, delays)

    async def _try(self, letter: Letter) -> TelegramError | None:
        """The failure, if another try may mend it."""
        await self.pacer.before_send(letter.learner_id)
        try:
            await self._sender.send(int(letter.learner_id), letter.message, letter.attachment)
        except (BadRequest, Forbidden):
            raise
        except TelegramError as error:
            log.warning("Could not send (%s). Retrying.", type(error).__name__)
            return error
        return None

    async def _record(
        self, letter: Letter, mark: Callable[[Session, int], None], *, blocked: bool = False
    ) -> None:
        def write(row_id: int) -> None:
            with self._app.database.transaction() as db:
                mark(db, row_id)
                if letter.is_farewell:
                    leave_no_trace(db)
                if blocked and (learner := learners.find(db, letter.learner_id)):
                    mornings.rest(learner)

        if row_id := letter.row_id:
            await retry_during_outage(lambda: write(row_id))


def _apology_for(letter: Letter) -> Letter:
    """Its button asks again any question that the lost message held."""
    return Letter(letter.learner_id, Message(NOT_DELIVERED, ((go("继续", "resume"),),)))
