"""One event, one transaction: progress, conversation state and replies commit together."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from random import Random

from vocab_owl.bot.app import App
from vocab_owl.bot.conversation import footers, last_change, router, upgrade
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.chat import Chat, Deferred, Moment, SlowResult, Tools, Worker
from vocab_owl.bot.conversation.events import Event
from vocab_owl.bot.conversation.library import failed_chores
from vocab_owl.bot.conversation.replies import go
from vocab_owl.bot.conversation.state import State
from vocab_owl.bot.speaker import Speaker
from vocab_owl.bot.workers import ProcessWorker, in_this_process
from vocab_owl.core.capture import uploads
from vocab_owl.core.errors import OwlError
from vocab_owl.core.llm import LanguageModel
from vocab_owl.core.trainer import learners
from vocab_owl.core.trainer.chores import ChoreFailedError
from vocab_owl.core.trainer.planning import mornings
from vocab_owl.core.trainer.study import Study

APOLOGY = "抱歉，这条我没处理好。进度都在，换个说法再试试。"
STALE_NOTICE = "这个按钮过期了。"

Turn = Callable[[Chat], None]


def _nothing(_value: object) -> None:
    pass


class Dialogue:
    def __init__(self, app: App, new_worker: Callable[[], Worker] = lambda: in_this_process) -> None:
        settings, self.app = app.settings, app
        self.speaker = Speaker(settings, new_worker())
        model = None
        if settings.owl_llm_url:
            model = LanguageModel(
                settings.owl_llm_url, settings.owl_llm_model, settings.owl_llm_key.get_secret_value()
            )
        self.tools = Tools(
            new_worker(),
            new_worker(),
            self._expect_photo,
            self.speaker,
            model,
            settings.images,
            settings.sent_files,
        )

    def _expect_photo(self) -> None:
        if isinstance(worker := self.tools.file_worker, ProcessWorker):
            worker.get_ready(partial(uploads.load_photo_reader, self.app.lexicon))

    def converse(self, learner_id: str, event: Event, on_wait: Callable[[str], None] = _nothing) -> Chat:
        """Handles an event to the end, doing any slow work in this thread."""
        results: list[SlowResult] = []
        while True:
            try:
                return self.attempt(learner_id, event, results)
            except Deferred as deferred:
                on_wait(deferred.note)
                results.append(outcome_of(deferred))

    def attempt(
        self, learner_id: str, event: Event, results: Sequence[SlowResult], deliver: Turn = _nothing
    ) -> Chat:
        """`deliver` runs inside the transaction. Raises Deferred if slow work is wanted beyond `results`."""
        try:
            return self._turn(learner_id, lambda chat: router.respond(chat, event), deliver, results)
        except StaleButtonError:
            with self.app.database.transaction() as db:
                enrolled = learners.find(db, learner_id) is not None
            return self._turn(learner_id, partial(_notice_stale, enrolled=enrolled), deliver)
        except ChoreFailedError:
            return self._turn(learner_id, _take_back_replies, deliver)
        except OwlError as error:
            return self._turn(learner_id, partial(_refuse, reason=str(error)), deliver)

    def apologise(self, learner_id: str, deliver: Turn = _nothing) -> Chat:
        """For an event that raised. It leaves the conversation's state unread, in case that is the cause."""
        with self.app.study(learner_id) as study:
            chat = Chat(study, State(), self.tools, ())
            chat.say(APOLOGY, (go("继续", "resume"),))
            deliver(chat)
        return chat

    @contextmanager
    def chat(self, study: Study, results: Sequence[SlowResult] = ()) -> Iterator[Chat]:
        chat = Chat(study, upgrade.load(study.learner.conversation), self.tools, results)
        # Serials count on from the enrolment, so none of a forgotten learner's buttons fits again.
        chat.state.serial = chat.state.serial or int(study.learner.joined_at.timestamp() * 1000)
        yield chat
        study.learner.conversation = upgrade.dump(chat.state)

    def _turn(self, learner_id: str, act: Turn, deliver: Turn, results: Sequence[SlowResult] = ()) -> Chat:
        moment = next((each.moment for each in results), None)
        moment = moment or Moment(self.app.clock(), self.app.rng.getrandbits(64))
        try:
            with (
                self.app.study(learner_id, moment.now) as study,
                self.chat(replace(study, rng=Random(moment.seed)), results) as chat,
            ):
                mornings.heard_from(study.learner, moment.now)
                with last_change.limiting_undo(chat):
                    act(chat)
                failed_chores.report(chat)
                deliver(chat)
        except Deferred as deferred:
            deferred.moment = moment
            raise
        for action in chat.after_commit:
            action()
        return chat


def outcome_of(deferred: Deferred) -> SlowResult:
    """The slow work's result, or the refusal that the replayed flow is to see."""
    try:
        result = deferred.work()
    except OwlError as error:
        result = error
    return SlowResult(deferred.key, result, deferred.moment)


def _notice_stale(chat: Chat, enrolled: bool) -> None:
    chat.notice = STALE_NOTICE
    if not enrolled:  # a second tap on /forget's button must not bring the pushes back
        chat.study.db.delete(chat.study.learner)


def _take_back_replies(chat: Chat) -> None:
    chat.corrects = True


def _refuse(chat: Chat, reason: str) -> None:
    chat.say(reason, *(() if chat.state.preview or chat.state.prompt else footers.next_steps(chat)))
