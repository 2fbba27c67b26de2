from collections import Counter

import pytest

from tests.support.owl import shanghai
from vocab_owl.core.lexicon.bank import Track, load_bank

BANK = load_bank()


def pushed(learner, day=1):
    return learner.day_file(day)["words_pushed"]


def test_one_tap_on_a_band_brings_five_words_of_each_track_in_three_messages(learner):
    learner.send("/start")
    screen = learner.press("7.0")
    words = [BANK.get(word) for word in pushed(learner)]
    assert Counter(word.track for word in words) == dict.fromkeys(Track, 5)
    assert len(screen.replies) == 3
    for word in words:
        if word.track is Track.PARAPHRASE:
            card = (
                f"{word.word} = {' / '.join(word.synonyms)}\n题目说 {word.word}，原文可能用上面任何一个词。"
            )
        else:
            card = f"{word.word} /{word.ipa}/ {word.meaning}\n例：{word.example}"
        assert card in screen


@pytest.mark.parametrize(("band", "level"), [("5.5", 1), ("6.5", 2), ("7.0", 3), ("8.0", 4)])
def test_the_band_sets_where_the_course_begins(learner, band, level):
    learner.send("/start")
    learner.press(band)
    assert {BANK.get(word).level for word in pushed(learner)} == {level}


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
    before = pushed(learner)
    learner.press("有认识的")
    for word in (before[0], before[7], before[3], before[3]):
        learner.press(f" {word}")
    ticks = learner.screen
    screen = learner.press("完成")
    after = pushed(learner)
    assert set(learner.rows("mastered")) == set(before) - set(after) == {before[0], before[7]}
    assert [BANK.get(word).track for word in after] == [BANK.get(word).track for word in before]
    assert after[0] in screen and after[7] in screen
    assert learner.press("完成", ticks).notice
    assert pushed(learner) == after


def test_a_word_that_is_held_is_never_given(learner):
    first, second = (word.word for word in BANK.course(Track.AWL, 2)[:2])
    learner.send(f"/add {first}")
    learner.send(f"我认识 {second}")
    learner.send("/today")
    assert len(pushed(learner)) == 15
    assert not {first, second} & set(pushed(learner))
