"""Playing a course on the real database: through the use cases, which is quick, or the conversation."""

from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import insert

from tests.support.owl import Owl
from vocab_owl.core.scheduling import fitting
from vocab_owl.core.scheduling.exam import CLOSING_DAYS
from vocab_owl.core.store.tables import Review
from vocab_owl.core.trainer import days, preferences, records
from vocab_owl.core.trainer.planning import agenda, course, memory, statistics

ESTIMATED_EVERY = 10  # days


@dataclass(frozen=True)
class Course:
    days: int = 120  # the exam is on the last, and nothing is reviewed on it
    words: int | None = 15  # new ones a day; None takes the pace that the owl proposes
    planned: bool = True  # or else the standard rules
    skipped: float = 0  # the share of days
    away: range = range(0)


COURSES = {
    "Exam plan": Course(),
    "Standard rules": Course(planned=False),
    "70 days at the proposed pace": Course(days=70, words=None),
    "Skips a fifth of the days": Course(skipped=0.2),
    "Away on days 51 to 60": Course(away=range(51, 61)),
}


@dataclass(frozen=True)
class Outcome:
    recalled: float  # on exam day, in words
    taught: int
    offered: int  # what the course gives to one who comes every day
    reviews_a_day: float
    estimate_errors: list[float]  # the share that /stats estimates, less the true one; exam day's is last


def play(plan, learner, study_a_day, seed=0):
    with TemporaryDirectory() as folder:
        owl = Owl(Path(folder))
        try:
            return _play(plan, learner, study_a_day, owl.learner("1"), Random(f"absence {seed}"))
        finally:
            owl.close()


def by_use_cases(user, learner, day, with_new_words):
    with user.study() as study:
        memory.catch_up(study)
        if memory.fit_is_due(study):
            memory.adopt(
                study, fitting.better_weights(memory.recent_histories(study), records.weights(study))
            )
    with user.study() as study:
        if with_new_words:
            for word in course.give_words(study).words:
                learner.see(word.key, day)
        number, due = days.open_day(study).number, agenda.due_words(study, agenda.agenda(study).today)
        common = {"learner_id": user.id, "at": study.now, "on": study.today, "day": number, "item": ""}
        common |= {"mode": "review", "kind": "meaning", "answer": ""}
        log = []
        for word in due:
            correct = learner.answer(word.key, day)
            records.take_answer(study, word, correct, number)
            log.append({**common, "word_id": word.id, "word": word.key, "correct": correct})
        if log:
            study.db.execute(insert(Review), log)
    return len(due)


def by_conversation(user, learner, day, with_new_words):
    if with_new_words:
        user.send("/today")
        with user.study() as study:
            for word in course.todays_words(study):
                learner.see(word.key, day)
    reviews = 0
    while user.send("/review").place:
        while question := user.question:
            if learner.answer(question.entry.key, day):
                user.answer()
            else:
                user.send("不会")
            reviews += 1
    return reviews


def _play(plan, learner, study_a_day, user, dice):
    with user.study() as study:
        if plan.planned:
            preferences.plan_for_exam(study, study.today + timedelta(plan.days - 1))
        pace = plan.words or preferences.pace_for_exam(study)
        preferences.set_words_a_day(study, pace)
    teaching_days, reviews, errors = plan.days - CLOSING_DAYS, 0, []
    for day in range(1, plan.days + 1):
        if day % ESTIMATED_EVERY == 0:
            with user.study() as study:
                estimate = statistics.recalled(study).words
            errors.append((estimate - learner.words_recalled(day)) / len(learner.traces))
        if day < plan.days and day not in plan.away and dice.random() >= plan.skipped:
            reviews += study_a_day(user, learner, day, day <= teaching_days)
        user.owl.wait(days=1)
    recalled = learner.words_recalled(plan.days)
    return Outcome(recalled, len(learner.traces), pace * teaching_days, reviews / (plan.days - 1), errors)
