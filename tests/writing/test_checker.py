import pytest

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.errors import OwlError
from vocab_owl.core.writing import checker


def found(text):
    return [(fault.text, fault.suggestion) for fault in checker.faults_in(text, shared_lexicon())]


@pytest.mark.parametrize(
    ("text", "written", "suggestion"),
    [
        ("The goverment should act.", "goverment", "government"),
        ("Futhermore, it is cheap.", "Futhermore", "Furthermore"),
        ("It is infact cheap.", "infact", "in fact"),
        ("She teached us.", "teached", "taught"),
        ("It is unpossible.", "unpossible", "impossible"),
        ("I wold like to go.", "wold", "would"),
        ("Poor countrys suffer.", "countrys", "countries"),
        ("The childs play.", "childs", "children"),
        ("We need informations.", "informations", "information"),
        ("We need many informations.", "many informations", "much information"),
        ("They have made some new research on it.", "made some new research", "done some new research"),
        ("They made a lot of research.", "made a lot of research", "did a lot of research"),
        ("Learning knowledges is fun.", "Learning knowledges", "Acquiring knowledge"),
        ("The price is expensive.", "price is expensive", "price is high"),
        ("It depends\nof you.", "depends\nof", "depends on"),
        ("We discussed about it.", "discussed about", "discussed"),
        ("I’m agree with you.", "I’m agree", "I agree"),
        ("Laws prevent people to drive fast.", "prevent people to drive", "prevent people from driving"),
        ("I listen music.", "listen", "listen to"),
        ("Young people constitute of the majority", "constitute of", "constitute"),
    ],
)
def test_a_fault_is_named_with_what_should_replace_it(text, written, suggestion):
    assert found(text) == [(written, suggestion)]


@pytest.mark.parametrize(
    "text",
    [
        "Computers make research easier.",
        "As technology progresses, she researches less.",
        "Keep in contact with them, as it has an influence on us.",
        "They were held against their will, in urgent need of help.",
        "My neighbor realized that the colourful programme was cancelled.",
        "Zhang Xiaoming ate jiaozi in Chengdu and paid by WeChat at https://exampel.com/pagee.",
        "Overreliance on a prized carmaker harms wellbeing.",
        "In my opinion, 我觉得 the café is good.",
    ],
)
def test_correct_english_raises_no_alarm(text):
    assert found(text) == []


def test_the_banks_own_sentences_raise_almost_no_alarm():
    sentences = [word.example for word in shared_lexicon().bank.words[::5]]
    assert len([sentence for sentence in sentences if found(sentence)]) <= len(sentences) / 200


def test_substitutes_fit_the_next_word_and_studied_ones_come_first():
    text = "A big problem needs a big effort, and a big problem grows."
    (overused,) = checker.check(text, shared_lexicon(), {"substantial"}).overused
    assert (overused.word, overused.count) == ("big", 3)
    assert overused.alternatives[:2] == ("substantial", "serious")


def test_a_studied_word_counts_in_any_form_unless_it_is_misused():
    studied = {"mitigate", "give rise to", "analyse", "depend", "erode"}
    text = "Trees mitigated the heat, which gave rise to hope. We analyzed it. It depends of you."
    assert checker.check(text, shared_lexicon(), studied).used == ["mitigate", "give rise to", "analyse"]


@pytest.mark.parametrize(
    ("text", "reason"), [("word " * 2001, "太长"), ("你好", "没读到"), ("qzx " * 9, "没读到")]
)
def test_what_cannot_be_checked_is_refused(text, reason):
    with pytest.raises(OwlError, match=reason):
        checker.check(text, shared_lexicon(), ())
