import itertools

import pytest

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.capture.reading import from_text
from vocab_owl.core.lexicon.frequency import ranks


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


def test_a_list_of_unknown_words_is_doubted_and_only_those_without_a_meaning_are_looked_up():
    filler = "\n".join(f"{''.join(letters)} 词" for letters in itertools.permutations("vwxyz"))
    draft = from_text(f"arid 干旱的\nenviroment 环境\n{filler}\ngoverment", shared_lexicon())
    arid, environment, *_, government = draft.candidates
    assert (environment.suggestion, government.suggestion) == ("", "government")
    assert environment.doubt and not arid.doubt


def test_a_slip_is_found_far_down_a_long_list():
    filler = "\n".join(f"{word} 词" for word in itertools.islice(ranks(), 2000, 2300))
    assert suggestions(f"{filler}\nenviroment 环境")["enviroment"] == "environment"
