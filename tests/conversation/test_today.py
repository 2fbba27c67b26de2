from collections import Counter
from statistics import median

from tests.support.owl import shanghai
from vocab_owl.core.lexicon.bank import Track, load_bank
from vocab_owl.core.lexicon.difficulty import rank
from vocab_owl.core.trainer.planning import course

BANK = load_bank()


def pushed(learner, day=1):
    return learner.day_file(day)["words_pushed"]


def todays_rows(learner):
    with learner.study() as study:
        return [BANK.for_entry(word.entry) for word in course.todays_words(study)]


def test_a_day_brings_five_words_of_each_track_in_three_messages(learner):
    learner.send("/start")
    learner.press("7.0")
    screen = learner.send("/today")
    words = todays_rows(learner)
    assert Counter(word.track for word in words) == dict.fromkeys(Track, 5)
    assert len(screen.replies) == 3
    for word in words:
        assert word.word in screen and word.meaning in screen


def test_a_higher_band_begins_with_rarer_words(owl):
    ranks = []
    for band in ("5.5", "6.5", "7.0", "8.0"):
        learner = owl.learner(band)
        learner.send("/start")
        learner.press(band)
        learner.send("/today")
        ranks.append(median(map(rank, todays_rows(learner))))
    assert ranks == sorted(ranks)
    assert ranks[0] < 0.7 * ranks[-1]


def test_asked_again_that_day_it_gives_the_same_words(owl, learner):
    first = learner.send("/today")
    owl.wait(hours=12)
    assert learner.send("今天背什么").text == first.text
    assert len(learner.words()) == 15


def test_half_past_seven_and_half_past_eight_in_shanghai_are_one_day(owl, learner):
    owl.now = shanghai("2027-03-01 07:30")
    first = learner.send("/today")
    owl.now = shanghai("2027-03-01 08:30")
    assert learner.send("/today").text == first.text
    owl.now = shanghai("2027-03-02 03:59")
    assert learner.send("/today").text == first.text
    owl.now = shanghai("2027-03-02 04:00")
    assert "Day 2" in learner.send("/today")
    assert not set(pushed(learner, 1)) & set(pushed(learner, 2))


def test_ticked_words_become_known_and_each_is_replaced_from_its_track(learner):
    learner.send("/today")
    before, tracks = pushed(learner), [word.track for word in todays_rows(learner)]
    learner.press("有认识的")
    for word in (before[0], before[7], before[3], before[3]):
        learner.press(f" {word}")
    ticks = learner.screen
    screen = learner.press("完成")
    after = pushed(learner)
    assert set(learner.rows("mastered")) == set(before) - set(after) == {before[0], before[7]}
    assert [word.track for word in todays_rows(learner)] == tracks
    assert after[0] in screen and after[7] in screen
    assert learner.press("完成", ticks).notice
    assert pushed(learner) == after


def test_a_word_that_is_held_is_never_given(owl, learner):
    other = owl.learner("other")
    other.send("/today")
    first, second = pushed(other)[:2]
    learner.send(f"/add {first}")
    learner.send(f"我认识 {second}")
    learner.send("/today")
    assert len(pushed(learner)) == 15
    assert not {first, second} & set(pushed(learner))
