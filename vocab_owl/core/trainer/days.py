"""Study days: opening one, numbering it, timing it, and its places for reviews."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, bindparam, func, select

from vocab_owl.core.store.tables import Day, Word
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.study import Study

MAX_PAUSE_SECONDS = 300
MAX_RISE = 30  # under FSRS, in reviews from one day studied to the next
_ON_DATE = select(Day).where(Day.learner_id == bindparam("learner"), Day.on == bindparam("on"))


def current_day(study: Study) -> Day | None:
    days = study.db.scalars(_ON_DATE, {"learner": study.learner.id, "on": study.today})
    return max(days, key=lambda day: day.number, default=None)


def latest_number(study: Study) -> int:
    return study.db.scalar(select(func.max(Day.number)).where(Day.learner_id == study.learner.id)) or 0


def last_days(study: Study, count: int, condition: ColumnElement[bool]) -> Sequence[Day]:
    query = select(Day).where(Day.learner_id == study.learner.id, condition)
    return study.db.scalars(query.order_by(Day.number.desc()).limit(count)).all()


def open_day(study: Study) -> Day:
    """Today's record, made if need be, with the time since the last activity added."""
    day = current_day(study)
    if day is None:
        note_free_days(study)
        day = Day(
            learner_id=study.learner.id,
            number=max(latest_number(study), study.learner.last_unreadable_day) + 1,
            on=study.today,
            review_due=_ladder_reviews_due(study),
            reviews_planned=records.count(study, records.is_due(study), review_places_left(study)),
        )
        study.db.add(day)
        study.db.flush()
    if day.last_active:
        pause = round((study.now - day.last_active).total_seconds())
        day.seconds += pause if 0 < pause <= MAX_PAUSE_SECONDS else 0
    day.last_active = study.now
    day.unwritten = True
    return day


def review_places_left(study: Study) -> int:
    places, day = study.learner.review_cap, current_day(study)
    if study.learner.uses_fsrs:
        for last in last_days(study, 1, (Day.on < study.today) & (Day.reviews_planned > 0)):
            places = min(places, max(last.reviews_planned, last.reviews_done) + MAX_RISE)
    return max(0, places - (day.reviews_done if day else 0))


def note_free_days(study: Study) -> None:
    """If no day since the last one studied asked for anything, they do not break the streak."""
    yesterday = study.today - timedelta(1)
    if study.learner.words_a_day or current_day(study):
        return
    if not records.count(study, records.is_due(study, yesterday), 1):
        for last in last_days(study, 1, Day.on <= yesterday):
            last.free_days_after = (yesterday - last.on).days


def with_word(words: tuple[str, ...], word: str) -> tuple[str, ...]:
    return words if word in words else (*words, word)


def without_word(words: tuple[str, ...], word: str) -> tuple[str, ...]:
    return tuple(other for other in words if other != word)


def _ladder_reviews_due(study: Study) -> dict[int, int]:
    due = select(Word.progress).where(records.is_due(study), ~Word.backlog, ~Word.pooled, ~Word.captured)
    days = Counter(each.ladder.from_day for each in study.db.scalars(due) if each.ladder and not each.mastery)
    return dict(sorted(days.items(), reverse=True))
