"""Study days: opening one, numbering it, and timing it."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import ColumnElement, bindparam, func, select

from vocab_owl.core.store.tables import Day, Word
from vocab_owl.core.trainer.study import Study

LONGEST_PAUSE_SECONDS = 300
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
        day = Day(
            learner_id=study.learner.id,
            number=max(latest_number(study), study.learner.last_unreadable_day) + 1,
            on=study.today,
            review_due=_ladder_reviews_due(study),
        )
        study.db.add(day)
        study.db.flush()
    if day.last_active:
        pause = round((study.now - day.last_active).total_seconds())
        day.seconds += pause if 0 < pause <= LONGEST_PAUSE_SECONDS else 0
    day.last_active = study.now
    day.unwritten = True
    return day


def with_word(words: tuple[str, ...], word: str) -> tuple[str, ...]:
    return words if word in words else (*words, word)


def without_word(words: tuple[str, ...], word: str) -> tuple[str, ...]:
    return tuple(other for other in words if other != word)


def _ladder_reviews_due(study: Study) -> dict[int, int]:
    due = select(Word.progress).where(
        Word.learner_id == study.learner.id,
        Word.complete,
        ~Word.backlog,
        Word.due <= study.today,
        ~Word.pooled,
        ~Word.captured,
    )
    days = Counter(each.ladder.from_day for each in study.db.scalars(due) if each.ladder and not each.mastery)
    return dict(sorted(days.items(), reverse=True))
