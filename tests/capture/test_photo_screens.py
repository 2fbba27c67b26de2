"""App screenshots, handouts and passages, on boxes such as the engine gives."""

import re
from dataclasses import replace

import pytest

from tests.capture.test_photo_layout import WORDS, entries, lines, pairs, read_page, table
from tests.support.pages import box, lay, wrap
from tests.support.screens import HANDOUTS, SCREENS

PASSAGE = (
    "Bees forage over a wide area. When a worker finds flowers, she returns to the hive and dances, and the "
    "angle of her dance tells the others which way to fly. Its length tells them how far they have to go."
)


@pytest.mark.parametrize("layout", SCREENS + HANDOUTS)
def test_each_layout_gives_its_words_and_no_junk(layout):
    page = lay(layout, 0)
    draft = read_page(page.boxes())
    read = [(candidate.entry.word, candidate.entry.meaning) for candidate in draft.candidates]
    assert [(word, meaning.split("；")[0]) for word, meaning in read] == page.truth
    assert all(set(re.findall(r"\w", meaning)) <= set(page.meanings[word]) for word, meaning in read)
    assert not draft.failures


def test_a_meaning_that_apps_use_as_a_label_is_kept():
    rows = [*WORDS, ("delete", "删除"), ("vague", "模糊"), ("tomorrow", "明天")]
    assert pairs(table(rows)) == rows


def test_a_quiz_cards_options_are_no_meaning():
    options = [
        box(text, 40, 400 + 120 * n, 26)
        for n, text in enumerate(("n. 轨道", "v. 侵蚀", "n. 场地", "v. 退款"))
    ]
    assert pairs([box("erode", 40, 100, 56), box("/ɪˈrəʊd/", 40, 170), *options]) == [("erode", "")]


def test_a_large_title_does_not_make_a_list_a_card():
    assert pairs([box("environment", 40, 100, 48), *table(WORDS)]) == WORDS


def test_copying_practice_gives_each_word_once():
    assert pairs(lines(*(f"{word} " * 8 for word, _ in WORDS))) == [(word, "") for word, _ in WORDS]


def test_copies_that_the_engine_cut_short_are_no_phrases():
    page = lines("erode erode", "orbit o", "d arid arid", "scarce", "vitamin c")
    assert [word for word, _ in pairs(page)] == ["erode", "orbit", "arid", "scarce", "vitamin c"]


def test_a_part_of_speech_that_stuck_to_its_word_is_parted():
    read = entries(lines("erode v 侵蚀", "orbit n 轨道", "gracen 优美", "gradual a 逐步的", "oven 烤箱"))
    assert [(entry.word, entry.part_of_speech) for entry in read[2:]] == [
        ("grace", "n."),
        ("gradual", "a."),
        ("oven", ""),
    ]


def test_an_english_gloss_above_the_chinese_does_not_take_it():
    texts = ("erode", "to wear away", "侵蚀", "orbit", "a curved path", "轨道")
    assert pairs(lines(*texts)) == WORDS[:2]


def test_english_after_the_chinese_in_a_cell_is_no_second_list():
    assert pairs(table((word, f"n. {meaning} one kind of thing") for word, meaning in WORDS)) == WORDS


def test_a_cell_that_the_pictures_edge_cuts_keeps_its_first_line():
    words = [box(word, 40, y) for word, y in (("erode", 125), ("orbit", 180), ("venue", 262))]
    senses = (("v. 侵蚀", 100), ("v. 腐蚀", 125), ("v. 削弱", 150), ("n. 轨道", 180))
    senses += (("n. 场地", 212), ("n. 会场", 237), ("n. 地点", 262))
    assert pairs(words + [box(text, 300, y) for text, y in senses])[2] == ("venue", "场地；会场；地点")


def test_a_meaning_that_stops_inside_a_bracket_is_doubted():
    whole, cut = read_page(lines("erode v. （使）侵蚀", "orbit n. 轨道（天体的")).candidates
    assert (bool(whole.doubt), bool(cut.doubt)) == (False, True)


def test_a_meaning_that_is_another_words_is_doubted():
    own, other = read_page(lines("erode v. 侵蚀", "subsidy n. 轨道")).candidates
    assert (bool(own.doubt), bool(other.doubt)) == (False, True)


def test_running_english_is_a_passage():
    draft = read_page(lines("Reading Passage 1", *wrap(PASSAGE, 500, 20)))
    assert (draft.passage, draft.candidates) == (PASSAGE, [])


def test_a_passage_in_two_columns_is_read_down_each():
    texts = wrap(PASSAGE, 300, 20)
    boxes = [box(text, 40 + 360 * (n // 4), 40 + 30 * (n % 4)) for n, text in enumerate(texts)]
    assert read_page(boxes).passage.split() == PASSAGE.split()


def test_a_passage_with_a_glossary_gives_the_glossary():
    assert pairs(lines(*wrap(PASSAGE, 500, 20), *map(" ".join, WORDS))) == WORDS


def test_wordings_with_only_a_gap_between_them_are_all_kept():
    card = [box("reluctant", 40, 100, 48), box("adj. 不情愿的", 40, 180), box("勉强的", 190, 180)]
    assert pairs(card) == [("reluctant", "不情愿的；勉强的")]


def test_capitalised_words_among_much_chinese_are_a_list():
    boxes = []
    for row, (word, meaning) in enumerate(WORDS):
        y = 100 + 140 * row
        fields = table([("释义", meaning), ("状态", "已掌握"), ("来源", "课堂笔记")], (40, 150))
        boxes += [box(word.title(), 40, y, 24), *(replace(each, y=y + each.y - 170) for each in fields)]
    assert pairs(boxes) == [(word.title(), meaning) for word, meaning in WORDS]
