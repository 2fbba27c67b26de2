"""One word's place under the standard rules, and how an answer moves it."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum

from vocab_owl.core.scheduling import ladder, pool, sm2
from vocab_owl.core.scheduling.ladder import Ladder
from vocab_owl.core.scheduling.pool import Pool
from vocab_owl.core.scheduling.sm2 import Sm2


class Library(StrEnum):
    NEW = "new"
    KNOWN = "known"

    @property
    def other(self) -> "Library":
        return Library.KNOWN if self is Library.NEW else Library.NEW


@dataclass(frozen=True, slots=True)
class Mastery:
    day: int
    on: date
    source: str
    declared: bool = False  # the learner said so, and it never comes back by itself


@dataclass(frozen=True, slots=True)
class Progress:
    """A course word has a ladder and a captured word has SM-2. With neither, it waits in a book."""

    ladder: Ladder | None = None
    sm2: Sm2 | None = None
    pool: Pool | None = None
    mastery: Mastery | None = None
    rests_until: date | None = None  # missed so often that it is left alone for a while

    @property
    def library(self) -> Library:
        return Library.KNOWN if self.mastery else Library.NEW

    @property
    def due(self) -> date | None:
        schedule = self.sm2 or self.pool or self.ladder
        return max(schedule.due, self.rests_until or date.min) if schedule and not self.mastery else None


def day_name(day: int) -> str:
    return f"day{day:02d}"


def answer(progress: Progress, correct: bool, on: date, day: int, *, hinted: bool = False) -> Progress:
    progress = replace(progress, rests_until=None)
    if correct and hinted:
        return _postpone_after_hint(progress, on)
    if progress.sm2:
        progress = replace(progress, sm2=(sm2.succeed if correct else sm2.lapse)(progress.sm2, on))
    if progress.pool:
        row = pool.review(progress.pool, correct, on)
        return replace(progress, pool=row) if row or progress.sm2 else _master(progress, on, day)
    if not correct:
        return replace(progress, pool=pool.enter(day, on), mastery=None)
    if progress.ladder and not progress.mastery:
        rung = ladder.climb(progress.ladder, on)
        return replace(progress, ladder=rung) if rung else _master(progress, on, day)
    return progress


def declare_known(progress: Progress, on: date, day: int) -> Progress:
    return replace(progress, pool=None, mastery=Mastery(day, on, day_name(day), declared=True))


def relearn(progress: Progress, on: date) -> Progress:
    """Back in the new library with the steps it had passed, and due tomorrow."""
    tomorrow = on + timedelta(1)
    if progress.ladder:
        return Progress(ladder=replace(progress.ladder, due=tomorrow))
    return Progress(sm2=replace(progress.sm2 or sm2.start(on), due=tomorrow))


def _postpone_after_hint(progress: Progress, on: date) -> Progress:
    """A hinted answer passes no step and pools nothing: a word that was due comes back soon."""
    tomorrow = on + timedelta(1)
    return replace(
        progress,
        ladder=progress.ladder and replace(progress.ladder, due=max(progress.ladder.due, tomorrow)),
        sm2=progress.sm2 and replace(progress.sm2, due=max(progress.sm2.due, tomorrow)),
        pool=progress.pool and replace(progress.pool, last_correct=True, last_review=on),
    )


def _master(progress: Progress, on: date, day: int) -> Progress:
    return replace(progress, pool=None, mastery=Mastery(day, on, day_name(day)))
