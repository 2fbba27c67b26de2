"""All that a learner has, as plain values that outlive the transaction."""

from sqlalchemy import select

from vocab_owl.core.formats.archive import (
    VERSION,
    Archive,
    ArchivedAnswer,
    ArchivedDay,
    ArchivedSettings,
    ArchivedWord,
)
from vocab_owl.core.store.tables import Day, FamiliarWord, Review, Word
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.planning.signals import signals
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import folder_import


def archive(study: Study) -> Archive:
    familiar = select(FamiliarWord.key, FamiliarWord.times).where(FamiliarWord.learner_id == study.learner.id)
    return Archive(
        version=VERSION,
        words=words(study),
        days=tuple(map(_day, folder_import.own_days(study))),
        log=_log(study),
        settings=ArchivedSettings.model_validate(study.learner),
        passive_familiarity=dict(sorted(study.db.execute(familiar).all())),
        signals=tuple(signals(study).keys),
        joined_at=study.learner.joined_at,
        last_push_date=study.learner.last_push_date,
    )


def words(study: Study) -> tuple[ArchivedWord, ...]:
    """Oldest first."""
    return tuple(map(archived_word, study.db.scalars(records.own_words(study).order_by(Word.id))))


def archived_word(word: Word) -> ArchivedWord:
    return ArchivedWord.model_validate(
        {
            **word.entry.to_json(),
            "vocab_id": word.vocab_id,
            "library": word.library,
            "due": word.due,
            "short_id": word.short_id,
            "book": word.book,
            "field": word.field,
            "meaning_guessed": word.unchecked,
            "added_at": word.added_at,
            "started_on": word.started_on,
            "moved_on": word.moved_on,
            "reviews": word.reviews,
            "ladder": word.progress.ladder,
            "sm2": word.progress.sm2,
            "pool": word.progress.pool,
            "mastery": word.progress.mastery,
            "fsrs": word.memory,
            "earlier_answers": word.earlier_answers or (),
        }
    )


def _day(day: Day) -> ArchivedDay:
    return ArchivedDay(
        day=day.number,
        date=day.on,
        words_pushed=day.words_pushed,
        test_total=day.test_total,
        test_correct=day.test_correct,
        wrong=day.wrong,
        mastered_today=day.mastered_today,
        difficult_added=day.difficult_added,
        review_due=day.review_due,
        reviews_done=day.reviews_done,
        seconds=day.seconds,
        notes=day.notes,
    )


def _log(study: Study) -> tuple[ArchivedAnswer, ...]:
    """Row ids belong to one database, so answers are numbered from 1 and name their word by vocab id."""
    columns = (column for column in Review.__table__.columns if column.name != "before")
    rows = study.db.execute(
        select(*columns, Word.vocab_id)
        .outerjoin(Word, Word.id == Review.word_id)
        .where(Review.learner_id == study.learner.id)
        .order_by(Review.id)
    ).all()
    numbers = {row.id: number for number, row in enumerate(rows, 1)}
    return tuple(
        ArchivedAnswer(
            number=numbers[row.id],
            at=row.at,
            date=row.on,
            day=row.day,
            word=row.word,
            vocab_id=row.vocab_id,
            mode=row.mode,
            kind=row.kind,
            item=row.item,
            answer=row.answer,
            correct=row.correct,
            hinted=row.hinted,
            vouched=row.vouched,
            reverses=numbers.get(row.reverses),
        )
        for row in rows
    )
