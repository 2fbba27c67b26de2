"""What stands among a list's entries and is none of them."""

import pytest

from tests.capture.test_photo_layout import WORDS, lines, pairs, read_page
from tests.support.pages import box

PLAIN = [" ".join(pair) for pair in WORDS]
WITH_PARTS = [" n. ".join(pair) for pair in WORDS]


def among(entries, text, x=40, size=20):
    boxes = lines(*entries[:3], "-", *entries[3:])
    boxes[3] = box(text, x, boxes[3].y, size)
    return boxes


def test_a_chats_names_and_talk_are_left_out():
    talk = [box("Kevin", 30, 260, 15), box("收到", 40, 290), box("ok 我记下了", 300, 340)]
    assert pairs([*among(PLAIN, "Grace 老师", 30, 15), *talk]) == WORDS


def test_a_small_name_without_a_meaning_is_left_out_in_silence():
    draft = read_page(among(WITH_PARTS, "sunny", size=14))
    assert (len(draft.candidates), draft.failures) == (len(WORDS), [])


def test_a_sentence_with_a_blank_is_no_entry():
    assert pairs(among(WITH_PARTS, "Many birds ______ （许多鸟飞往南方。）")) == WORDS


@pytest.mark.parametrize("setting", [{"size": 25}, {"x": 22}], ids=["larger", "hanging"])
def test_a_heading_is_left_out_and_named(setting):
    draft = read_page(among(WITH_PARTS, "Education 教育", **setting))
    assert len(draft.candidates) == len(WORDS)
    assert [failure.where for failure in draft.failures] == ["「Education 教育」那一行"]


@pytest.mark.parametrize("entries", [PLAIN, WITH_PARTS])
@pytest.mark.parametrize(
    "text",
    ["Antarctica 南极洲", "GDP 国内生产总值", "Big Ben 大本钟", "second 附和", "Good morning! 早上好！"],
)
def test_an_entry_that_is_odd_in_one_way_stays(entries, text):
    assert tuple(text.rsplit(" ", 1)) in pairs(among(entries, text))


def test_dates_between_bare_words_are_no_meanings():
    texts = ("erode", "orbit", "12月20日 2词", "venue", "refund", "12月18日 1词", "subsidy")
    assert pairs(lines(*texts)) == [(word, "") for word, _ in WORDS]


def test_a_messages_time_is_no_lost_meaning():
    assert not read_page(among(PLAIN, "下午3:12", x=300)).failures


def test_a_note_that_names_a_word_again_adds_nothing_to_its_meaning():
    assert pairs(among(WITH_PARTS, "orbit 在听力中经常出现", size=14)) == WORDS
