from collections import Counter
from datetime import date, timedelta

import pytest

from vocab_owl.core.scheduling.exam import words_a_day
from vocab_owl.core.scheduling.fsrs import Memory, next_due

EXAM = date(2030, 6, 1)
SEEDS = range(200)


def before(days):
    return EXAM - timedelta(days)


def due_dates(memory, exam=EXAM):
    return [next_due(memory, exam=exam, seed=seed) for seed in SEEDS]


def test_a_word_that_will_hold_is_not_due_until_after_the_exam():
    assert min(due_dates(Memory(50, 5, before(42)))) > EXAM


def test_a_word_that_would_fade_around_the_exam_is_brought_forward():
    memory = Memory(40, 5, before(40))
    assert max(due_dates(memory, exam=None)) > EXAM
    assert max(due_dates(memory)) < EXAM


@pytest.mark.parametrize("days_left", [2, 3, 5, 10, 30, 365])
def test_a_word_just_missed_is_asked_again_before_the_exam(days_left):
    assert all(before(days_left) < on < EXAM for on in due_dates(Memory(0.2, 8, before(days_left))))


def test_the_last_reviews_of_like_words_are_spread_over_days():
    load = Counter(due_dates(Memory(40, 5, before(60))))
    assert max(load.values()) < len(SEEDS) / 3


def test_a_heavy_load_starts_the_last_reviews_earlier():
    memory = Memory(40, 5, before(60))
    assert all(
        next_due(memory, exam=EXAM, seed=seed, load=0.3) < next_due(memory, exam=EXAM, seed=seed)
        for seed in SEEDS
    )


@pytest.mark.parametrize("days_since", [0, 30])
def test_an_exam_that_has_come_changes_nothing(days_since):
    memory = Memory(12, 5, before(-days_since))
    assert due_dates(memory) == due_dates(memory, exam=None)


@pytest.mark.parametrize(
    ("remaining", "days_left", "pace"),
    [
        (1710, 119, 15),
        (1711, 119, 16),
        (1, 300, 1),
        (70, 9, 18),
        (40, 1, 40),
        (0, 30, 0),
        (40, 0, 0),
        (40, -3, 0),
    ],
)
def test_the_pace_finishes_the_course_with_days_to_spare(remaining, days_left, pace):
    assert words_a_day(remaining, before(days_left), EXAM) == pace
