"""What the log says about today's answers, and about the learner's pace."""

from dataclasses import dataclass

from sqlalchemy import func, select

from vocab_owl.core.store.tables import Day, Review
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study

USUAL_SECONDS = 10
NEW_WORD_EFFORT = 3  # its card and its question take as long as this many questions
_USUAL_WEIGHT = 20  # answers; the learner's own pace takes over once they have given more
_DAYS_TIMED = 5


@dataclass(frozen=True, slots=True)
class DayTally:
    answered: int
    missed: list[str]  # each word once, in the order of its first miss


def answered(study: Study, mode: Mode) -> int:
    query = select(func.count()).where(
        Review.learner_id == study.learner.id,
        Review.on == study.today,
        Review.mode == mode,
        Review.reverses.is_(None),
    )
    return study.db.scalar(query) or 0


def tally(study: Study) -> DayTally:
    """A new word that was not known yet is no miss."""
    query = select(Review.id, Review.word, Review.mode, Review.correct, Review.reverses).where(
        Review.learner_id == study.learner.id, Review.on == study.today
    )
    rows = study.db.execute(query.order_by(Review.id)).all()
    overruled = {row.reverses for row in rows}
    missed = (
        row.word
        for row in rows
        if not (row.correct or row.id in overruled or row.mode in (Mode.CONFIRM, Mode.LEARN))
    )
    return DayTally(sum(row.reverses is None for row in rows), list(dict.fromkeys(missed)))


def seconds_per_question(study: Study) -> float:
    recent = days.last_days(study, _DAYS_TIMED, Day.seconds > 0)
    answers = select(func.count()).where(
        Review.learner_id == study.learner.id, Review.on.in_([day.on for day in recent])
    )
    seconds = sum(day.seconds for day in recent) + USUAL_SECONDS * _USUAL_WEIGHT
    cards = sum(len(day.words_pushed) for day in recent)
    return seconds / ((study.db.scalar(answers) or 0) + (NEW_WORD_EFFORT - 1) * cards + _USUAL_WEIGHT)
