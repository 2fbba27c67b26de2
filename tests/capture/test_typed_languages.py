"""Classical Chinese and German, typed with no trigger, and what must not be taken for a list."""

import pytest

from vocab_owl.core.capture.sources.pasted import looks_like_word_list, read_text
from vocab_owl.core.words import Entry, Language, Sense, WordType


def listed(text):
    assert looks_like_word_list(text)
    return [candidate.entry for candidate in read_text(text).candidates]


@pytest.mark.parametrize(
    "line", ["说 通“悦”，愉快", "说通“悦”，愉快", "说：通悦，愉快。", "说 同悦，愉快", "说 通假字 悦 愉快"]
)
def test_a_loan_names_its_original(line):
    assert listed(line) == [Entry("说", (Sense("愉快"),), "", "", Language.CLASSICAL, WordType.LOAN, "悦")]


def test_a_loan_is_read_as_its_original_is():
    (entry,) = listed("陈 同阵，布阵（音 zhèn）")
    assert (entry.meaning, entry.phonetic, entry.original_char) == ("布阵", "zhèn", "阵")


@pytest.mark.parametrize(
    "line", ["反 动词 反叛", "反 动 反叛", "反（动）反叛", "反\t动词\t反叛", "反\n动词 反叛"]
)
def test_a_character_with_a_part_of_speech_is_classical(line):
    senses = (Sense("反叛", "动词"),)
    assert listed(line) == [Entry("反", senses, "", "动词", Language.CLASSICAL, WordType.CONTENT)]


def test_a_loan_beside_other_senses_is_one_of_them():
    (entry,) = listed("反 动词 反叛；通“返”，返回")
    assert [sense.text for sense in entry.definitions] == ["反叛", "通“返”，返回"]
    assert entry.word_type is WordType.CONTENT


@pytest.mark.parametrize(
    ("line", "example"),
    [
        ("愠：生气，恼怒。例：人不知而不愠", "人不知而不愠"),
        ("愠 生气，恼怒\n例：人不知而不愠", "人不知而不愠"),
        ("愠 生气，恼怒（人不知而不愠）", "人不知而不愠"),
        ("愠 生气，恼怒 人不知而不愠《论语》", "人不知而不愠（《论语》）"),
    ],
)
def test_an_example_stays_out_of_the_meaning(line, example):
    assert listed(line)[0].definitions == (Sense("生气，恼怒", "", (example,)),)


def test_a_heading_gives_its_language_and_type_to_the_words_below():
    found = listed("文言虚词\n而 表转折\n德语\nKind 孩子\nwarm 温暖的\n英语\nkind 善良的")
    assert [(entry.word, entry.language, entry.word_type) for entry in found] == [
        ("而", Language.CLASSICAL, WordType.FUNCTION),
        ("Kind", Language.DE, None),
        ("warm", Language.DE, None),
        ("kind", Language.EN, None),
    ]


def test_the_name_of_a_language_may_be_learnt():
    assert {entry.language for entry in listed("kind\n善良的\nGerman\n德语\nwarm\n温暖的")} == {Language.EN}


def test_a_plain_word_takes_the_language_of_its_list_unless_it_is_english():
    found = listed("der Tisch 桌子\ndie Frau 女人\ngehen 走\nerode 侵蚀")
    assert [entry.language for entry in found] == [Language.DE] * 3 + [Language.EN]


@pytest.mark.parametrize(
    "text",
    [
        *("der Tisch, -e 桌子", "der Tisch -e 桌子", "der Tisch (-e) 桌子", "Tisch m. -e 桌子"),
        *("桌子 der Tisch, -e", "der Tisch, -e\n桌子", "der Tisch, -e\t桌子", "der\tTisch\t-e\t桌子"),
    ],
)
def test_a_german_noun_keeps_its_plural(text):
    assert listed(text) == [Entry("der Tisch", (Sense("桌子（复数 -e）"),), language=Language.DE)]


@pytest.mark.parametrize(
    "text",
    [
        *("这个 动词 怎么用", "我 同你，一起去", "嗯 同感，我也是", "好 通过，下一个", "文言文 好难"),
        *("文言文\n太难了 不想学", "老师：明天交作业\n学生：好的", "注意：明天考试", "累 动 不了"),
    ],
)
def test_chinese_chat_is_no_list(text):
    assert not looks_like_word_list(text)


@pytest.mark.parametrize(
    "text",
    [
        *("git status", "git status\ngit add .", "pip install requests numpy pandas", "npm install 报错"),
        *("import os\nimport sys", "x = 1\ny = 2", "def f(x):\n    return x", "print(x) 打印"),
        *("host: localhost\nport: 8080", "fatal: not a git repository", "KeyError: name"),
        *(
            "def f(x):\n    # 计算总和\n    return sum(x)",
            "https://example.com/a/b",
            '{"a": 1}',
            "commit 一下",
        ),
        'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\nValueError: bad value',
    ],
)
def test_code_is_no_list(text):
    assert not looks_like_word_list(text)


@pytest.mark.parametrize(
    "text", ["import 进口", "cargo ship\nferry", "curl up 蜷缩", "programme(s) 节目", "decline = decrease"]
)
def test_words_that_programs_also_use_may_be_listed(text):
    assert looks_like_word_list(text)
