"""Marks an answer by the kind of its question."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import assert_never

from vocab_owl.core.lexicon.bank import GAP
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.marking import (
    Outcome,
    Spelling,
    Synonyms,
    mark_meaning,
    mark_spelling,
    mark_synonyms,
)
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.text import bare

_PARTS = "名动形副代介连助叹数量"
_PART_OF_SPEECH = re.compile(rf"(?:形容|语气助|结构助|语气|[{_PARTS}])词|^[{_PARTS}](?=[\s，,：:])")


@dataclass(frozen=True, slots=True)
class Grade:
    correct: bool
    spelling: Spelling | None = None
    synonyms: Synonyms | None = None

    @property
    def deserves_retry(self) -> bool:
        return self.spelling is not None and self.spelling.outcome is Outcome.OTHER_WORD


def grade(
    question: Question, answer: str, lexicon: Lexicon, accepted: Collection[str], *, retried: bool
) -> Grade:
    entry, accepted = question.entry, tuple(accepted)
    exact = bare(answer) in {bare(right) for right in (question.solution, *accepted)} - {""}
    if question.kind is Kind.COLLOCATION:
        return Grade(exact or bare(answer) == bare(question.name))
    if answer in question.options:
        return Grade(answer == question.solution)
    match question.kind:
        case Kind.MEANING | Kind.PICK_MEANING:
            return Grade(mark_meaning(answer, entry, lexicon, accepted))
        case Kind.SYNONYMS:
            listed = lexicon.bank.get(entry.key)
            synonyms = mark_synonyms(answer, listed, lexicon, accepted) if listed else None
            return Grade(synonyms is not None and synonyms.passed, synonyms=synonyms)
        case Kind.SENSE:
            return Grade(exact or _is_sense(answer, question, lexicon))
        case Kind.ORIGINAL:
            return Grade(exact or _names_original(answer, question.solution))
        case Kind.SPELLING | Kind.GAP | Kind.DICTATION | Kind.PICK_WORD:
            return _grade_spelling(question, answer, lexicon, accepted, retried)
        case _:
            assert_never(question.kind)


def _grade_spelling(
    question: Question, answer: str, lexicon: Lexicon, accepted: tuple[str, ...], retried: bool
) -> Grade:
    entry = question.entry
    may_retry = not retried and question.kind is not Kind.DICTATION
    for shown in question.cue.split(GAP)[1:-1]:  # what stands between two gaps may be typed with them
        answer = answer.replace(shown, " ")
    # A gap takes the form in the sentence as well as the headword.
    spellings = [
        mark_spelling(answer, replace(entry, word=form), lexicon, accepted, allow_retry=may_retry)
        for form in dict.fromkeys((entry.word, question.solution))
    ]
    right = [spelling for spelling in spellings if spelling.outcome in (Outcome.RIGHT, Outcome.VARIANT)]
    return Grade(bool(right), spelling=(right or spellings)[0])


def _is_sense(answer: str, question: Question, lexicon: Lexicon) -> bool:
    """The meaning must be right, and so must the part of speech if one is given."""
    entry, named = question.entry, _PART_OF_SPEECH.search(answer)
    if named is None or named[0] in entry.meaning:
        return mark_meaning(answer, entry, lexicon)
    part = "形" if named[0].startswith("形") else named[0].removesuffix("词")[-1]
    senses = tuple(
        each for each in entry.definitions if part in (each.part_of_speech or entry.part_of_speech or part)
    )
    meaning = answer.replace(named[0], "", 1).strip(" ，,：:；;、")
    return bool(senses) and mark_meaning(meaning, replace(entry, definitions=senses), lexicon)


def _names_original(answer: str, original: str) -> bool:
    first = bare(re.split(r"[，,；;]", answer)[0])
    return re.fullmatch(rf"(?:本字[是为]?|[同通])?{re.escape(bare(original))}", first) is not None
