from itertools import combinations
from statistics import median

import pytest

from vocab_owl.core.lexicon.bank import load_bank
from vocab_owl.core.trainer.levels import estimate
from vocab_owl.core.trainer.planning import course

BANK = load_bank()


def placed(learner, size):
    learner.send("/start")
    with learner.study() as study:
        study.learner.vocab_size, study.learner.vocab_spread, study.learner.placed_on = (
            size,
            0.15,
            study.today,
        )
    return learner


def todays(learner):
    with learner.study() as study:
        return [BANK.for_entry(word.entry) for word in course.give_words(study).words]


def days_of(owl, learner, count):
    given = []
    for _ in range(count):
        given.append(todays(learner))
        owl.wait(days=1)
    return given


def test_ten_weeks_bring_what_the_exam_uses_and_not_what_one_passage_did(owl, learner):
    given = {word.key for day in days_of(owl, placed(learner, 5000), 70) for word in day}
    assert {"mitigate", "alleviate", "sustainable", "refund"} <= given
    assert not {"wallaby", "amygdala", "zoological", "unintelligent", "closeness", "untrained"} & given


def test_a_fortnight_holds_one_word_of_a_family(owl, learner):
    given = [word for day in days_of(owl, placed(learner, 3500), 14) for word in day]
    assert [(one.key, other.key) for one, other in combinations(given, 2) if one.kin & other.kin] == []


def test_a_strong_learner_is_taught_second_senses_with_their_cards(owl, learner):
    given = [word for day in days_of(owl, placed(learner, 9000), 4) for word in day]
    assert any(word.is_second_sense for word in given)
    with learner.study() as study:
        asked_by_tap = course.to_confirm(study, course.give_words(study).words)
        assert not any(BANK.for_entry(word.entry).is_second_sense for word in asked_by_tap)


@pytest.mark.parametrize("right", [True, False])
def test_the_first_taps_move_the_level_on_the_first_day(learner, right):
    learner.send("/study")
    with learner.study() as study:
        before = estimate.current(study).size
    taps = 0
    while learner.state.round.mode == "confirm":
        learner.answer(right)
        taps += 1
    with learner.study() as study:
        move = estimate.current(study).size / before
        assert len(course.todays_words(study)) == 15
    assert 3 <= taps <= 12
    assert move > 1.4 if right else move < 0.75


def test_too_rare_lists_the_days_words_and_a_tap_replaces_one_for_good(owl, learner):
    learner.send("/today")
    first = todays(learner)
    offers = learner.press("太偏了")
    learner.press(first[2].word)
    assert first[2].word not in learner.words()
    assert [word.track for word in todays(learner)] == [word.track for word in first]
    assert learner.press(first[2].word, offers).notice
    assert first[2] not in [word for day in days_of(owl, learner, 3) for word in day]


def test_too_rare_typed_in_a_lesson_drops_the_open_word_and_asks_the_next(learner):
    learner.send("/today")
    learner.send("/learn")
    dropped = learner.question.entry.word
    assert f"{dropped} 不背了" in learner.send("这个词太偏了吧")
    asked = []
    while learner.question:
        asked.append(learner.question.entry.word)
        learner.answer()
    assert len(asked) == 15 and dropped not in asked


def test_complaints_make_the_course_more_common(owl):
    content, picky = placed(owl.learner("1"), 5000), placed(owl.learner("2"), 5000)
    todays(content)
    for word in todays(picky)[:4]:
        picky.send(f"{word.word} 太偏了")
    owl.wait(days=1)
    uses = [median(word.use for day in days_of(owl, each, 4) for word in day) for each in (content, picky)]
    assert uses[1] > 1.1 * uses[0]


def test_too_rare_never_deletes_a_word_that_the_learner_added(learner):
    learner.send("/add wallaby")
    assert "你自己加的" in learner.send("wallaby 太偏了")
    assert "wallaby" in learner.words()


def confirm_after_a_miss(learner, miss):
    """Misses the first confirming tap in this way, gets the next right, and gives that word."""
    learner.send("/study")
    miss()
    name = learner.question.entry.word
    learner.answer()
    return name


def test_a_right_tap_is_believed_from_one_who_says_when_they_do_not_know(learner):
    name = confirm_after_a_miss(learner, lambda: learner.press("不会"))
    assert learner.words()[name].library == "known"


@pytest.mark.parametrize("right", [True, False])
def test_a_guessers_right_tap_is_checked_once_a_week_later(owl, learner, right):
    name = confirm_after_a_miss(learner, lambda: learner.answer(right=False))
    assert "抽查" in learner.screen and name not in [word.word for word in todays(learner)]
    owl.wait(days=6)
    assert name not in [question.entry.word for question in learner.review_all()]
    owl.wait(days=1)
    assert name in [question.entry.word for question in learner.review_all(miss=() if right else [name])]
    word = learner.words()[name]
    assert (word.library, word.pooled) == (("known", False) if right else ("new", True))
