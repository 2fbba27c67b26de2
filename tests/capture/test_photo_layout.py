"""The layout rules, on boxes such as the engine gives."""

import random
from dataclasses import replace
from functools import cache

import pytest

from tests.support.lexicon import shared_lexicon_dir
from tests.support.pages import LAYOUTS, box, lay
from vocab_owl.core.capture.photo.pages import choosing as pages
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.words import Sense

WORDS = [("erode", "侵蚀"), ("orbit", "轨道"), ("venue", "场地"), ("refund", "退款"), ("subsidy", "补贴")]


@cache
def lexicon():
    return Lexicon(shared_lexicon_dir())


def read_page(boxes):
    return pages.read_page(boxes, lexicon())


def lines(*texts):
    return [box(text, 40, 40 + 36 * number) for number, text in enumerate(texts)]


def table(rows, lefts=(40, 300, 560, 820)):
    return [
        box(text, x, 200 + 40 * number)
        for number, row in enumerate(rows)
        for text, x in zip(row, lefts, strict=False)
        if text
    ]


def entries(boxes):
    return [candidate.entry for candidate in read_page(boxes).candidates]


def pairs(boxes):
    return [(entry.word, entry.meaning) for entry in entries(boxes)]


def in_perspective(flat):
    def y(x):
        return flat.y + (0.08 + flat.y / 30_000) * x

    lean = 0.05 * flat.y
    slope = (y(flat.right) - y(flat.left)) / flat.width
    return replace(flat, left=flat.left - lean, right=flat.right - lean, y=y(flat.x), slope=slope)


@pytest.mark.parametrize("view", [replace, in_perspective], ids=["flat", "perspective"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_its_words_with_their_meanings_and_nothing_else(layout, view):
    page = lay(layout, 0)
    draft = read_page([view(found) for found in page.boxes()])
    read = [(candidate.entry.word, candidate.entry.meaning.split("；")[0]) for candidate in draft.candidates]
    assert read == page.truth
    assert not draft.failures


@pytest.mark.parametrize(
    ("line", "word", "meaning"),
    [
        ("12. long-term /,lpn 't3:m/ adj. 长期的", "long-term", "长期的"),
        ("dissertation /disə'teiʃn n. 学位论文", "dissertation", "学位论文"),
        ("migrate mar'greit/ V. 迁徙", "migrate", "迁徙"),
        ("口 art n. 艺术", "art", "艺术"),
        ("a art. 一个", "a", "一个"),
        ("mouse (pl. mice) n. 老鼠", "mouse", "老鼠"),
        ("burn (burnt, burnt) v. 燃烧", "burn", "燃烧"),
        ("colo(u)r n. 颜色", "colour", "颜色"),
        ("achieve(实现)", "achieve", "实现"),
        ("test one's luck 碰运气", "test one's luck", "碰运气"),
        ("make up one's mind 下定决心", "make up one's mind", "下定决心"),
        ("take sth. into account 把.…..考虑在内", "take sth. into account", "把……考虑在内"),
        ("keep an eye on sb./sth. 照看", "keep an eye on sb./sth.", "照看"),
        ("vulnerable- 脆弱的, 易受伤害的", "vulnerable", "脆弱的，易受伤害的"),
        ("inter- 在……之间", "inter-", "在……之间"),
        ("Oundermine v. 削弱", "undermine", "削弱"),
        ("basic n. [计] BASIC语言", "basic", "[计] BASIC语言"),
        ("13-1. 时期，时代(n.） — period", "period", "时期，时代"),
    ],
)
def test_a_line_is_read_through_the_engines_usual_damage(line, word, meaning):
    assert pairs(lines(line)) == [(word, meaning)]


def test_the_engines_phonetic_is_never_kept():
    assert entries(lines("subsidy /'sabsədi/ n. 补贴"))[0].phonetic == ""


def test_a_line_that_opens_with_a_part_of_speech_is_another_sense():
    around, _ = entries(lines("around adv. 环绕", "prep. 在周围", "arrange v. 安排"))
    assert around.definitions == (Sense("环绕", "adv."), Sense("在周围", "prep."))


def test_numbered_senses_do_not_run_together():
    assert pairs(lines("ability /ə'biləti/", "1. 能力", "2. 才能")) == [("ability", "能力；才能")]


def test_a_part_of_speech_before_the_word_stays_on_its_line():
    assert [entry.part_of_speech for entry in entries(lines("v. erode 侵蚀", "n. orbit 轨道"))] == [
        "v.",
        "n.",
    ]


def test_a_column_of_english_definitions_gives_the_meanings():
    rows = [("erode", "to wear away slowly"), ("orbit", "a curved path"), ("venue", "a place for an event")]
    assert pairs(table(rows)) == rows


def test_an_example_joins_its_entry_and_its_translation_is_no_meaning():
    erode, _ = entries(
        lines("erode v. 侵蚀", "Waves slowly erode the", "cliffs.", "海浪冲刷悬崖。", "orbit n. 轨道")
    )
    assert erode.definitions == (Sense("侵蚀", "v.", ("Waves slowly erode the cliffs.",)),)


def test_phonetics_without_brackets_are_not_words():
    sounds = ["ɪ'rəud", "o:bit", "venju", "ri:fand", "sabsidi"]
    assert pairs(table((w, sound, m) for (w, m), sound in zip(WORDS, sounds, strict=True))) == WORDS


def test_a_meaning_whose_word_was_missed_is_a_failure_and_joins_no_neighbour():
    draft = read_page(table([*WORDS[:2], ("", "港口"), *WORDS[2:]]))
    assert [(candidate.entry.word, candidate.entry.meaning) for candidate in draft.candidates] == WORDS
    assert [failure.where for failure in draft.failures] == ["「港口」那一行"]


def test_a_word_whose_meaning_was_missed_takes_no_neighbours():
    rows = [*WORDS[:2], ("harbour", ""), *WORDS[2:]]
    assert pairs(table(rows)) == rows


def test_a_status_bar_above_bare_words_is_left_out():
    boxes = [box("Files", 30, 20, 13), box("Q 搜索", 40, 120), *table((word,) for word, _ in WORDS)]
    assert pairs(boxes) == [(word, "") for word, _ in WORDS]


def test_a_slanting_watermark_is_left_out():
    assert pairs([*table(WORDS), replace(box("sample 样张请勿外传", 60, 260), slope=0.6)]) == WORDS


def test_words_with_commas_between_them_are_a_list():
    assert pairs(lines("erode, orbit, ice cream,", "refund, subsidy, venue")) == [
        (word, "") for word in ("erode", "orbit", "ice cream", "refund", "subsidy", "venue")
    ]


def test_several_entries_may_share_a_line():
    assert pairs(lines("erode 侵蚀 orbit 轨道 venue 场地", "refund 退款 subsidy 补贴")) == WORDS


def test_prose_holds_no_headwords():
    prose = (
        "The river has been wearing away its banks for",
        "many years, and the farmers who live there are",
        "worried.",
    )
    assert not entries(lines(*prose))


def test_an_unsure_reading_is_doubted():
    unsure, sure = read_page([box("erode 侵蚀", 40, 40, score=0.5), box("orbit 轨道", 40, 80)]).candidates
    assert unsure.doubt
    assert not sure.doubt


def test_a_jumble_gives_only_words_that_are_on_the_page():
    rng = random.Random(0)
    texts = [
        "erode",
        "n.",
        "侵蚀",
        "3.",
        "/ə/",
        "It is a cat.",
        "【例】",
        "|",
        "名词",
        "a, b, c",
        "轨道 orbit",
        "v. 走",
    ]
    for _ in range(300):
        jumble = [
            box(rng.choice(texts), rng.randrange(4) * 150, rng.randrange(8) * 30, rng.choice((12, 20)))
            for _ in range(rng.randrange(25))
        ]
        assert all(any(entry.word in text for text in texts) for entry in entries(jumble))


def test_entries_that_run_on_may_break_anywhere():
    texts = (
        "erode（侵蚀）；orbit（轨道）；venue（场",
        "地）；refund（退款）；habitat（栖息地）；subsidy",
        "（补贴）",
    )
    assert pairs(lines(*texts)) == [*WORDS[:4], ("habitat", "栖息地"), WORDS[4]]


def test_a_phrase_and_its_meaning_may_both_wrap_in_their_cells():
    first = [box("narrow the gap between", 40, 130), box("缩小贫富之", 300, 130)]
    second = [box("rich and poor", 40, 155), box("间的差距", 300, 155)]
    whole = ("narrow the gap between rich and poor", "缩小贫富之间的差距")
    assert pairs(first + second + table(WORDS)) == [whole, *WORDS]


def test_a_word_at_a_columns_foot_takes_the_meaning_at_the_next_ones_head():
    texts = [text for word, meaning in WORDS for text in (f"{word} /ə/", f"n. {meaning}")]
    assert pairs(table(zip(texts[:5], texts[5:], strict=True))) == WORDS


def test_a_word_that_starts_just_before_its_column_is_in_it():
    rows = [(f"{word} n. {meaning}", f"{word}s n. {meaning}") for word, meaning in WORDS]
    boxes = [*table(rows), box("harbour", 294, 400), box("n. 港口", 400, 400), box("bias n. 偏见", 40, 400)]
    assert {("harbour", "港口"), ("bias", "偏见")} <= set(pairs(boxes))


@pytest.mark.parametrize("label", ["e.g.", "Example:"])
def test_an_example_may_be_labelled_in_english(label):
    texts = [
        text for w, m in WORDS for text in (f"{w} n. {m}", f"{label} We all like the {w}.", "Synonyms: site")
    ]
    read = [(entry.word, entry.definitions[0].examples) for entry in entries(lines(*texts))]
    assert read == [(word, (f"We all like the {word}.",)) for word, _ in WORDS]


def test_tick_boxes_are_no_meaning_but_one_mouth_is():
    assert pairs(table((*pair, "口" * (row % 3 == 0)) for row, pair in enumerate(WORDS))) == WORDS
    assert pairs(table([*WORDS, ("mouth", "口")]))[-1] == ("mouth", "口")
