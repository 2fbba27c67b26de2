"""Changing a learner's settings."""

from datetime import date, time

from vocab_owl.core.scheduling import exam
from vocab_owl.core.trainer import days, profile
from vocab_owl.core.trainer.planning import course, memory
from vocab_owl.core.trainer.planning.mornings import plan_push
from vocab_owl.core.trainer.study import Study

WORDS_A_DAY = range(51)
REVIEW_CAP = range(1, 1001)
GENTLE_CAP = 30


def set_push_time(study: Study, at: time | None) -> None:
    study.learner.push_time = at
    plan_push(study.learner, study.now)


def set_evening_time(study: Study, at: time | None) -> None:
    study.learner.evening_time = at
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
    days.note_free_days(study)
    study.learner.words_a_day = words


def set_review_cap(study: Study, reviews: int) -> None:
    study.learner.review_cap = reviews
    if study.learner.uses_fsrs:
        memory.redate(study)  # words that were put off may now have a place


def keep_gently(study: Study) -> None:
    """For after the exam: no new words, and a few reviews a day."""
    study.learner.words_a_day = study.learner.listening_a_day = 0
    study.learner.review_cap = min(study.learner.review_cap, GENTLE_CAP)


def set_answers_by_tap(study: Study, on: bool) -> None:
    study.learner.answers_by_tap = on


def set_exam_date(study: Study, day: date | None) -> None:
    study.learner.exam_date = day
    if study.learner.uses_fsrs:
        memory.redate(study)


def plan_for_exam(study: Study, day: date) -> None:
    """Sets the date, and turns on the scheduler that aims at it."""
    study.learner.uses_fsrs = True
    set_exam_date(study, day)


def exam_date(study: Study) -> date | None:
    """The coming exam: the one in the settings, else the profile's."""
    day = profile.exam_date(study)
    return day if day and day >= study.today else None


def pace_for_exam(study: Study) -> int | None:
    """The words a day that finish the course or book in time, or else the most that the cap can carry."""
    day, left = exam_date(study), course.words_left(study)
    if not (day and left and exam.teaching_days(study.today, day)):
        return None
    carried = exam.pace_carried(study.learner.review_cap)
    return min(exam.words_a_day(left, study.today, day), carried, WORDS_A_DAY[-1])


def set_fsrs(study: Study, on: bool) -> None:
    study.learner.uses_fsrs = on
    memory.redate(study)
