"""Chinese, classical and German pages and English definitions, on boxes such as the engine gives."""

from dataclasses import replace

import pytest

from tests.capture.test_photo_layout import entries, in_perspective, lines, pairs, read_page, table
from tests.support.pages import (
    NO_LISTS,
    OTHER_LISTS,
    box,
    centred_classical_table,
    lay,
    merged_classical_table,
)
from vocab_owl.core.words import Language, Sense, WordType

HEADER = ("词性", "词义", "例句", "篇名")
CROSS = ("动词", "交错", "觥筹交错", "醉翁亭记")
STONE = ("名词", "磨刀石", "可以为错", "诗经")


@pytest.mark.parametrize("view", [replace, in_perspective], ids=["flat", "perspective"])
@pytest.mark.parametrize("layout", OTHER_LISTS)
def test_each_layout_gives_its_words_in_their_language_and_nothing_else(layout, view):
    page = lay(layout, 0)
    draft = read_page([view(found) for found in page.boxes()])
    read = [candidate.entry for candidate in draft.candidates]
    senses = [(entry.word, sense) for entry in read for sense in entry.definitions]
    assert [
        (word, sense.text, *example)
        for word, sense in senses
        for example in list(zip(sense.examples)) or [()]
    ] == page.truth
    assert {entry.language for entry in read} == {page.language}
    assert not draft.failures
    assert not any(candidate.doubt for candidate in draft.candidates)


@pytest.mark.parametrize("layout", NO_LISTS)
def test_prose_a_menu_and_a_receipt_hold_no_words(layout):
    assert not entries(lay(layout, 0).boxes())


@pytest.mark.parametrize(
    "texts",
    [
        ("家长会通知", "时间：本周五下午", "地点：学校礼堂", "要求：准时到场"),
        ("小明：你去图书馆吗？", "小红：去，我要还书。", "小明：一起走吧。"),
        ("婚宴菜单", "凉菜：拍黄瓜", "热菜：清蒸鲈鱼", "主食：米饭"),
    ],
    ids=["notice", "dialogue", "menu without prices"],
)
def test_colons_alone_make_no_word_list(texts):
    assert not entries(lines(*texts))


@pytest.mark.parametrize("layout", [centred_classical_table, merged_classical_table])
def test_a_blank_or_merged_part_of_speech_covers_its_senses(layout):
    _, look, _ = entries(lay(layout, 0).boxes())
    assert (look.word, look.phonetic, look.word_type) == ("顾", "gù", WordType.CONTENT)
    assert [sense.part_of_speech for sense in look.definitions] == ["动词", "动词", "动词", "副词"]


def test_cells_that_the_engine_ran_together_are_parted_at_their_gaps():
    def spaceless(found):
        kept = [at for at, character in enumerate(found.text) if character != " "]
        return replace(found, text=found.text.replace(" ", ""), places=tuple(found.places[at] for at in kept))

    rows = (
        "词性  词义    例句      篇名",
        "动词  交错    觥筹交错  醉翁亭记",
        "名词  磨刀石  可以为错  诗经",
    )
    (entry,) = entries([spaceless(found) for found in lines("错(cuò)", *rows)])
    assert entry.definitions[1] == Sense("磨刀石", "名词", ("可以为错（《诗经》）",))


def test_a_block_whose_title_was_missed_is_reported_and_joins_no_other_word():
    draft = read_page([box("62. 错 (cuò)", 40, 150), *table([HEADER, CROSS, (), HEADER, STONE])])
    assert [candidate.entry.meaning for candidate in draft.candidates] == ["交错"]
    assert ["磨刀石" in failure.where for failure in draft.failures] == [True]


def test_a_garbled_reading_does_not_cost_the_word():
    assert pairs([box("62. 错 (CU6", 40, 150), *table([HEADER, CROSS, STONE])]) == [("错", "交错；磨刀石")]


def test_a_classical_block_may_be_set_with_spaces():
    (entry,) = entries(lines("1. 绝 (jué)", "动词 横渡 而绝江河《劝学》", "副词 非常 佛印绝类弥勒《核舟记》"))
    assert entry.definitions[0] == Sense("横渡", "动词", ("而绝江河（《劝学》）",))


def test_a_title_makes_a_list_classical():
    read = entries(lines("文言文注释", "①〔愠〕生气。", "②〔俄而〕不久。"))
    assert [(entry.word, entry.language) for entry in read] == [
        (word, Language.CLASSICAL) for word in ("愠", "俄而")
    ]


def test_a_dash_read_as_a_character_still_ends_the_word():
    assert pairs(lines("踌躇一一犹豫", "静谧一—安静")) == [("踌躇", "犹豫"), ("静谧", "安静")]


def test_labelled_lines_belong_to_the_word_above():
    first, _ = entries(lines("踌躇", "释义：犹豫", "例句：他踌躇了一会", "静谧 jìng mì", "安静"))
    assert first.definitions == (Sense("犹豫", "", ("他踌躇了一会",)),)


def test_an_unsure_chinese_word_is_doubted():
    draft = read_page([box("踌躇：犹豫", 40, 40, score=0.5), box("静谧：安静", 40, 80)])
    assert [bool(candidate.doubt) for candidate in draft.candidates] == [True, False]


def test_english_words_that_could_be_pinyin_stay_english():
    assert pairs(lines("banana 香蕉", "change 改变")) == [("banana", "香蕉"), ("change", "改变")]


@pytest.mark.parametrize(
    "boxes",
    [
        lines("Fuß m. ¨-e 脚", "Küche f.-n 厨房", "Fenster n. - 窗户"),
        lines("r Fuß, ¨-e 脚", "Küche, die, -n 厨房", "das Fenster (-) 窗户"),
        table([("der", "Fuß", "¨-e", "脚"), ("die", "Küche", "-n", "厨房"), ("das", "Fenster", "-", "窗户")]),
    ],
    ids=["marks", "short articles", "columns"],
)
def test_a_german_noun_gets_its_article_and_keeps_its_plural(boxes):
    assert pairs(boxes) == [
        ("der Fuß", "脚（复数 ¨-e）"),
        ("die Küche", "厨房（复数 -n）"),
        ("das Fenster", "窗户（复数 -）"),
    ]


def test_an_example_on_a_chinese_words_line_stays_out_of_its_meaning():
    angry, _ = entries(lines("文言文注释", "愠：生气，恼怒。例：人不知而不愠", "罔：迷惑。例：学而不思则罔"))
    assert angry.definitions == (Sense("生气，恼怒", "", ("人不知而不愠",)),)


def test_n_for_noun_is_no_gender():
    assert pairs(lines("Schlüssel n. 钥匙", "Küche n. 厨房")) == [("Schlüssel", "钥匙"), ("Küche", "厨房")]


def test_a_list_without_articles_or_umlauts_is_german_by_its_words():
    read = entries(lines("arbeiten 工作", "schreiben, schrieb, hat geschrieben 写", "warm 暖和"))
    assert [(entry.word, entry.language) for entry in read] == [
        (word, Language.DE) for word in ("arbeiten", "schreiben", "warm")
    ]


def test_a_loan_word_does_not_make_an_english_list_german():
    read = entries(lines("erode 侵蚀", "die out 灭绝", "doppelgänger 分身", "orbit 轨道"))
    assert [entry.language for entry in read if entry.word.isascii()] == [Language.EN] * 3


def test_a_lost_umlaut_is_suggested_and_not_corrected():
    exam, _ = read_page(lines("die Prufung 考试", "der Tisch 桌子")).candidates
    assert (exam.entry.word, exam.suggestion) == ("die Prufung", "die Prüfung")


def test_an_english_definition_keeps_its_part_of_speech_and_example_but_not_the_phonetic():
    erode, _ = entries(
        lines(
            "erode /i'roud/ verb to wear away", "Waves erode the cliffs.", "orbit /'o:bit/ n. a curved path"
        )
    )
    assert erode.definitions == (Sense("to wear away", "verb", ("Waves erode the cliffs.",)),)
    assert not erode.phonetic


def test_a_phrase_or_an_example_under_a_bare_word_is_no_definition():
    assert not any(
        entry.definitions for entry in entries(lines("erode", "look after", "orbit", "give rise to"))
    )
    examples = lines("erode", "Waves erode the cliffs.", "orbit", "The moon is in orbit.")
    assert pairs(examples) == [("erode", ""), ("orbit", "")]
