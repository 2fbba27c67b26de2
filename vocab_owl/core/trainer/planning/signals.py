"""The closed-loop signals: signs that the learner is stuck."""

from dataclasses import dataclass

from vocab_owl.core.store.tables import Day
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.study import Study

TESTS_CONSIDERED = 3
LOW_ACCURACY = 0.7
MAX_WORDS_NAMED = 3


@dataclass(frozen=True, slots=True)
class Signals:
    wrong_words: tuple[str, ...]  # missed in each of the last three tests
    low_accuracy: bool
    stuck_words: tuple[str, ...]  # still missed after three pool reviews

    @property
    def words_to_use(self) -> list[str]:
        """Those that the learner is advised to write a sentence with."""
        return list(dict.fromkeys((*self.wrong_words[:MAX_WORDS_NAMED], *self.stuck_words[:MAX_WORDS_NAMED])))

    @property
    def keys(self) -> list[str]:
        return [
            *(f"vocab:wrong_word:{word}" for word in self.wrong_words),
            *(["vocab:test:low_accuracy"] if self.low_accuracy else []),
            *(f"vocab:difficult_state:{word}" for word in self.stuck_words),
        ]


def signals(study: Study) -> Signals:
    stuck = tuple(
        word.entry.word
        for word in agenda.pool_words(study)
        if word.progress.pool and word.progress.pool.stuck
    )
    tested = days.last_days(study, TESTS_CONSIDERED, Day.test_total > 0)
    if len(tested) < TESTS_CONSIDERED:
        return Signals((), False, stuck)
    return Signals(
        wrong_words=tuple(word for word in tested[0].wrong if all(word in day.wrong for day in tested)),
        low_accuracy=all(day.test_correct / day.test_total < LOW_ACCURACY for day in tested),
        stuck_words=stuck,
    )
