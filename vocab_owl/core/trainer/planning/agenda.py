"""What is due for review today."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, and_, func, select

from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.study import Study


@dataclass(frozen=True, slots=True)
class Agenda:
    today: int  # due, and within the daily cap
    waiting: int  # due, but past the cap


def agenda(study: Study) -> Agenda:
    # Naming both values of `backlog` lets the index narrow by date.
    due = study.db.scalar(select(func.count()).where(_is_due(study), Word.backlog.in_([False, True]))) or 0
    day = days.current_day(study)
    allowed = max(0, study.learner.review_cap - (day.reviews_done if day else 0))
    return Agenda(today=min(due, allowed), waiting=max(0, due - allowed))


def due_words(study: Study, limit: int) -> Sequence[Word]:
    """Oldest first, with captured words that were never reviewed behind all the others."""
    query = select(Word).where(_is_due(study)).order_by(Word.backlog, Word.due, Word.id)
    return study.db.scalars(query.limit(limit)).all()


def weakest_words(study: Study, limit: int) -> Sequence[Word]:
    return due_words(study, limit)


def comes_tomorrow(study: Study, word: Word) -> bool:
    """Whether the word is due by tomorrow, and tomorrow's cap holds all that will be."""
    tomorrow = study.today + timedelta(1)
    if word.due is None or word.due > tomorrow:
        return False
    due = select(Word.id).where(
        Word.learner_id == study.learner.id, Word.complete, ~Word.backlog, Word.due <= tomorrow
    )
    return study.db.scalar(due.offset(study.learner.review_cap).limit(1)) is None


def pool_words(study: Study) -> list[Word]:
    words = study.db.scalars(
        select(Word).where(Word.learner_id == study.learner.id, Word.pooled).order_by(Word.id)
    )
    return list(words)


def has_pool(study: Study) -> bool:
    return (
        study.db.scalar(select(Word.id).where(Word.learner_id == study.learner.id, Word.pooled).limit(1))
        is not None
    )


def _is_due(study: Study) -> ColumnElement[bool]:
    return and_(Word.learner_id == study.learner.id, Word.complete, Word.due <= study.today)
