import pytest

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.quiz.marking import Outcome, Spelling, mark_spelling
from vocab_owl.core.words import Entry, Language, Sense


def mark(answer, word, meaning="某义", language=Language.EN, **options):
    return mark_spelling(
        answer, Entry(word, (Sense(meaning),), language=language), shared_lexicon(), **options
    )


@pytest.mark.parametrize(
    ("answer", "word"),
    [
        ("Purchase。", "purchase"),
        ("ｐｕｒｃｈａｓｅ", "purchase"),
        ("lead\xa0to", "lead to"),
        ("o’clock", "o'clock"),
    ],
)
def test_case_width_spacing_and_punctuation_do_not_count(answer, word):
    assert mark(answer, word) == Spelling(Outcome.RIGHT)


@pytest.mark.parametrize(
    ("answer", "word"),
    [
        ("fertilizer", "fertiliser"),
        ("colour", "color"),
        ("well being", "well-being"),
        ("cafe", "café"),
        ("susceptible to", "be susceptible to"),
        ("rely on", "rely on sb."),
    ],
)
def test_another_accepted_form_is_a_variant(answer, word):
    assert mark(answer, word).outcome is Outcome.VARIANT


@pytest.mark.parametrize(
    ("answer", "word"),
    [
        ("be keen on", "be keen on sth"),
        ("keen on sth", "be keen on sth"),
        ("be keen on something", "be keen on sth."),
        ("provide sb with", "provide sb with sth"),
        ("provide with", "provide sb with sth"),
        ("be able to", "be able to do sth"),
    ],
)
def test_each_placeholder_may_be_left_out(answer, word):
    assert mark(answer, word).outcome is Outcome.VARIANT
    assert mark(answer.rpartition(" ")[0].replace(" on", ""), word).outcome is Outcome.WRONG


@pytest.mark.parametrize(
    "answer",
    ["evident吧", "是evident", "evident 明显的", "evident~", "evident😊", "evident adj.（不难看出的）"],
)
def test_talk_around_a_spelling_does_not_count(answer):
    assert mark(answer, "evident").outcome is Outcome.RIGHT
    assert mark(answer.replace("evident", "evidant"), "evident").outcome is Outcome.WRONG


@pytest.mark.parametrize(
    "answer",
    ["evident或者evidant", "evident obvious", "evident/evidant", "不是evident", "evident不对", "明显"],
)
def test_two_guesses_or_a_denial_is_no_spelling(answer):
    assert mark(answer, "evident").outcome is Outcome.WRONG


def test_german_may_be_typed_without_its_letters():
    assert mark("groesse", "die Größe", language=Language.DE).outcome is Outcome.VARIANT
    assert mark("der Größe", "die Größe", language=Language.DE).outcome is Outcome.WRONG


@pytest.mark.parametrize(
    ("answer", "word", "shown"),
    [
        ("accomodation", "accommodation", "accom[m]odation"),
        ("advertize", "advertise", "adverti[s]e"),
        ("untill", "until", "unti[l]"),
        ("febuary", "February", "Feb[r]uary"),
        ("banana", "accommodation", ""),
        ("", "accommodation", ""),
    ],
)
def test_a_misspelling_shows_where_it_differs(answer, word, shown):
    spelling = mark(answer, word)
    assert spelling.outcome is Outcome.WRONG
    assert "".join(f"[{run}]" if wrong else run for run, wrong in spelling.differences) == shown


def test_another_word_for_the_meaning_earns_one_more_try():
    assert mark("buy", "purchase", "购买").outcome is Outcome.OTHER_WORD
    assert mark("lawyer", "barrister", "n. 律师").outcome is Outcome.OTHER_WORD
    assert mark("buy", "purchase", "购买", allow_retry=False).outcome is Outcome.WRONG


@pytest.mark.parametrize(
    ("answer", "word", "meaning"),
    [("purchace", "purchase", "购买"), ("sell", "purchase", "购买"), ("effect", "affect", "影响")],
)
def test_a_slip_or_an_unfitting_word_earns_no_more_tries(answer, word, meaning):
    assert mark(answer, word, meaning).outcome is Outcome.WRONG


def test_what_was_accepted_once_is_right():
    assert mark("Gaol", "jail", accepted=["gaol"]).outcome is Outcome.RIGHT


@pytest.mark.parametrize(
    ("answer", "word", "outcome"),
    [
        ("lose your temper", "lose one's temper", Outcome.VARIANT),
        ("catch her eye", "catch sb's eye", Outcome.VARIANT),
        ("pride yourself on", "pride oneself on sth", Outcome.VARIANT),
        ("be fond of doing", "be fond of doing sth", Outcome.VARIANT),
        ("be fond of do", "be fond of doing sth", Outcome.WRONG),
        ("your pleasure", "my pleasure", Outcome.WRONG),
    ],
)
def test_a_placeholder_may_be_filled_or_cut_short(answer, word, outcome):
    assert mark(answer, word, allow_retry=False).outcome is outcome
