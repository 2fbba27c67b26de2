"""What is due for review today."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import ColumnElement, Select, and_, func, select

from vocab_owl.core.scheduling import fsrs
from vocab_owl.core.scheduling.fsrs import Memory
from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import days, profile, records
from vocab_owl.core.trainer.study import Study

MOST_WEIGHED = 3000  # so that choosing stays quick in a library of any size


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
    """Oldest first or, when not all fit under the cap, greatest gain first.

    Captured words that were never reviewed come behind all the others.
    """
    in_turn = select(Word).where(_is_due(study)).order_by(Word.backlog, Word.due, Word.id)
    if not agenda(study).waiting:
        return study.db.scalars(in_turn.limit(limit)).all()
    today, exam, weights = study.today, profile.exam_date(study), records.weights(study)
    latest = select(Word).where(_is_due(study), ~Word.backlog).order_by(Word.due.desc(), Word.id)
    words = _lowest(study, latest, limit, lambda memory: -fsrs.gain(memory, today, exam, weights))
    return [*words, *study.db.scalars(in_turn.where(Word.backlog).limit(limit - len(words)))]


def weakest_words(study: Study, limit: int) -> Sequence[Word]:
    """Those least likely to be recalled at the exam, or else tomorrow. Today's answers are left out."""
    then = max(profile.exam_date(study) or date.min, study.today + timedelta(1))
    weights = records.weights(study)
    learning = records.own_words(study).where(
        Word.complete, Word.due.is_not(None), Word.moved_on.is_distinct_from(study.today)
    )
    soonest = learning.order_by(Word.backlog, Word.due, Word.id)
    return _lowest(study, soonest, limit, lambda memory: fsrs.recall(memory, then, weights))


def comes_tomorrow(study: Study, word: Word) -> bool:
    """Whether the word is due by tomorrow, and tomorrow's cap holds all that will be."""
    tomorrow = study.today + timedelta(1)
    if word.due is None or word.due > tomorrow:
        return False
    due = select(Word.id).where(
        Word.learner_id == study.learner.id, Word.complete, ~Word.backlog, Word.due <= tomorrow
    )
    day = days.current_day(study)
    still_to_come = 0 if day and day.words_pushed else study.learner.words_a_day
    room = max(0, study.learner.review_cap - still_to_come)
    return study.db.scalar(due.offset(room).limit(1)) is None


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


def _lowest(study: Study, query: Select[Word], limit: int, score: Callable[[Memory], float]) -> list[Word]:
    """The words of the lowest score, among the first that `query` finds."""
    weights, today = records.weights(study), study.today
    rows = study.db.execute(
        query.with_only_columns(Word.id, Word.memory, Word.started_on).limit(MOST_WEIGHED)
    )
    scores = {
        word_id: score(records.memory_of(memory, started_on or today, weights))
        for word_id, memory, started_on in rows
    }
    chosen = sorted(scores, key=scores.__getitem__)[:limit]
    words = {word.id: word for word in study.db.scalars(select(Word).where(Word.id.in_(chosen)))}
    return [words[word_id] for word_id in chosen]


def _is_due(study: Study) -> ColumnElement[bool]:
    return and_(Word.learner_id == study.learner.id, Word.complete, Word.due <= study.today)
