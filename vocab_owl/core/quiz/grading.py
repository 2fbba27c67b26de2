"""Marks an answer by the kind of its question."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import assert_never

from vocab_owl.core.classical import loan_meaning
from vocab_owl.core.lexicon.bank import GAP
from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.marking import (
    Outcome,
    Spelling,
    Synonyms,
    mark_meaning,
    mark_spelling,
    mark_synonyms,
)
from vocab_owl.core.quiz.marking.answer_key import answer_key
from vocab_owl.core.quiz.marking.meaning import given_wordings
from vocab_owl.core.quiz.marking.mistakes import Mistake, wrong_meaning, wrong_synonyms
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.quiz.remarks import is_remark
from vocab_owl.core.text import bare, fold, has_chinese, simplified
from vocab_owl.core.words import Entry, Sense

_PARTS = "名动形副代介连助叹数量"
_PART_OF_SPEECH = re.compile(rf"(?:形容|语气助|结构助|语气|[{_PARTS}])词|^[{_PARTS}](?=[\s，,：:])")
_LATIN_WORD = re.compile("[a-zß-ÿ]+")
_RIGHT = (Outcome.RIGHT, Outcome.VARIANT)


@dataclass(frozen=True, slots=True)
class Grade:
    """An answer that is not correct is a miss, unless one of the three flags says otherwise."""

    correct: bool
    spelling: Spelling | None = None
    synonyms: Synonyms | None = None
    mistake: Mistake | None = None
    half_right: bool = False  # one synonym of two, or a 本字 without its meaning
    doubtful: bool = False  # only the learner can say
    off_topic: bool = False  # it cannot be an answer to this kind of question

    @property
    def deserves_retry(self) -> bool:
        near = self.spelling and self.spelling.outcome in (Outcome.OTHER_WORD, Outcome.OTHER_FORM)
        return self.half_right or bool(near)


def grade(
    question: Question, answer: str, lexicon: Lexicon, accepted: Collection[str], *, retried: bool
) -> Grade:
    entry, accepted = question.entry, tuple(accepted)
    if answer in question.options:
        return Grade(answer == question.solution)
    match question.kind:
        case Kind.COLLOCATION:
            right = bare(answer) in {bare(each) for each in (question.solution, question.name, *accepted)}
            tried = right or _could_be_spelling(answer, question.name)
            return Grade(right, off_topic=not tried)
        case Kind.MEANING | Kind.PICK_MEANING:
            return _grade_meaning(answer, entry, lexicon, accepted)
        case Kind.SYNONYMS:
            return _grade_synonyms(answer, entry, lexicon, accepted, retried)
        case Kind.SENSE | Kind.ORIGINAL if bare(answer) in set(map(bare, accepted)) - {""}:
            return Grade(correct=True)
        case Kind.SENSE:
            return _grade_sense(answer, question, lexicon)
        case Kind.ORIGINAL:
            return _grade_loan(answer, question, lexicon, retried)
        case Kind.SPELLING | Kind.GAP | Kind.DICTATION | Kind.PICK_WORD:
            return _grade_spelling(question, answer, lexicon, accepted, retried)
        case _:
            assert_never(question.kind)


def _grade_meaning(answer: str, entry: Entry, lexicon: Lexicon, accepted: tuple[str, ...] = ()) -> Grade:
    if mark_meaning(answer, entry, lexicon, accepted):
        return Grade(correct=True)
    if not given_wordings(answer, entry, answer_key(entry, lexicon), lexicon):
        return Grade(correct=False, off_topic=True)  # the word itself, or 我觉得是 and no more
    mistake = wrong_meaning(answer, entry, lexicon)
    return Grade(correct=False, mistake=mistake, doubtful=mistake is None)


def _grade_synonyms(
    answer: str, entry: Entry, lexicon: Lexicon, accepted: tuple[str, ...], retried: bool
) -> Grade:
    listed = lexicon.bank.get(entry.key)
    if listed is None:  # it has left the bank since the round began
        return Grade(correct=False, doubtful=True)
    marked = mark_synonyms(answer, listed, lexicon, accepted)
    if marked.passed or (marked.is_guessing and marked.credited):
        return Grade(marked.passed, synonyms=marked)
    if marked.credited:
        return Grade(
            False, synonyms=marked, half_right=not retried, doubtful=retried and bool(marked.unknown)
        )
    doubtful = not wrong_synonyms(answer, entry, lexicon)
    return Grade(
        False, synonyms=marked, doubtful=doubtful, off_topic=has_chinese(answer) or not marked.unknown
    )


def _grade_spelling(
    question: Question, answer: str, lexicon: Lexicon, accepted: tuple[str, ...], retried: bool
) -> Grade:
    entry, is_gap = question.entry, question.kind is Kind.GAP
    for shown in question.cue.split(GAP)[1:-1]:  # what stands between two gaps may be typed with them
        answer = answer.replace(shown, " ")
    wanted = replace(entry, word=question.solution) if is_gap else entry
    spelling = mark_spelling(answer, wanted, lexicon, accepted, allow_retry=False)
    if spelling.outcome not in _RIGHT and not retried and question.kind is not Kind.DICTATION:
        as_headword = mark_spelling(lexicon.lemma(answer) if is_gap else answer, entry, lexicon)
        inflected = find_word(entry.word, answer) and lexicon.is_word(answer)
        if is_gap and (as_headword.outcome in _RIGHT or inflected or bare(answer) == bare(entry.word)):
            spelling = Spelling(Outcome.OTHER_FORM)
        elif as_headword.outcome is Outcome.OTHER_WORD:
            spelling = as_headword
    tried = spelling != Spelling(Outcome.WRONG) or _could_be_spelling(answer, wanted.word)
    return Grade(spelling.outcome in _RIGHT, spelling=spelling, off_topic=not tried)


def _could_be_spelling(answer: str, word: str) -> bool:
    """In the word's own script, and in hardly more words than it has."""
    if has_chinese(word):
        return has_chinese(answer) and len(bare(answer)) <= len(bare(word)) + 1
    typed, wanted = (len(_LATIN_WORD.findall(fold(text))) for text in (answer, word))
    return not has_chinese(answer) and not is_remark(answer) and 0 < typed <= wanted + (wanted > 1)


def _grade_sense(answer: str, question: Question, lexicon: Lexicon) -> Grade:
    """The meaning must be right, and so must the part of speech if one is given."""
    entry, named = question.entry, _PART_OF_SPEECH.search(answer)
    if bare(answer) == bare(question.solution):
        return Grade(correct=True)
    if named is None or named[0] in entry.meaning:
        return _grade_meaning(answer, entry, lexicon)
    part = "形" if named[0].startswith("形") else named[0].removesuffix("词")[-1]
    senses = tuple(
        each for each in entry.definitions if part in (each.part_of_speech or entry.part_of_speech or part)
    )
    meaning = answer.replace(named[0], "", 1).strip(" ，,：:；;、")
    return _grade_meaning(meaning, replace(entry, definitions=senses), lexicon) if senses else Grade(False)


def _grade_loan(answer: str, question: Question, lexicon: Lexicon, retried: bool) -> Grade:
    """The 本字, and then its meaning: 通“悦”，愉快."""
    original, taught = simplified(question.solution), loan_meaning(question.entry.definitions[0])
    named = re.match(rf"\W*(?:本字[是为]?|[同通])?\W*{re.escape(original)}\W*", simplified(answer))
    if named is None:
        # The meaning alone, or the meaning first, is for the learner to weigh. Another character is a miss.
        return Grade(correct=False, doubtful=len(bare(answer).lstrip("同通")) > 1)
    meaning = simplified(answer)[named.end() :]
    if not taught:
        return Grade(correct=True)
    if not meaning:
        return Grade(correct=False, half_right=not retried, doubtful=retried)
    return _grade_meaning(meaning, replace(question.entry, definitions=(Sense(taught),)), lexicon)
