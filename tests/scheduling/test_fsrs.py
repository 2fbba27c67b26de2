import random
from datetime import UTC, date, datetime, timedelta

import pytest
from fsrs import Card, Rating, Scheduler
from fsrs.scheduler import LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS
from hypothesis import given, settings
from hypothesis import strategies as st

from vocab_owl.core.scheduling.fsrs import (
    DEFAULT_WEIGHTS,
    Answer,
    Memory,
    first_sight,
    gain,
    next_due,
    recall,
    replay,
    review,
)

START = date(2030, 1, 1)


def day(number):
    return START + timedelta(number)


WEIGHTS = st.tuples(*map(st.floats, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS))


@given(
    st.just(DEFAULT_WEIGHTS) | WEIGHTS,
    st.lists(
        st.tuples(st.integers(1, 60), st.sampled_from([Rating.Again, Rating.Hard, Rating.Good])), max_size=6
    ),
)
def test_a_history_gives_the_memory_that_the_fsrs_package_gives(weights, steps):
    scheduler = Scheduler(weights, learning_steps=(), relearning_steps=())
    moment, answers = datetime(2030, 1, 1, tzinfo=UTC), []
    card, _ = scheduler.review_card(Card(card_id=0), Rating.Hard, moment)
    for gap, rating in steps:
        moment += timedelta(gap)
        card, _ = scheduler.review_card(card, rating, moment)
        answers.append(Answer(moment.date(), rating is not Rating.Again, rating is Rating.Hard))

    assert replay(START, answers, weights) == Memory(card.stability, card.difficulty, moment.date())


def test_a_review_gains_most_on_a_word_that_is_fading():
    holding, fading = Memory(200, 5, START), Memory(3, 5, START)
    assert gain(fading, day(5), exam=None) > gain(holding, day(5), exam=None) > 0


def test_recall_falls_to_ninety_percent_after_the_stability():
    memory = Memory(10, 5, START)
    assert recall(memory, day(-1)) == recall(memory, START) == 1
    assert recall(memory, day(10)) == pytest.approx(0.9)


def test_a_card_that_was_only_shown_lies_between_a_miss_and_a_right_answer():
    missed, right = review(None, False, START), review(None, True, START)
    assert missed.stability < first_sight(START).stability < right.stability


def test_cramming_on_one_day_gains_nothing():
    once = review(first_sight(START), True, day(1))
    assert review(once, True, day(1)) == once


def test_a_miss_on_the_day_of_a_review_costs_once_and_brings_the_word_back_tomorrow():
    strong = Memory(40, 5, START)
    missed = review(strong, False, START)
    assert missed.stability < 1
    assert review(missed, False, START) == review(missed, True, START) == missed
    assert next_due(missed, exam=None, seed=1) == day(1)


def test_an_answer_dated_before_the_last_review_does_not_turn_the_clock_back():
    assert review(Memory(5, 5, day(3)), False, day(2)).last_review == day(3)


def test_replay_of_nothing_is_no_memory():
    assert replay(None, []) is None
    assert replay(START, []) == first_sight(START)


def test_replay_puts_a_merged_log_in_date_order():
    log = [(day(1), True), (day(4), False), (day(6), True)]
    assert replay(START, reversed(log)) == replay(START, log)


def test_a_word_answered_before_its_card_was_shown_starts_from_that_answer():
    assert replay(day(5), [(day(1), True)]) == review(None, True, day(1))


def test_a_new_word_is_due_tomorrow():
    assert {next_due(first_sight(START), exam=None, seed=seed) for seed in range(50)} == {day(1)}


def test_words_learnt_together_come_back_on_different_days_when_about_to_fade():
    memory = Memory(30, 5, START)
    days = {next_due(memory, exam=None, seed=seed) for seed in range(100)}
    assert len(days) > 10
    assert all(0.88 < recall(memory, on) < 0.92 for on in days)


def test_the_due_date_depends_on_its_arguments_alone():
    memory, state = Memory(300, 5, START), random.getstate()
    assert len({next_due(memory, exam=None, seed=7) for _ in range(20)}) == 1
    assert random.getstate() == state


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 5000), st.booleans())), st.none() | st.integers(-10, 6000))
def test_after_any_history_a_word_is_due_on_a_later_day(answers, exam):
    memory = replay(START, [(day(number), correct) for number, correct in answers])
    assert next_due(memory, exam=None if exam is None else day(exam), seed=1) > memory.last_review
