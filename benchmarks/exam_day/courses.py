"""Playing a course through /study, message by message, on the real database."""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import func, select

from tests.support.owl import Owl
from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.planning import statistics
from vocab_owl.core.trainer.practice.modes import Mode

CARELESS_MISS, LUCKY_TAP = 1 / 7, 1 / 4


@dataclass(frozen=True)
class Course:
    """Default settings: 15 new words a day, and a cap of 100 reviews."""

    learner: str
    days: int = 120  # recall is measured on the last, before any review
    has_date: bool = True
    careless: bool = False
    skipped: float = 0  # the share of days


COURSES = {
    "maimemo": Course("MaiMemo"),
    "fsrs": Course("FSRS default"),
    "careless": Course("FSRS default", days=70, careless=True, skipped=0.2),
    "maimemo-no-date": Course("MaiMemo", has_date=False),
    "fsrs-no-date": Course("FSRS default", has_date=False),
    "careless-maimemo": Course("MaiMemo", days=70, careless=True, skipped=0.2),
    "act-r": Course("ACT-R"),
    "act-r-no-date": Course("ACT-R", has_date=False),
}


@dataclass
class Outcome:
    recalled: float = 0  # the share of the words taught
    reviews: list[int] = field(default_factory=list)  # spot checks included, on each day studied
    overdue: list[int] = field(default_factory=list)  # after each day studied
    unplaced: list[int] = field(default_factory=list)  # due that morning, and not asked
    estimate_errors: list[float] = field(default_factory=list)  # the share in /stats, less the true one


def play(course, learner, seed):
    with TemporaryDirectory() as folder:
        owl = Owl(Path(folder))
        owl.app.write_folder = lambda _learner_id: None  # the .ielts copy is slow, and no part of the plan
        try:
            return _play(course, learner, owl.learner("1"), seed)
        finally:
            owl.close()


def _play(course, learner, user, seed):
    outcome, absence, habits = Outcome(), Random(f"absence {seed}"), Random(f"habits {seed}")
    if course.has_date:
        user.send(f"还有{course.days - 1}天考试")
    for day in range(1, course.days + 1):
        if day >= statistics.FIRST_ESTIMATE_DAY:
            with user.study() as study:
                found = statistics.recalled(study)
            truth = learner.words_recalled(day) / len(learner.traces)
            outcome.estimate_errors.append(found.words / found.studied - truth)
        if day == 1 or (day < course.days and absence.random() >= course.skipped):
            due = _count_due(user)
            _study(user, learner, day, habits if course.careless else None)
            with user.study() as study:
                outcome.reviews.append(days.current_day(study).reviews_done)
            outcome.overdue.append(_count_due(user))
            outcome.unplaced.append(max(0, due - outcome.reviews[-1]))
        user.owl.wait(days=1)
    outcome.recalled = learner.words_recalled(course.days) / len(learner.traces)
    return outcome


def _count_due(user):
    with user.study() as study:
        return study.db.scalar(select(func.count()).where(Word.due <= study.today))


def _study(user, learner, day, habits):
    """The learner knows no word beforehand. Their memory moves by what they knew, whatever they answered."""
    user.send("/study")
    while question := user.question:
        word = question.entry.key
        if user.state.round.mode is Mode.LEARN:
            learner.see(word, day)
        known = word in learner.traces and learner.answer(word, day)
        if habits and known:
            user.answer(habits.random() >= CARELESS_MISS)
        elif habits and question.options:
            user.answer(habits.random() < LUCKY_TAP)
        elif known or question.options:
            user.answer(known)
        else:
            user.send("不会")
