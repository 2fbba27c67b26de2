"""Marks an answer by the kind of its question."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum, auto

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
from vocab_owl.core.quiz.relatives import synonym_group
from vocab_owl.core.quiz.remarks import is_remark
from vocab_owl.core.text import bare, fold, has_chinese, simplified
from vocab_owl.core.words import Entry, Sense

_WORD_CLASSES = "名动形副代介连助叹数量"
_PART_OF_SPEECH = re.compile(
    rf"(?:形容|语气助|结构助|语气|[{_WORD_CLASSES}])词|^[{_WORD_CLASSES}](?=[\s，,：:])"
)
_LATIN_WORD = re.compile("[a-zß-ÿ]+")
_SPELT_RIGHT = (Outcome.RIGHT, Outcome.VARIANT)


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    HALF_RIGHT = auto()  # one synonym of two, or a 本字 without its meaning: the rest may follow
    NEAR = auto()  # another word or form that fits, which earns another try
    DOUBTFUL = auto()  # only the learner can say
    OFF_TOPIC = auto()  # it cannot be an answer to this kind of question


@dataclass(frozen=True, slots=True)
class Grade:
    verdict: Verdict
    spelling: Spelling | None = None
    synonyms: Synonyms | None = None
    mistake: Mistake | None = None
    slip: str = ""  # the kind of spelling slip, for the log
    note: str = ""  # what to tell the learner about their answer

    @property
    def correct(self) -> bool:
        return self.verdict is Verdict.RIGHT


RIGHT, WRONG, DOUBTFUL = Grade(Verdict.RIGHT), Grade(Verdict.WRONG), Grade(Verdict.DOUBTFUL)


def grade(
    question: Question, answer: str, lexicon: Lexicon, accepted: Collection[str], *, retried: bool
) -> Grade:
    entry, accepted = question.entry, tuple(accepted)
    if answer in question.options:
        return RIGHT if answer == question.solution else WRONG
    match question.kind:
        case Kind.COLLOCATION | Kind.SPOT:
            if bare(answer) in {bare(each) for each in (question.solution, question.name, *accepted)}:
                return RIGHT
            return WRONG if _could_be_spelling(answer, question.name) else Grade(Verdict.OFF_TOPIC)
        case Kind.MEANING | Kind.PICK_MEANING:
            return _grade_meaning(answer, entry, lexicon, accepted)
        case Kind.SYNONYMS:
            return _grade_synonyms(answer, entry, lexicon, accepted, retried)
        case Kind.SENSE | Kind.ORIGINAL if bare(answer) in set(map(bare, accepted)) - {""}:
            return RIGHT
        case Kind.SENSE:
            return _grade_sense(answer, question, lexicon)
        case Kind.ORIGINAL:
            return _grade_loan(answer, question, lexicon, retried)
        case _:
            return _grade_spelling(question, answer, lexicon, accepted, retried)


def _grade_meaning(answer: str, entry: Entry, lexicon: Lexicon, accepted: tuple[str, ...] = ()) -> Grade:
    if mark_meaning(answer, entry, lexicon, accepted):
        return RIGHT
    if not given_wordings(answer, entry, answer_key(entry, lexicon), lexicon):
        return Grade(Verdict.OFF_TOPIC)  # the word itself, or 我觉得是 and no more
    mistake = wrong_meaning(answer, entry, lexicon)
    return Grade(Verdict.WRONG, mistake=mistake) if mistake else DOUBTFUL


def _grade_synonyms(
    answer: str, entry: Entry, lexicon: Lexicon, accepted: tuple[str, ...], retried: bool
) -> Grade:
    listed = synonym_group(entry, lexicon)
    if listed is None:  # it has left the bank since the round began
        return DOUBTFUL
    marked = mark_synonyms(answer, listed, lexicon, accepted)
    if marked.passed:
        verdict = Verdict.RIGHT
    elif marked.credited and not (marked.is_guessing or retried):
        verdict = Verdict.HALF_RIGHT
    elif marked.credited:
        verdict = Verdict.DOUBTFUL if marked.unknown and not marked.is_guessing else Verdict.WRONG
    elif has_chinese(answer) or not marked.unknown:
        verdict = Verdict.OFF_TOPIC
    else:
        verdict = Verdict.WRONG if wrong_synonyms(answer, entry, lexicon) else Verdict.DOUBTFUL
    return Grade(verdict, synonyms=marked)


def _grade_spelling(
    question: Question, answer: str, lexicon: Lexicon, accepted: tuple[str, ...], retried: bool
) -> Grade:
    entry, is_gap = question.entry, question.kind is Kind.GAP
    for shown in question.cue.split(GAP)[1:-1]:  # what stands between two gaps may be typed with them
        answer = answer.replace(shown, " ")
    wanted = replace(entry, word=question.solution) if is_gap else entry
    spelling = mark_spelling(answer, wanted, lexicon, accepted, allow_retry=False)
    if spelling.outcome not in _SPELT_RIGHT and not retried:
        as_headword = mark_spelling(lexicon.lemma(answer) if is_gap else answer, entry, lexicon)
        inflected = find_word(entry.word, answer) and lexicon.is_word(answer)
        if is_gap and (as_headword.outcome in _SPELT_RIGHT or inflected or bare(answer) == bare(entry.word)):
            spelling = Spelling(Outcome.OTHER_FORM)
        elif as_headword.outcome is Outcome.OTHER_WORD:
            spelling = as_headword
    if spelling.outcome is not Outcome.WRONG:
        return Grade(Verdict.RIGHT if spelling.outcome in _SPELT_RIGHT else Verdict.NEAR, spelling)
    tried = spelling.differences or _could_be_spelling(answer, wanted.word)
    return Grade(Verdict.WRONG if tried else Verdict.OFF_TOPIC, spelling)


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
        return RIGHT
    if named is None or named[0] in entry.meaning:
        return _grade_meaning(answer, entry, lexicon)
    word_class = "形" if named[0].startswith("形") else named[0].removesuffix("词")[-1]
    senses = tuple(
        each
        for each in entry.definitions
        if word_class in (each.part_of_speech or entry.part_of_speech or word_class)
    )
    meaning = answer.replace(named[0], "", 1).strip(" ，,：:；;、")
    return _grade_meaning(meaning, replace(entry, definitions=senses), lexicon) if senses else WRONG


def _grade_loan(answer: str, question: Question, lexicon: Lexicon, retried: bool) -> Grade:
    """The 本字, and then its meaning: 通“悦”，愉快."""
    original, taught = simplified(question.solution), loan_meaning(question.entry.definitions[0])
    named = re.match(rf"\W*(?:本字[是为]?|[同通])?\W*{re.escape(original)}\W*", simplified(answer))
    if named is None:
        # The meaning alone, or the meaning first, is for the learner to weigh. Another character is a miss.
        return DOUBTFUL if len(bare(answer).lstrip("同通")) > 1 else WRONG
    meaning = simplified(answer)[named.end() :]
    if not taught:
        return RIGHT
    if not meaning:
        return DOUBTFUL if retried else Grade(Verdict.HALF_RIGHT)
    return _grade_meaning(meaning, replace(question.entry, definitions=(Sense(taught),)), lexicon)
