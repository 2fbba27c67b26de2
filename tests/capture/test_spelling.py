import itertools

import pytest

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.capture.reading import from_text


def suggestions(text):
    return {each.entry.word: each.suggestion for each in from_text(text, shared_lexicon()).candidates}


def test_a_misspelt_word_is_kept_and_gets_a_suggestion():
    assert suggestions("enviroment 环境\narid 干旱的\nlocal goverment 地方政府\nWendesday 星期三") == {
        "enviroment": "environment",
        "arid": "",
        "local goverment": "local government",
        "Wendesday": "Wednesday",
    }


@pytest.mark.parametrize("line", ["zxqvbnm 某物", "laufen 跑", "colour 颜色"])
def test_no_word_is_suggested_unless_a_near_one_fits_the_meaning(line):
    assert list(suggestions(line).values()) == [""]


def test_a_long_list_checks_only_words_without_a_meaning():
    filler = "\n".join(f"{''.join(letters)} 词" for letters in itertools.permutations("vwxyz"))
    found = suggestions(f"enviroment 环境\n{filler}\ngoverment")
    assert (found["enviroment"], found["goverment"]) == ("", "government")
