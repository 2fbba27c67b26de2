"""Two rules of importing: a day only gains, and a row of an .ielts list counts only if it is later."""

from collections.abc import Iterable
from datetime import date

from vocab_owl.core.formats.archive import ArchivedDay
from vocab_owl.core.store.tables import Day, Word
from vocab_owl.core.text import fold


def merge_day(day: Day, incoming: ArchivedDay) -> None:
    day.words_pushed = _union(day.words_pushed, incoming.words_pushed)
    day.wrong = _union(day.wrong, incoming.wrong)
    day.mastered_today = _union(day.mastered_today, incoming.mastered_today)
    day.difficult_added = _union(day.difficult_added, incoming.difficult_added)
    if incoming.test_total > day.test_total:
        day.test_total, day.test_correct = incoming.test_total, incoming.test_correct
    day.review_due = incoming.review_due | day.review_due
    day.reviews_done = max(day.reviews_done, incoming.reviews_done)
    day.seconds = max(day.seconds, incoming.seconds)
    day.free_days_after = max(day.free_days_after, incoming.free_days_after)
    day.reviews_planned = max(day.reviews_planned, incoming.reviews_planned)
    if incoming.notes.strip() not in day.notes:
        day.notes = f"{day.notes}\n{incoming.notes}" if day.notes else incoming.notes


def is_later(moved_on: date | None, word: Word, *, wins_a_tie: bool = False) -> bool:
    """Whether what another source says of `word` is newer than the word's own last answer or move."""
    if moved_on is None or word.moved_on is None:
        return moved_on is not None
    return moved_on > word.moved_on or (wins_a_tie and moved_on == word.moved_on)


def _union(held: Iterable[str], new: Iterable[str]) -> tuple[str, ...]:
    words: dict[str, str] = {}
    for word in (*held, *new):
        words.setdefault(fold(word), word)
    return tuple(words.values())
