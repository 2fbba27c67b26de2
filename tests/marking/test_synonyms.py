from dataclasses import replace

import pytest

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.quiz.marking import Synonyms, mark_synonyms


def bank_word(word, *synonyms, others=()):
    return replace(shared_lexicon().bank.get(word), synonyms=synonyms, other_synonyms=others)


def mark(answer, word=None, accepted=()):
    word = word or bank_word("cause", "lead to", "result in", "trigger", others=("give rise to", "catalyse"))
    return mark_synonyms(answer, word, shared_lexicon(), accepted)


@pytest.mark.parametrize(
    "answer",
    [
        "lead to result in",
        "Lead to，result in。",
        "lead to、result in",
        "lead to/result in",
        "1. lead to\n2. result in",
        "to lead to and result in",
    ],
)
def test_phrases_are_credited_however_they_are_parted(answer):
    assert mark(answer) == Synonyms(("lead to", "result in"), (), ("trigger",), passed=True)


def test_unshown_synonyms_and_american_spellings_count():
    assert mark("gave rise to catalyze banana") == Synonyms(
        ("gave rise to", "catalyze"), ("banana",), ("lead to", "result in", "trigger"), passed=True
    )


@pytest.mark.parametrize(
    "answer", ["trigger triggers triggered", "trigger cause caused", "trigger, not lead to"]
)
def test_repeats_the_headword_and_denials_earn_nothing(answer):
    result = mark(answer)
    assert (result.credited, result.passed) == (("trigger",), False)


@pytest.mark.parametrize(
    ("answer", "passed"),
    [
        ("rise grow apple", True),
        ("rise grow apple banana", True),
        ("rise grow fall drop apple banana", False),
        ("rise grow decrease fall drop apple banana go come eat", False),
    ],
)
def test_a_few_poor_synonyms_pass_but_guessing_does_not(answer, passed):
    assert mark(answer, shared_lexicon().bank.get("increase")).passed is passed


def test_one_is_enough_where_the_card_shows_fewer_than_three():
    assert mark("buy", bank_word("purchase", "buy", "acquire")).passed
    assert not mark("", bank_word("purchase", "buy", "acquire")).passed


def test_a_synonym_outside_the_lists_is_credited_on_evidence():
    assert mark("buying bought sell", bank_word("purchase", "acquire")).credited == ("bought",)
    assert mark("conjecture", bank_word("presume", "assume")).credited == ("conjecture",)


def test_the_same_idea_in_another_part_of_speech_is_no_synonym():
    assert mark("assessment evaluation", bank_word("assess", "judge")).credited == ()


def test_what_was_accepted_once_counts():
    assert mark("trigger, beget", accepted=["beget"]).passed
    assert mark("Beget", accepted=["beget"]).passed


def test_every_card_passes_with_its_own_synonyms():
    for word in shared_lexicon().bank.words:
        assert mark(" ".join(word.synonyms), word).missed == (), word.word


def test_a_verb_without_its_preposition_counts_once_if_it_has_the_meaning_by_itself():
    depend = shared_lexicon().bank.get("depend")
    assert mark("rely, rely on", depend).credited == ("rely",)
    assert mark("rely", depend).credited == ("rely",)
    assert mark("bank", depend).credited == ()


@pytest.mark.parametrize(
    ("word", "answer"), [("bright", "clever, intelligent, smart"), ("save", "rescue"), ("novel", "fiction")]
)
def test_synonyms_of_another_sense_earn_nothing(word, answer):
    assert mark(answer, shared_lexicon().bank.get(word)).credited == ()


def test_a_misspelt_synonym_is_credited_and_named():
    marked = mark("acount for, trigger", bank_word("cause", "account for", "trigger", "lead to"))
    assert marked.passed and marked.credited == ("account for", "trigger")
    assert marked.misspelt == (("acount for", "account for"),)


@pytest.mark.parametrize("answer", ["except", "aggree"])
def test_another_word_or_the_misspelt_headword_is_no_slip_for_a_synonym(answer):
    assert mark(answer, bank_word("agree", "accept", "expect")).credited == ()


def test_a_phrase_is_not_reported_as_another_with_the_same_verb():
    marked = mark("dig out", bank_word("excavate", "dig up", "unearth"))
    assert "dig up" in marked.missed and "dig up" not in marked.credited
