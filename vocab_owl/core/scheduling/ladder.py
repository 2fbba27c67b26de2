"""The course's fixed reviews: 1, 3, 6 and 13 days after a word is given."""

from dataclasses import dataclass
from datetime import date, timedelta

GAPS = (1, 2, 3, 7)


@dataclass(frozen=True, slots=True)
class Ladder:
    from_day: int
    passed: int
    due: date


def start(from_day: int, on: date) -> Ladder:
    return Ladder(from_day, 0, on + timedelta(GAPS[0]))


def climb(ladder: Ladder, on: date) -> Ladder | None:
    """The ladder after a right answer, or None once every review is passed."""
    if on < ladder.due:
        return ladder
    passed = ladder.passed + 1
    if passed == len(GAPS):
        return None
    return Ladder(ladder.from_day, passed, on + timedelta(GAPS[passed]))
