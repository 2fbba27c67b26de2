"""Planning a day as it begins: the memory model is fitted once a week, and the reviews are chosen."""

from collections.abc import Callable

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.core.errors import OwlError
from vocab_owl.core.scheduling.fsrs import Weights
from vocab_owl.core.trainer import days, records
from vocab_owl.core.trainer.planning import agenda, memory


def prepare(chat: Chat) -> None:
    """Called before anything that asks or counts today's reviews. A second call changes nothing."""
    study = chat.study
    days.note_free_days(study)
    memory.catch_up(study)
    agenda.put_off_surplus(study)
    if memory.fit_is_due(study):
        memory.adopt(study, _fitted_weights(chat))


def _fitted_weights(chat: Chat) -> Weights | None:
    study = chat.study

    def gather() -> Callable[[], Weights | None]:
        evidence = memory.recent_histories(study), records.weights(study), memory.lesson_misses(study)
        return lambda: chat.tools.text_worker(memory.fit, *evidence)

    try:
        return chat.slowly_after("fit", gather)
    except OwlError:  # a worker that fails must not keep the learner from their reviews
        return None
