"""Practising one of the learner's lists by itself."""

from sqlalchemy import func, select

from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.store.tables import Review, Word
from vocab_owl.core.trainer.library import books
from vocab_owl.core.trainer.library.books import WordSet
from vocab_owl.core.trainer.practice.examiner import Examiner
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study

MAX_QUIZ_LENGTH = 20
MAX_LESSON_LENGTH = 30
_QUIZ_KINDS = (Kind.MEANING, Kind.MEANING, Kind.SPELLING, Kind.GAP)


def quiz(study: Study, chosen: WordSet) -> list[Question]:
    """One question for each word of a short list, and for the next words of a long one."""
    words, examiner = _take_up(study, chosen, Mode.QUIZ, MAX_QUIZ_LENGTH), Examiner(study)
    study.rng.shuffle(words)
    return [examiner.question(word, _kind(study, examiner, word)) for word in words]


def words_to_learn(study: Study, chosen: WordSet) -> list[int]:
    return [word.id for word in _take_up(study, chosen, Mode.LEARN, MAX_LESSON_LENGTH)]


def _take_up(study: Study, chosen: WordSet, mode: Mode, limit: int) -> list[Word]:
    """First those never asked in this mode, in the list's order, then those asked longest ago."""
    asked = select(Review.word, func.max(Review.id).label("last")).filter_by(
        learner_id=study.learner.id, mode=mode
    )
    log = asked.group_by(Review.word).subquery()
    query = books.to_practise(study, chosen).outerjoin(log, log.c.word == Word.key)
    in_turn = query.order_by(None).order_by(log.c.last.nulls_first(), books.LIST_ORDER)
    words = list(study.db.scalars(in_turn.limit(limit)))
    for word in words:
        books.start_if_waiting(study, word)
    return words


def _kind(study: Study, examiner: Examiner, word: Word) -> Kind:
    """What the learner noted with a word is what they want to be asked."""
    if word.entry.misspelling:
        return Kind.SPELLING
    kinds = (Kind.SYNONYMS,) if word.entry.synonyms else _QUIZ_KINDS
    return study.rng.choice([kind for kind in kinds if examiner.suits(word, kind)] or [Kind.MEANING])
