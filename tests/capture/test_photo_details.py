"""What stands around a word on a card or in a printed table, and which of it is kept."""

from random import Random

import pytest

from tests.capture.test_photo_layout import WORDS, entries, lines, pairs, read_page, table
from tests.support.pages import Page, box


def cards(details, words=WORDS, size=36):
    """Each word over the lines that `details` makes of its meaning."""
    boxes = []
    for number, (word, meaning) in enumerate(words):
        top = 100 + 200 * number
        boxes.append(box(word, 40, top, size))
        boxes += [box(text, 40, top + 46 + 30 * row) for row, text in enumerate(details(meaning))]
    return boxes


def test_the_labels_of_a_cards_fields_are_no_meaning():
    assert pairs(cards(lambda meaning: [f"释义：{meaning}", f"来自：{meaning}专题"])) == WORDS


def test_a_cards_numbered_senses_are_all_kept():
    seconds = ["削弱", "环绕", "会场", "偿还", "津贴"]
    others = iter(seconds)
    read = pairs(cards(lambda meaning: [f"1. {meaning}", f"2. {next(others)}"]))
    assert read == [
        (word, f"{first}；{second}") for (word, first), second in zip(WORDS, seconds, strict=True)
    ]


def test_a_card_of_an_unknown_word_has_its_meaning_where_the_others_do():
    words = [*WORDS[:2], ("zorbing", "滚球"), *WORDS[2:]]
    assert pairs(cards(lambda meaning: [meaning, f"收藏于{meaning}词单"], words)) == words


def test_a_badge_above_the_part_of_speech_is_no_meaning():
    badges = iter(["必背", "真题", "拓展", "基础", "进阶"])
    assert pairs(cards(lambda meaning: [next(badges), f"n. {meaning}"], size=20)) == WORDS


def test_a_status_bar_gives_no_word():
    bar = [box("中国移动", 20, 10, 18), box("9:41", 300, 10, 18), box("VoLTE", 520, 10, 18)]
    assert pairs(bar + lines(*(word for word, _ in WORDS))) == [(word, "") for word, _ in WORDS]


def test_words_with_commas_between_them_are_each_read():
    read = pairs([box("Spelling", 200, 0, 30), *lines("apple, pear, ice cream", "erode, orbit, venue")])
    assert {word for word, _ in read} == {"apple", "pear", "ice cream", "erode", "orbit", "venue"}


def test_a_narrow_column_of_synonyms_with_no_header_holds_no_headwords():
    page = Page(Random(0))
    page.put("核心词汇", 300, 40, 30)
    page.table(
        [(each.word, ", ".join(each.synonyms[:3]), each.meaning) for each in page.words(8)], (180, 140, 300)
    )
    assert [(word, meaning.split("；")[0]) for word, meaning in pairs(page.boxes())] == page.truth


def test_a_column_of_definitions_holds_no_headwords():
    assert (
        pairs(table((word, f"one kind of {word[::-1]} thing", meaning) for word, meaning in WORDS)) == WORDS
    )


def test_the_meaning_of_a_word_that_was_not_read_joins_no_neighbour():
    rows = [(str(at + 1), word * (at != 2), f"n. {meaning}") for at, (word, meaning) in enumerate(WORDS)]
    boxes = [
        box(text, x, 100 + 28 * at)
        for at, row in enumerate(rows)
        for text, x in zip(row, (20, 80, 300), strict=True)
        if text
    ]
    assert pairs(boxes) == WORDS[:2] + WORDS[3:]
    assert len(read_page(boxes).failures) == 1


@pytest.mark.parametrize(("first", "second"), [("v.", "v."), ("1.", "2."), ("(1)", "(2)")])
def test_each_example_hangs_on_the_sense_above_it(first, second):
    texts = [
        f"{first} 收费",
        "They charge ten pounds for entry.",
        f"{second} 指控",
        "He was charged with theft.",
    ]
    (entry,) = entries(
        [box("charge", 40, 100, 24), *(box(text, 40, 136 + 30 * at) for at, text in enumerate(texts))]
    )
    assert [sense.examples for sense in entry.definitions] == [(texts[1],), (texts[3],)]
