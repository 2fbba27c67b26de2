from random import Random

import pytest

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.quiz.grading import grade
from vocab_owl.core.quiz.questions import Kind, make
from vocab_owl.core.words import Entry, Sense


def gap(word, example):
    return make(Kind.GAP, Entry(word, (Sense("某义", "", (example,)),)), None, shared_lexicon(), Random(1))


@pytest.mark.parametrize(
    ("word", "example", "cue", "solution"),
    [
        ("take sth into account", "Take the cost into account.", "___ the cost ___.", "Take into account"),
        ("be keen on sth", "She is keen on music.", "She ___ music.", "is keen on"),
        ("provide sb with sth", "We provided them with food.", "We ___ them ___ food.", "provided with"),
        ("lead to", "Stress led to illness.", "Stress ___ illness.", "led to"),
    ],
)
def test_only_the_phrases_own_words_are_blanked(word, example, cue, solution):
    question = gap(word, example)
    assert (question.cue, question.solution) == (cue, solution)


def test_a_split_phrase_is_right_with_or_without_what_stands_inside_it():
    question = gap("take sth into account", "He took the cost into account.")
    right = ["took into account", "took … into account", "took the cost into account"]
    for answer in [*right, "take into account", "took", "took the cost", "took into acount"]:
        assert grade(question, answer, shared_lexicon(), (), retried=True).correct is (answer in right)


def test_an_example_that_is_only_the_phrase_makes_no_gap():
    assert gap("lead to", "Lead to.").kind is Kind.MEANING
