import pytest

from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.lexicon.variants import other_spellings

PAIRS = (
    "fertiliser:fertilizer organisations:organizations analyse:analyze emphasise:emphasize "
    "criticise:criticize unfavourable:unfavorable neighbourhood:neighborhood kilometres:kilometers "
    "centred:centered travelling:traveling defence:defense enrolment:enrollment "
    "sceptical:skeptical mould:mold"
)


@pytest.mark.parametrize("pair", PAIRS.split())
def test_national_spellings_lead_to_each_other(pair):
    british, american = pair.split(":")
    assert other_spellings(british) == (american,)
    assert other_spellings(american) == (british,)


@pytest.mark.parametrize(
    "word",
    ["advertise", "exercise", "surprise", "size", "revise", "four", "filled", "humorous", "molten", "check"],
)
def test_a_word_with_one_spelling_has_no_other(word):
    assert other_spellings(word) == ()


@pytest.mark.parametrize(
    ("word", "sentence", "form"),
    [
        ("study", "Studies show it.", "Studies"),
        ("occur", "It occurred twice.", "occurred"),
        ("analyse", "She is analyzing it.", "analyzing"),
        ("undertake", "They undertook a survey.", "undertook"),
        ("criterion", "Two criteria apply.", "criteria"),
        ("lead to", "Stress led to illness.", "led to"),
        ("take sth into account", "He took the cost into account.", "took the cost into account"),
        ("art", "The party showed arts and art.", "art"),
        ("说", "不亦说乎", "说"),
        ("C++", "I write C++ daily.", "C++"),
    ],
)
def test_a_word_is_found_in_its_inflections(word, sentence, form):
    assert find_word(word, sentence)[0] == form


@pytest.mark.parametrize(
    ("word", "sentence"), [("art", "The party started."), ("hop", "We hoped."), ("", "a b")]
)
def test_another_word_is_not_taken_for_it(word, sentence):
    assert find_word(word, sentence) is None


@pytest.mark.parametrize("filler", ["it a ", "it-a-", "- "])
def test_a_phrase_of_many_placeholders_is_given_up_on(filler):
    assert find_word(f"give {'sb ' * 30}up", f"I give {filler * 45}go.") is None
