"""The placement test: each question is pitched at the estimate so far. No word is recorded."""

from collections.abc import Sequence
from functools import cache
from heapq import nsmallest
from math import log, prod

from vocab_owl.core.lexicon.bank import Bank, BankWord
from vocab_owl.core.lexicon.difficulty import chance_known, rank
from vocab_owl.core.quiz import questions
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.levels.estimate import SLIP, Estimate
from vocab_owl.core.trainer.study import Study

LENGTH = 36
_ANYONE = Estimate(4000, 0.7)
_WRONG_OPTIONS = 3
_WORDS_TO_DRAW_FROM = 150

Answers = Sequence[tuple[Question, str]]  # with the option picked, or "" for 不会


def next_question(study: Study, answers: Answers) -> Question:
    size, asked = _estimate(study, answers).size, {question.entry.key for question, _ in answers}
    words = (word for word in _fair_words(study.lexicon.bank) if word.key not in asked)
    nearest = nsmallest(_WORDS_TO_DRAW_FROM, words, key=lambda word: abs(log(rank(word) / size)))
    # A word learnt here says little about those around it.
    held = {word.key for word in records.by_keys(study, [word.key for word in nearest]) if word.started_on}
    word = study.rng.choice([word for word in nearest if word.key not in held] or nearest)
    return questions.make(Kind.PICK_MEANING, word.entry, None, study.lexicon, study.rng)


def finish(study: Study, answers: Answers) -> Estimate:
    result = _estimate(study, answers)
    study.learner.vocab_size, study.learner.vocab_spread = round(result.size), round(result.spread, 3)
    study.learner.placed_on = study.today
    return result


@cache
def _fair_words(bank: Bank) -> list[BankWord]:
    """Those whose rank tells how hard they are: no phrase, plain derivative or school word."""
    return [
        word for word in bank.words if word.key.isalpha() and not word.base and rank(word) == word.usage.rank
    ]


def _estimate(study: Study, answers: Answers) -> Estimate:
    missed = [pick for question, pick in answers if pick != question.solution]
    # Every three wrong picks betray about one lucky one. Before any miss, half are taken to be guesses.
    lucky_per_miss = (sum(map(bool, missed)) + 0.5) / (len(missed) + 1) / _WRONG_OPTIONS
    luck = lucky_per_miss / (1 + lucky_per_miss)
    results = [
        (rank(word), pick == question.solution)
        for question, pick in answers
        if (word := study.lexicon.bank.get(question.entry.key))
    ]

    def likelihood(size: float) -> float:
        chances = ((luck + (1 - SLIP - luck) * chance_known(at, size), right) for at, right in results)
        return prod(chance if right else 1 - chance for chance, right in chances)

    return _ANYONE.given(likelihood)
