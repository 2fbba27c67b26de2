from dataclasses import replace

import pytest

from vocab_owl.core.capture.merging import merge
from vocab_owl.core.classical import loan_original, problem
from vocab_owl.core.words import Entry, Language, Sense, WordType

CONTENT = Entry("陈", (Sense("陈列", "动词"),), "chén", "动词", Language.CLASSICAL, WordType.CONTENT)
LOAN = Entry("陈", (Sense("布阵", "动词"),), "zhèn", "动词", Language.CLASSICAL, WordType.LOAN, "阵")


def erode(*senses, **fields):
    return Entry("erode", tuple(Sense(s) if isinstance(s, str) else s for s in senses), **fields)


@pytest.mark.parametrize("text", ["侵蚀", "腐蚀, 侵蚀", "侵蚀。"])
def test_a_sense_whose_wordings_are_all_held_is_known(text):
    held = erode("侵蚀；腐蚀")
    result = merge(held, erode(text))
    assert (result.entry, result.added, result.known) == (held, (), (Sense(text),))


def test_a_new_sense_is_added_and_old_content_is_kept():
    result = merge(erode("侵蚀", phonetic="ɪˈrəʊd"), erode("削弱"))
    assert (result.entry, result.added) == (erode("侵蚀", "削弱", phonetic="ɪˈrəʊd"), (Sense("削弱"),))


def test_a_new_example_joins_its_own_sense_once():
    held = erode("侵蚀", Sense("削弱", "v.", ("One.",)))
    result = merge(held, erode(Sense("削弱", "", ("one.", "Two."))))
    assert result.entry == erode("侵蚀", Sense("削弱", "v.", ("One.", "Two.")))


def test_a_wider_sense_gives_the_same_record_in_either_order():
    narrow, wide = erode(Sense("侵蚀", "", ("One.",))), erode("侵蚀；腐蚀")
    assert merge(narrow, wide).entry == merge(wide, narrow).entry == erode(Sense("侵蚀；腐蚀", "", ("One.",)))


@pytest.mark.parametrize(("held", "new", "retyped"), [(CONTENT, LOAN, False), (LOAN, CONTENT, True)])
def test_a_loan_and_a_content_word_make_one_content_word_in_either_order(held, new, retyped):
    result = merge(held, new)
    entry = result.entry
    assert {sense.text for sense in entry.definitions} == {"陈列", "同阵，布阵（音 zhèn）"}
    assert (entry.word_type, entry.original_char, entry.phonetic) == (WordType.CONTENT, "阵", "chén")
    assert result.retyped is retyped
    assert merge(entry, LOAN).entry == merge(entry, CONTENT).entry == entry


def test_a_loan_sense_written_with_its_prefix_is_known_to_the_loan_record():
    result = merge(LOAN, replace(CONTENT, definitions=(Sense("同阵，布阵"),)))
    assert (result.entry, result.added, result.retyped) == (LOAN, (), False)


@pytest.mark.parametrize(
    ("text", "original"),
    [
        ("同阵，布阵", "阵"),
        ("通“悦”，愉快", "悦"),
        ("同样的", None),
        ("通过，经过", None),
        ("同意，赞成", None),
    ],
)
def test_only_a_loan_sense_names_an_original(text, original):
    assert loan_original(Sense(text)) == original


def test_a_loan_needs_its_original_and_a_function_word_a_fitting_part_of_speech():
    function = replace(CONTENT, word_type=WordType.FUNCTION)
    assert problem(LOAN) is None and problem(function) is None
    assert "本字" in problem(replace(LOAN, original_char=""))
    assert "名词" in problem(replace(function, definitions=(Sense("的", "名词"),)))
