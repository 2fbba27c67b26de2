"""Recall on exam day, and the reviews that it cost, under each of the product's schedulers.

python benchmarks/exam_day.py [--words 15] [--days 120] [--cap 100]
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from statistics import mean
from typing import Protocol

from vocab_owl.core.scheduling import fsrs, ladder, progress, sm2
from vocab_owl.core.scheduling.exam import CLOSING_DAYS
from vocab_owl.core.scheduling.progress import Progress

START = date(2030, 1, 1)
SEEDS = range(5)


@dataclass(frozen=True)
class Course:
    words: int = 15  # new ones a day
    days: int = 120  # the exam is on the last, and nothing is reviewed on it
    cap: int = 100

    @property
    def exam(self) -> date:
        return START + timedelta(self.days - 1)


class Scheduler(Protocol):
    """Sees dates and answers only, and says when the word is next due."""

    def show(self, word: int, on: date) -> date | None: ...

    def answer(self, word: int, correct: bool, on: date) -> date | None: ...


class Standard:
    def __init__(self, start: Callable[[date], Progress]) -> None:
        self.start = start
        self.words: dict[int, Progress] = {}

    def show(self, word: int, on: date) -> date | None:
        self.words[word] = self.start(on)
        return self.words[word].due

    def answer(self, word: int, correct: bool, on: date) -> date | None:
        self.words[word] = progress.answer(self.words[word], correct, on, day_number(on))
        return self.words[word].due


class Fsrs:
    def __init__(self, exam: date | None, load: float) -> None:
        self.exam = exam
        self.load = load
        self.words: dict[int, fsrs.Memory] = {}

    def show(self, word: int, on: date) -> date:
        self.words[word] = fsrs.first_sight(on)
        return fsrs.next_due(self.words[word], exam=self.exam, seed=word, load=self.load)

    def answer(self, word: int, correct: bool, on: date) -> date:
        self.words[word] = fsrs.review(self.words[word], correct, on)
        return fsrs.next_due(self.words[word], exam=self.exam, seed=word, load=self.load)


SCHEDULERS: dict[str, Callable[[Course], Scheduler]] = {
    "Ladder and pool": lambda _: Standard(lambda on: Progress(ladder=ladder.start(day_number(on), on))),
    "SM-2": lambda _: Standard(lambda on: Progress(sm2=sm2.start(on))),
    "FSRS": lambda course: Fsrs(None, course.words / course.cap),
    "FSRS with exam date": lambda course: Fsrs(course.exam, course.words / course.cap),
}


class Learner:
    """Forgets as FSRS-6's default model says, on a clock that runs `speed` times as fast."""

    def __init__(self, speed: int, seed: int) -> None:
        self.speed = speed
        self.dice = Random(seed)
        self.memories: dict[int, fsrs.Memory] = {}

    def see(self, word: int, on: date) -> None:
        self.memories[word] = fsrs.first_sight(self._felt(on))

    def answer(self, word: int, on: date) -> bool:
        correct = self.dice.random() < fsrs.recall(self.memories[word], self._felt(on))
        self.memories[word] = fsrs.review(self.memories[word], correct, self._felt(on))
        return correct

    def recall(self, on: date) -> float:
        return mean(fsrs.recall(memory, self._felt(on)) for memory in self.memories.values())

    def _felt(self, on: date) -> date:
        return START + (on - START) * self.speed


@dataclass(frozen=True)
class Outcome:
    recall: float
    reviews: list[int]  # by day
    most_due: int  # on one day, before the cap


def day_number(on: date) -> int:
    return (on - START).days + 1


def simulate(course: Course, scheduler: Scheduler, learner: Learner) -> Outcome:
    due: dict[int, date | None] = {}
    reviews, most_due = [], 0
    for day in range(1, course.days):
        today = START + timedelta(day - 1)
        waiting = sorted((on, word) for word, on in due.items() if on and on <= today)
        for _, word in waiting[: course.cap]:
            due[word] = scheduler.answer(word, learner.answer(word, today), today)
        reviews.append(min(len(waiting), course.cap))
        most_due = max(most_due, len(waiting))
        if day <= course.days - CLOSING_DAYS:
            for word in range(len(due), len(due) + course.words):
                learner.see(word, today)
                due[word] = scheduler.show(word, today)
    return Outcome(learner.recall(course.exam), reviews, most_due)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in vars(Course()).items():
        parser.add_argument(f"--{name}", type=int, default=default)
    course = Course(**vars(parser.parse_args()))
    print("| Forgetting | Scheduler | Recall on exam day | Reviews a day | Peak | Most due |")
    print("|---|---|---|---|---|---|")
    for speed, forgetting in ((1, "As modelled"), (2, "Twice as fast")):
        for name, build in SCHEDULERS.items():
            runs = [simulate(course, build(course), Learner(speed, seed)) for seed in SEEDS]
            print(
                f"| {forgetting} | {name} | {mean(run.recall for run in runs):.1%}"
                f" | {mean(mean(run.reviews) for run in runs):.1f}"
                f" | {max(max(run.reviews) for run in runs)} | {max(run.most_due for run in runs)} |"
            )


if __name__ == "__main__":
    main()
