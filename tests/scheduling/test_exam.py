from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vocab_owl.core.scheduling.exam import next_due, urgency, words_a_day
from vocab_owl.core.scheduling.fsrs import DEFAULT_WEIGHTS, Answer, Memory, replay

EXAM = date(2030, 6, 1)


def before(days):
    return EXAM - timedelta(days)


def due(memory, exam=EXAM):
    return next_due(memory, exam, 1, DEFAULT_WEIGHTS)


def test_a_word_that_will_hold_is_not_due_until_after_the_exam():
    assert due(Memory(150, 5, before(42))) > EXAM


def test_a_word_that_would_fade_around_the_exam_is_brought_forward():
    memory = Memory(60, 5, before(40))
    assert due(memory) < EXAM < due(memory, exam=None)


@pytest.mark.parametrize("days_left", [2, 3, 5, 10, 30, 365])
def test_a_word_just_missed_is_asked_again_before_the_exam(days_left):
    assert before(days_left) < due(Memory(0.2, 8, before(days_left))) < EXAM


@pytest.mark.parametrize("days_since", [0, 30])
def test_an_exam_that_has_come_changes_nothing(days_since):
    memory = Memory(12, 5, before(-days_since))
    assert due(memory) == due(memory, exam=None)


@pytest.mark.parametrize("days_left", [2, 60])
def test_a_fading_word_is_more_urgent_than_one_that_holds(days_left):
    holding, fading = (
        urgency(Memory(stability, 5, before(days_left + 5)), before(days_left), EXAM, DEFAULT_WEIGHTS)
        for stability in (200, 3)
    )
    assert fading > holding > 0


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 5000), st.booleans())), st.none() | st.integers(-10, 6000))
def test_after_any_history_a_word_is_due_on_a_later_day(answers, exam):
    memory = replay(EXAM, [Answer(before(-days), correct) for days, correct in answers], DEFAULT_WEIGHTS)
    assert due(memory, None if exam is None else before(-exam)) > memory.last_review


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
