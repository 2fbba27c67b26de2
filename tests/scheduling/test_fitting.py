from datetime import date, timedelta
from random import Random

import pytest

from benchmarks.exam_day.learners import DefaultFsrs, MaiMemo
from vocab_owl.core.scheduling import fsrs
from vocab_owl.core.scheduling.equations import CARELESS_MISS
from vocab_owl.core.scheduling.fitting import fitted_weights
from vocab_owl.core.scheduling.fsrs import DEFAULT_WEIGHTS, Answer, History

START = date(2030, 1, 1)


def histories(learner, careless=0):
    dice, found = Random(1), []
    for word in range(300):
        learner.see(word, 0)
        answers = [
            Answer(START + timedelta(day), learner.answer(word, day) and dice.random() >= careless)
            for day in sorted(dice.sample(range(1, 30), 6))
        ]
        found.append(History(START, answers))
    return found


def error(learner, log, weights):
    estimate = sum(fsrs.recall(fsrs.replay(*each, weights), START + timedelta(35), weights) for each in log)
    return abs(estimate - learner.words_recalled(35)) / len(log)


@pytest.mark.parametrize(("model", "careless"), [(MaiMemo, 0), (DefaultFsrs, 1 / 7)])
def test_fitted_weights_estimate_recall_better_than_the_default_ones(model, careless):
    learner = model(0)
    log = histories(learner, careless)
    weights = fitted_weights(log, DEFAULT_WEIGHTS, 0)
    assert error(learner, log, weights) < min(0.05, error(learner, log, DEFAULT_WEIGHTS) / 2)
    assert weights[CARELESS_MISS] == pytest.approx(careless, abs=0.05)


def test_a_log_with_no_review_gives_no_weights():
    assert (
        fitted_weights([History(START, [Answer(START, True)]), History(None, [])], DEFAULT_WEIGHTS, 0) is None
    )


@pytest.mark.parametrize("chance", [0, 0.5, 1])
@pytest.mark.parametrize(("words", "longest_gap"), [(5, 2), (60, 2), (60, 900), (400, 30)])
def test_any_log_gives_usable_weights(chance, words, longest_gap):
    dice, log = Random(1), []
    for _ in range(words):
        on, answers = START, []
        for _ in range(600 // words + 1):
            on += timedelta(dice.randint(0, longest_gap))
            answers.append(Answer(on, dice.random() < chance, dice.random() < 0.2))
        log.append(History(dice.choice([START, None]), answers))
    weights = fitted_weights(log, DEFAULT_WEIGHTS, 0)
    assert weights is not None and weights != DEFAULT_WEIGHTS
    assert fsrs.checked_weights(weights) == weights
