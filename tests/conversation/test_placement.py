from random import Random
from statistics import median

import pytest

from vocab_owl.core.lexicon.bank import Track, load_bank
from vocab_owl.core.lexicon.difficulty import chance_known, rank
from vocab_owl.core.trainer.levels import estimate
from vocab_owl.core.trainer.planning import course

BANK = load_bank()


def place(learner, size, guesses=False):
    """Takes the test as a learner of that size, and gives the words that were asked."""
    rng, asked = Random(size), []
    learner.send("/placement")
    while question := learner.question:
        asked.append(question.entry.key)
        if rng.random() < chance_known(rank(BANK.get(asked[-1])), size):
            learner.answer()
        else:
            learner.press(rng.choice(question.options) if guesses else "不会")
    return asked


def size_of(learner):
    with learner.study() as study:
        return estimate.current(study).size


def todays(learner):
    learner.send("/today")
    with learner.study() as study:
        return [BANK.for_entry(word.entry) for word in course.todays_words(study)]


def test_the_test_is_at_most_forty_taps_gives_a_range_and_records_no_word(learner):
    asked = place(learner, 5000)
    assert len(set(asked)) == len(asked) <= 40
    with learner.study() as study:
        least, most = estimate.first(study).likely_range
    assert f"估计在 {least}–{most}" in learner.screen
    assert learner.words() == {}
    assert "Day 1" in learner.send("/today")


@pytest.mark.parametrize("guesses", [False, True])
@pytest.mark.parametrize("size", [2500, 7000])
def test_the_estimate_is_near_the_truth_whether_or_not_the_learner_guesses(learner, size, guesses):
    place(learner, size, guesses)
    assert size / 1.5 < size_of(learner) < size * 1.5


def test_guessing_alone_earns_no_vocabulary(learner):
    place(learner, 1, guesses=True)
    assert size_of(learner) < 1500


@pytest.mark.parametrize("size", [1, 10**9])
def test_a_learner_at_either_end_still_gets_five_words_of_each_track(learner, size):
    place(learner, size)
    assert [word.track for word in todays(learner)] == [track for track in Track for _ in range(5)]


def test_a_larger_vocabulary_gets_rarer_words_and_has_fewer_left(owl):
    ranks, left = [], []
    for size in (2500, 7000):
        learner = owl.learner(str(size))
        place(learner, size)
        ranks.append(median(map(rank, todays(learner))))
        assert len(learner.words()) == 15
        with learner.study() as study:
            left.append(course.words_left(study))
            assert course.progress(study) == (15, left[-1] + 15)
    assert 2500 < ranks[0] < ranks[1]
    assert left[0] > left[1]


def test_a_learner_under_way_keeps_the_day_and_gets_no_word_twice(owl, learner):
    first = todays(learner)
    assert not {word.key for word in first} & set(place(learner, 3000))
    assert "明天起" in learner.screen
    assert todays(learner) == first
    owl.wait(days=1)
    assert not set(first) & set(todays(learner))


def test_the_test_survives_a_restart_a_remark_and_a_second_tap(owl, learner):
    first = learner.send("测词汇量")
    learner.send("不会")
    assert learner.press("不会", first).notice
    owl.restart()
    assert learner.send("等一下，地铁到站了").place == learner.send("/placement").place == "2/36"


def test_a_test_that_is_given_up_changes_nothing(learner):
    before = size_of(learner)
    learner.send("/placement")
    learner.press("不会")
    learner.send("/stop")
    assert size_of(learner) == before


def test_ticks_raise_the_estimate_until_the_course_moves_up_a_level(owl, learner):
    first = todays(learner)
    for _ in range(2):
        learner.send("我认识 " + "、".join(word.word for word in todays(learner)[:14]))
    owl.wait(days=1)
    assert median(map(rank, todays(learner))) > 1.2 * median(map(rank, first))


def test_first_answers_move_the_estimate_their_way(owl):
    moves = []
    for name in ("right", "wrong"):
        learner = owl.learner(name)
        place(learner, 4000)
        before = size_of(learner)
        learner.send("/today")
        owl.wait(days=1)
        learner.send("/review")
        while learner.question:
            learner.answer(name == "right")
        moves.append(size_of(learner) / before)
    assert moves[0] > 1 > moves[1]
