import random
from datetime import UTC, date, datetime, timedelta

import pytest
from fsrs import Card, Rating, Scheduler
from fsrs.scheduler import LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS
from hypothesis import given
from hypothesis import strategies as st

from vocab_owl.core.scheduling.fsrs import (
    DEFAULT_WEIGHTS,
    Answer,
    Memory,
    checked_weights,
    fades_on,
    first_sight,
    recall,
    replay,
    review,
    with_habits,
)

USUAL = DEFAULT_WEIGHTS
CARELESS = (*USUAL[:21], 1 / 7, 1 / 4)
START = date(2030, 1, 1)


def day(number):
    return START + timedelta(number)


WEIGHTS = st.tuples(*map(st.floats, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS))


@given(
    st.just(USUAL[:21]) | WEIGHTS,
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

    memory = replay(START, answers, with_habits(weights))
    assert memory == Memory(card.stability, card.difficulty, moment.date())


def answered(memory, number, correct, weights=USUAL, **how):
    return review(memory, Answer(day(number), correct, **how), weights)


def test_recall_falls_to_ninety_percent_after_the_stability():
    memory = Memory(10, 5, START)
    assert recall(memory, day(-1), USUAL) == recall(memory, START, USUAL) == 1
    assert recall(memory, day(10), USUAL) == pytest.approx(0.9)


def test_a_card_that_was_only_shown_lies_between_a_miss_and_a_right_answer():
    missed, right = answered(None, 0, False), answered(None, 0, True)
    assert missed.stability < first_sight(START, USUAL).stability < right.stability


def test_a_right_tap_is_weaker_evidence_than_a_right_typed_answer():
    memory = Memory(3, 5, START)
    tapped, typed = answered(memory, 9, True, tapped=True), answered(memory, 9, True)
    assert memory.stability < tapped.stability < typed.stability


def test_a_careless_learners_miss_costs_less_the_surer_the_word_was():
    memory = Memory(40, 5, START)
    sure, fading = answered(memory, 2, False, CARELESS), answered(memory, 400, False, CARELESS)
    assert answered(memory, 2, False).stability < fading.stability < sure.stability


def test_cramming_on_one_day_gains_nothing():
    once = answered(first_sight(START, USUAL), 1, True)
    assert answered(once, 1, True) == once


def test_a_miss_on_the_day_of_a_review_costs_once_and_brings_the_word_back_tomorrow():
    missed = answered(Memory(40, 5, START), 0, False)
    assert missed.stability < 1
    assert answered(missed, 0, False) == answered(missed, 0, True) == missed
    assert fades_on(missed, seed=1) == day(1)


def test_an_answer_dated_before_the_last_review_does_not_turn_the_clock_back():
    assert answered(Memory(5, 5, day(3)), 2, False).last_review == day(3)


def test_replay_of_nothing_is_no_memory():
    assert replay(None, [], USUAL) is None
    assert replay(START, [], USUAL) == first_sight(START, USUAL)


def test_replay_puts_a_merged_log_in_date_order():
    log = [Answer(day(1), True), Answer(day(4), False), Answer(day(6), True)]
    assert replay(START, reversed(log), USUAL) == replay(START, log, USUAL)


def test_a_word_answered_before_its_card_was_shown_starts_from_that_answer():
    assert replay(day(5), [Answer(day(1), True)], USUAL) == answered(None, 1, True)


def test_a_new_word_fades_tomorrow():
    assert {fades_on(first_sight(START, USUAL), seed) for seed in range(50)} == {day(1)}


def test_words_learnt_together_come_back_on_different_days_when_about_to_fade():
    memory = Memory(30, 5, START)
    days = {fades_on(memory, seed) for seed in range(100)}
    assert len(days) > 10
    assert all(0.88 < recall(memory, on, USUAL) < 0.92 for on in days)


def test_the_date_depends_on_its_arguments_alone():
    memory, state = Memory(300, 5, START), random.getstate()
    assert len({fades_on(memory, 7) for _ in range(20)}) == 1
    assert random.getstate() == state


@pytest.mark.parametrize("weights", [USUAL[:5], (*USUAL[:-1], 1), (*USUAL[:-1], float("nan")), (*USUAL, 0)])
def test_weights_out_of_bounds_are_refused(weights):
    with pytest.raises(ValueError):
        checked_weights(weights)
