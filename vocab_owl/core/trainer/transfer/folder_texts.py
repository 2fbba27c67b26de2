"""The files of an .ielts folder, as the database has them now."""

from dataclasses import dataclass
from math import ceil

from sqlalchemy import select, type_coerce

from vocab_owl.core.formats import ielts
from vocab_owl.core.formats.ielts import DayRecord, DayTest, DifficultRow, MasteredRow, ReviewDue
from vocab_owl.core.scheduling.progress import Library, Mastery
from vocab_owl.core.store.columns import Value
from vocab_owl.core.store.tables import Day, Word
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.study import Study


# A known library is long, so only these parts of its entries and progress are decoded.
@dataclass(slots=True)
class _Spelling:
    word: str


@dataclass(slots=True)
class _Known:
    mastery: Mastery


def render(study: Study, name: str) -> str:
    if name == ielts.DIFFICULT:
        return ielts.render_rows(_difficult_rows(study))
    if name == ielts.MASTERED:
        return ielts.render_rows(_mastered_rows(study))
    day = select(Day).where(Day.learner_id == study.learner.id, Day.number == ielts.day_number(name))
    return render_day(study.db.scalars(day).one())


def render_day(day: Day) -> str:
    return ielts.render_day(_day_record(day))


def _day_record(day: Day) -> DayRecord:
    return DayRecord(
        day=day.number,
        date=day.on,
        words_pushed=day.words_pushed,
        test=DayTest(total=day.test_total, correct=day.test_correct, wrong=day.wrong)
        if day.test_total
        else None,
        mastered_today=day.mastered_today,
        difficult_added=day.difficult_added,
        review_due=tuple(ReviewDue(from_day=number, count=due) for number, due in day.review_due.items()),
        duration_min=ceil(day.seconds / 60),
        notes=day.notes,
    )


def _difficult_rows(study: Study) -> list[DifficultRow]:
    return [
        DifficultRow(
            word=word.entry.word,
            added_day=pool.added_day,
            review_count=pool.review_count,
            last_correct=pool.last_correct,
            last_review=pool.last_review,
        )
        for word in agenda.pool_words(study)
        if (pool := word.progress.pool)
    ]


def _mastered_rows(study: Study) -> list[MasteredRow]:
    query = select(
        type_coerce(Word.entry, Value(_Spelling)), type_coerce(Word.progress, Value(_Known))
    ).where(Word.learner_id == study.learner.id, Word.library == Library.KNOWN)
    return [
        MasteredRow(word=entry.word, mastered_day=mastery.day, mastered_at=mastery.on, source=mastery.source)
        for entry, progress in study.db.execute(query.order_by(Word.id))
        if (mastery := progress.mastery)
    ]
