"""The difficult pool: a missed word returns every other day until it holds."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

INTERVAL = timedelta(days=2)
REVIEWS_TO_LEAVE = 3


@dataclass(frozen=True, slots=True)
class Pool:
    added_day: int
    review_count: int
    last_correct: bool
    last_review: date

    @property
    def due(self) -> date:
        return self.last_review + INTERVAL

    @property
    def stuck(self) -> bool:
        return self.review_count >= REVIEWS_TO_LEAVE and not self.last_correct


def enter(day: int, on: date) -> Pool:
    return Pool(added_day=day, review_count=1, last_correct=False, last_review=on)


def review(pool: Pool, correct: bool, on: date) -> Pool | None:
    """The pool row after an answer, or None when the word leaves."""
    if on <= pool.last_review:  # cramming masters nothing
        return replace(pool, last_correct=correct)
    count = pool.review_count + 1
    if correct and count >= REVIEWS_TO_LEAVE:
        return None
    return Pool(pool.added_day, count, correct, on)
