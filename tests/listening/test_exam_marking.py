import re
from random import Random

import pytest

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.lexicon.bank import GAP
from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.listening import numerals
from vocab_owl.core.listening.answers import load_answers
from vocab_owl.core.listening.marking import mark_heard
from vocab_owl.core.listening.numbers import make_items
from vocab_owl.core.listening.slips import Slip
from vocab_owl.core.quiz.grading import Verdict
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.speech.voice import MAX_SENTENCE_LENGTH, can_say
from vocab_owl.core.words import Entry, Sense


def mark(solution, answer, kind=Kind.LISTEN, spoken="A sentence."):
    question = Question(kind, Entry(solution, (Sense("释义"),)), solution=solution, spoken=spoken)
    return mark_heard(question, answer, shared_lexicon(), (), retried=False)


def test_every_listening_answer_is_heard_once_in_its_sentence_hidden_in_its_note_and_has_a_meaning():
    answers = load_answers().values()
    assert len(answers) > 1150
    assert 0.12 < sum(each.form != each.word for each in answers) / len(answers) < 0.2
    for each in answers:
        assert len(re.findall(rf"\b{each.form}\b", each.sentence, re.IGNORECASE)) == 1, each
        assert find_word(each.word, each.form) or each.word == "mouse", each
        assert each.note.count(GAP) == 1 and not re.search(rf"\b{each.word}s?\b", each.note, re.I), each
        assert can_say(each.sentence, MAX_SENTENCE_LENGTH) and each.entry(shared_lexicon()).meaning, each


@pytest.mark.parametrize(
    ("solution", "answer"),
    [("theatre", "Theater"), ("neighbours", "NEIGHBORS."), ("Monday", "monday"), ("cafe", "ｃａｆｅ")],
)
def test_case_and_national_spelling_do_not_count(solution, answer):
    assert mark(solution, answer).correct


@pytest.mark.parametrize(
    ("solution", "answer", "slip"),
    [
        ("towels", "towel", Slip.MISSING_S),
        ("neighbours", "neighbor", Slip.MISSING_S),
        ("cities", "city", Slip.MISSING_S),
        ("equipment", "equipments", Slip.EXTRA_S),
        ("swimming pool", "swimmingpool", Slip.SPACING),
        ("children", "child", Slip.WRONG_FORM),
        ("accommodation", "acommodation", Slip.DOUBLED_LETTER),
        ("weight", "wait", Slip.HOMOPHONE),
        ("roots", "routes", Slip.HOMOPHONE),
        ("receipt", "reciept", Slip.SWAPPED_LETTERS),
        ("balcony", "balcany", Slip.VOWEL),
        ("government", "goverment", Slip.SPELLING),
        ("glass", "grass", Slip.MISHEARD),
    ],
)
def test_a_miss_is_named_by_its_kind(solution, answer, slip):
    grade = mark(solution, answer)
    assert (grade.verdict, grade.slip) == (Verdict.WRONG, slip)


def test_a_word_too_many_earns_another_try():
    assert mark("park", "the park").verdict is Verdict.NEAR


def test_a_homophone_of_a_word_that_was_spoken_alone_earns_another_try():
    assert mark("weight", "wait", Kind.DICTATION, spoken="").verdict is Verdict.NEAR


@pytest.mark.parametrize("kind", [Kind.LISTEN, Kind.NUMBER])
@pytest.mark.parametrize("remark", ["等一下", "???", "hold on"])
def test_a_remark_is_no_answer(kind, remark):
    assert mark("balcony", remark, kind).verdict is Verdict.OFF_TOPIC


@pytest.mark.parametrize(
    ("solution", "right", "wrong"),
    [
        ("£4.50", "4.50|4.5|£ 4.50|4.50 pounds|four pounds fifty|４。５０", "450|4.05|4|$4.50"),
        ("£40", "40|40.00|forty|£40|40 pounds", "14|4.0|400"),
        ("1350", "1,350|1350|one thousand three hundred and fifty", "1.350|1315"),
        ("3 March", "3rd March|March 3|march 3rd|the third of March|3 Mar.|03/03", "3th March|3|March|3 May"),
        ("21 June", "21st of June|June 21|21/6|6.21", "21th June|12 June|216"),
        ("7.45 pm", "7.45|7:45 p.m.|19:45|7：45PM|quarter to eight|a quarter to 8", "7.45 am|8.45|7.15|7"),
        ("9.00 am", "9|9am|09:00|nine o'clock|9 o’clock", "9 pm|21:00"),
        ("07700 900123", "07700900123|07700-900-123|077 0090 0123", "7700900123|0770900123"),
        ("GL4 7QR", "gl47qr|GL4 7QR|G L 4 7 Q R", "JL4 7QR|GL4 7Q"),
        ("Millford", "millford|M-I-L-L-F-O-R-D", "Milford"),
    ],
)
def test_a_number_may_be_written_in_any_way_that_the_exam_accepts(solution, right, wrong):
    accepted = [each for each in f"{right}|{wrong}".split("|") if mark(solution, each, Kind.NUMBER).correct]
    assert accepted == right.split("|")


@pytest.mark.parametrize(
    ("solution", "spoken", "answer", "slip"),
    [
        ("15", "We have room for fifteen people.", "50", Slip.TEEN_OR_TY),
        ("9 May", "On the third of May. Sorry, I mean the ninth of May.", "3 May", Slip.BEFORE_CORRECTION),
        ("9 May", "On the third of May. Sorry, I mean the ninth of May.", "5 May", Slip.MISHEARD),
        ("9 February", "On the ninth of February.", "9 Febuary", Slip.SPELLING),
        ("Millford", "M, I, double L, F, O, R, D.", "Milford", Slip.DOUBLED_LETTER),
        ("9 May", "On the ninth of May.", "9" * 400, Slip.MISHEARD),
    ],
)
def test_a_missed_number_is_named_by_its_kind(solution, spoken, answer, slip):
    assert mark(solution, answer, Kind.NUMBER, spoken).slip == slip


def test_a_unit_may_be_copied_from_the_note_and_a_date_in_chinese_earns_another_try():
    question = Question(Kind.NUMBER, Entry("16"), cue=f"Length: {GAP} minutes", solution="16")
    assert mark_heard(question, "16 Minutes", shared_lexicon(), (), retried=False).correct
    assert mark("3 March", "3月3日", Kind.NUMBER).verdict is Verdict.NEAR


def test_numbers_are_said_as_in_britain():
    assert numerals.cardinal(2105) == "two thousand one hundred and five"
    assert [numerals.ordinal(day) for day in (12, 20, 23)] == ["twelfth", "twentieth", "twenty-third"]
    assert numerals.clock_times(12, 45) == ["twelve forty-five", "quarter to one"]
    assert numerals.one_by_one("07771") == ["oh", "double seven", "seven", "one"]


def test_made_up_items_are_speakable_and_varied_and_some_are_corrected():
    items = make_items(300, Random(1))
    for item in items:
        assert can_say(item.sentence, MAX_SENTENCE_LENGTH) and not re.search(r"\d", item.sentence)
        assert item.note.count(GAP) == 1 and mark(item.solution, item.solution, Kind.NUMBER).correct
    assert len({item.hint for item in items[:10]}) == 8
    assert 20 < sum(bool(re.search("(?i)sorry|wait", item.sentence)) for item in items) < 80
