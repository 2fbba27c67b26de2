"""Lines that parse as words and are none. Each is left out, and named."""

import pytest

from tests.support.lexicon import shared_lexicon_dir
from vocab_owl.core.capture import doubts, reading
from vocab_owl.core.capture.sources.pasted import read_text
from vocab_owl.core.lexicon.lexicon import Lexicon

WORDS = {
    "erode": "侵蚀", "arid": "干旱的", "habitat": "栖息地", "viable": "可行的",
    "refuge": "避难所", "foster": "培养", "take over": "接管", "subtle": "微妙的",
}  # fmt: skip


def listed(among="", gap=" "):
    lines = [f"{word}{gap}{meaning}" for word, meaning in WORDS.items()]
    return "\n".join([*lines[:4], *filter(None, [among]), *lines[4:]])


def meanings(draft):
    return {each.entry.word: each.entry.meaning for each in draft.candidates}


@pytest.mark.parametrize(
    ("line", "gap"),
    [
        ("Glossary", " "),
        ("Annex IV", " "),
        ("Pair work: Ask a friend about the picture.", " "),
        ("thanks all", " "),
        ("Speaking", "\t"),
        ("Speaking 口语", "\t"),
    ],
)
def test_a_stray_line_among_explained_words_is_a_failure(line, gap):
    draft = read_text(listed(line, gap))
    assert meanings(draft) == WORDS
    assert [(each.where, line[:8] in each.reason) for each in draft.failures] == [("第 5 行", True)]


@pytest.mark.parametrize(
    ("lines", "word"),
    [
        ("dormant", "dormant"),
        ("thanks to", "thanks to"),
        ("5. Arctic", "Arctic"),
        ("Arctic n.", "Arctic"),
        ("Arctic 北极", "Arctic"),
        ("Arctic\nn. 北极", "Arctic"),
        ("Arctic\nFew trees grow in the Arctic.", "Arctic"),
        ("GDP: gross domestic product", "GDP"),
    ],
)
def test_a_word_that_only_looks_different_stays(lines, word):
    assert set(meanings(read_text(listed(lines)))) == {*WORDS, word}


def test_where_words_have_capitals_or_no_meanings_none_is_a_stray():
    assert "Dormant" in meanings(read_text(listed("dormant").title()))
    assert "Dormant" in meanings(read_text("\n".join([*WORDS, "Dormant"])))


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("{}\nT\n★thrive 兴旺", "（T）"),
        ("C9 T4 P2\n{}", "C9 T4 P2"),
        ("{}\n9. 可见的 v_____ 10. 短缺 s_____", "可见的"),
        ("---\ntitle: Rocks\ntags: geology\n---\n{}", "属性"),
        ("# Rocks\n\nOwner: me\nCreated time: May 2, 2025\n\n{}", "2 行是笔记的属性"),
        ("## Unit 1\n{}\n## Unit 2\n## Homework\n抄三遍", "标题"),
    ],
)
def test_headings_and_a_notes_properties_are_named_in_a_note(text, noted):
    draft = read_text(text.format(listed()))
    assert meanings(draft).keys() - {"thrive"} == WORDS.keys() and meanings(draft)["subtle"] == "微妙的"
    assert any(noted in note for note in draft.notes)


@pytest.mark.parametrize("text", ["# Rocks\n\n{}\n", "---\n{}\n---"])
def test_words_with_colons_are_no_properties(text):
    assert meanings(read_text(text.format("erode: 侵蚀\narid: 干旱的"))).keys() == {"erode", "arid"}


def test_an_english_title_names_the_list():
    draft = read_text("Coastal Landforms\nerode 侵蚀\ncliff 悬崖")
    assert (draft.title, len(draft.candidates)) == ("Coastal Landforms", 2)


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("in+spect 检查", doubts.NO_WORD),
        ("ten-10", doubts.NO_WORD),
        ("Nobody told me about the deadline. 没人告诉我截止日期。", doubts.SENTENCE),
        ("ladder 梯子，跟staircase不太一样", doubts.MIXED_UP),
        ("ladder 上周测验里面又一次写错了", doubts.NOTE_AS_MEANING),
    ],
)
def test_a_line_that_gives_no_plain_entry_is_doubted_and_no_other(line, doubt):
    text = f"{listed()}\ncliff 悬崖\nnotice 注意\nwent 是 go 的过去式\n{line}"
    *others, last = reading.from_text(text, Lexicon(shared_lexicon_dir())).candidates
    assert (last.doubt, [each.doubt for each in others if each.doubt]) == (doubt, [])
