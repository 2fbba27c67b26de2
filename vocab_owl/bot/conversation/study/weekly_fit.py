"""Planning a day as it begins: the memory model is fitted once a week, and the reviews are chosen."""

from collections.abc import Callable

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.core.errors import OwlError
from vocab_owl.core.scheduling.fsrs import Weights
from vocab_owl.core.trainer import days, records
from vocab_owl.core.trainer.planning import agenda, memory


def run_if_due(chat: Chat) -> None:
    study = chat.study

    def gather() -> Callable[[], Weights | None]:
        evidence = memory.recent_histories(study), records.weights(study), memory.lesson_misses(study)
        return lambda: chat.tools.text_worker(memory.fit, *evidence)

    days.note_free_days(study)
    memory.catch_up(study)
    if memory.fit_is_due(study):
        try:
            fitted = chat.slowly_after("fit", gather)
        except OwlError:  # a worker that fails must not keep the learner from their reviews
            fitted = None
        memory.adopt(study, fitted)
        if fitted and study.learner.uses_fsrs and study.learner.last_push_date == study.today:
            chat.say("我照你最近的答题重排了复习，今天的数量可能和推送里说的不一样。")
    agenda.put_off_surplus(study)
