"""Changing a learner's settings."""

from collections import defaultdict
from datetime import date, time

from sqlalchemy import select

from vocab_owl.core.scheduling import exam, fsrs
from vocab_owl.core.store.tables import Review
from vocab_owl.core.trainer import profile, records
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.planning.mornings import plan_push
from vocab_owl.core.trainer.study import Study

WORDS_A_DAY = range(1, 51)
REVIEW_CAP = range(1, 1001)


def set_push_time(study: Study, at: time | None) -> None:
    study.learner.push_time = at
    plan_push(study.learner, study.now)


def set_timezone(study: Study, name: str) -> None:
    study.learner.timezone = name
    plan_push(study.learner, study.now)


def set_paused(study: Study, paused: bool) -> None:
    study.learner.paused = paused
    plan_push(study.learner, study.now)


def set_band(study: Study, band: float) -> None:
    study.learner.band = band


def set_words_a_day(study: Study, words: int) -> None:
    study.learner.words_a_day = words


def set_review_cap(study: Study, reviews: int) -> None:
    study.learner.review_cap = reviews


def set_exam_date(study: Study, day: date | None) -> None:
    study.learner.exam_date = day
    if study.learner.uses_fsrs:
        set_fsrs(study, True)


def exam_date(study: Study) -> date | None:
    """The coming exam: the one in the settings, else the profile's."""
    day = profile.exam_date(study)
    return day if day and day >= study.today else None


def pace_for_exam(study: Study) -> int | None:
    """The words a day that finish the course or book in time."""
    day, left = exam_date(study), course.words_left(study)
    return exam.words_a_day(left, study.today, day) if day and left and day > study.today else None


def set_fsrs(study: Study, on: bool) -> None:
    """The standard rules run underneath all along, so either switch only dates the words anew."""
    study.learner.uses_fsrs = on
    history = _answers_by_word(study) if on else {}
    for word in study.db.scalars(records.own_words(study)):
        word.memory, word.due = None, word.progress.due
        if on:
            memory = fsrs.replay(word.started_on, history.get(word.id, []))
            word.memory = memory
            # A word that has had no review keeps its first date.
            if word.id in history:
                records.date_by_memory(study, word, memory)


def _answers_by_word(study: Study) -> dict[int, list[tuple[date, bool]]]:
    log = select(Review.id, Review.word_id, Review.on, Review.correct, Review.reverses).where(
        Review.learner_id == study.learner.id, Review.word_id.is_not(None)
    )
    rows = study.db.execute(log.order_by(Review.id)).all()
    reversed_ids = {row.reverses for row in rows}
    history = defaultdict(list)
    for row in rows:
        if row.id not in reversed_ids:
            history[row.word_id].append((row.on, row.correct))
    return history
