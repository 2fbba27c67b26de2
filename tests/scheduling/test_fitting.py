from datetime import date, timedelta
from random import Random

import pytest

from benchmarks.exam_day.learners import DefaultFsrs, MaiMemo
from vocab_owl.core.scheduling import fsrs
from vocab_owl.core.scheduling.fitting import better_weights
from vocab_owl.core.scheduling.fsrs import DEFAULT_WEIGHTS, Answer, History

START = date(2030, 1, 1)


def histories(learner, words=200):
    found = []
    for word in range(words):
        learner.see(word, 0)
        found.append(
            History(
                START, [Answer(START + timedelta(day), learner.answer(word, day)) for day in (1, 3, 6, 13)]
            )
        )
    return found


def test_the_default_weights_stay_for_one_who_forgets_as_they_say():
    assert better_weights(histories(DefaultFsrs(0)), DEFAULT_WEIGHTS) is None


def test_another_learner_gets_weights_that_estimate_their_recall_and_then_keeps_them():
    learner = MaiMemo(0)
    log, later = histories(learner), START + timedelta(18)
    weights = better_weights(log, DEFAULT_WEIGHTS)

    def error(each):
        estimate = sum(fsrs.recall(fsrs.replay(*history, each), later, each) for history in log)
        return abs(estimate - learner.words_recalled(18)) / len(log)

    assert error(weights) < error(DEFAULT_WEIGHTS) / 2
    assert better_weights(log, weights) is None


def test_a_short_log_is_not_fitted():
    assert better_weights(histories(MaiMemo(0), words=40), DEFAULT_WEIGHTS) is None


@pytest.mark.parametrize("chance", [0, 0.5, 1])
@pytest.mark.parametrize(("words", "longest_gap"), [(5, 2), (60, 2), (60, 900), (400, 30)])
def test_any_log_gives_usable_weights_or_none(chance, words, longest_gap):
    dice, log = Random(1), []
    for _ in range(words):
        on, answers = START, []
        for _ in range(600 // words + 1):
            on += timedelta(dice.randint(0, longest_gap))
            answers.append(Answer(on, dice.random() < chance, dice.random() < 0.2))
        log.append(History(dice.choice([START, None]), answers))
    weights = better_weights(log, DEFAULT_WEIGHTS)
    assert weights is None or fsrs.checked_weights(weights) == weights
