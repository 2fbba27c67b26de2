"""Where a learner stands: towards the exam, after a break, and with the course."""

from datetime import date

from sqlalchemy import select

from vocab_owl.core.scheduling.exam import teaching_days
from vocab_owl.core.store.tables import Day
from vocab_owl.core.trainer import days, profile, records
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.study import Study

RECENT_STUDY_DAYS = 14


def is_closing(study: Study) -> bool:
    """The last days before the exam, which go to the weakest words."""
    exam = profile.exam_date(study)
    return exam is not None and exam >= study.today and not teaching_days(study.today, exam)


def past_exam(study: Study) -> date | None:
    """An exam that has passed since the learner joined, with no other set."""
    exam = profile.exam_date(study)
    return exam if exam and study.learner.joined_at.date() <= exam < study.today else None


def days_missed(study: Study) -> int:
    """In a row, up to yesterday. A day that asked for nothing was not missed."""
    last = days.last_days(study, 1, Day.on < study.today)
    return (study.today - last[0].on).days - 1 - last[0].free_days_after if last else 0


def follows_course(study: Study) -> bool:
    """Not so for one who has been studying only words of their own."""
    recent = select(Day.words_pushed).where(Day.learner_id == study.learner.id).order_by(Day.number.desc())
    took_words = any(study.db.scalars(recent.limit(RECENT_STUDY_DAYS)).all())
    return (
        took_words
        or bool(course.source_name(study) or study.learner.exam_date)
        or not records.holds_any(study)
    )
