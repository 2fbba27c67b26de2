"""Every stored column, and every field inside one, survives an export and a deletion that is undone.

A new column or field fails here until `fill_the_rest` gives it a value, or it is named as left out.
"""

import dataclasses
from datetime import date, time

import pytest
from sqlalchemy import delete, select, update

from tests.support.history import exported, live_a_little, restore
from vocab_owl.bot.conversation.events import Press
from vocab_owl.core.formats.archive import ArchivedSettings
from vocab_owl.core.scheduling import fsrs
from vocab_owl.core.store.tables import SETTINGS, Base, BookWord, Day, Review, Word
from vocab_owl.core.trainer import preferences, records
from vocab_owl.core.trainer.library import libraries

# Work in progress, what is worked out again, and ids that belong to one database.
LEFT_OUT = {
    "learners": {"conversation", "chosen", "unanswered_pushes", "remind_at", "chore", "failed_chores"}
    | {"folder_due", "last_unreadable_day", "pool_unwritten", "mastered_unwritten", "next_push_at"}
    | {"next_evening_at"},
    "words": {"id"},
    "book_words": set(),
    "days": {"id", "last_active", "unwritten"},
    "reviews": {"id", "before"},
    "familiar_words": set(),
}
TABLES_LEFT_OUT = {"drafts", "draft_pieces", "chore_pieces", "photos", "folder_files"}
TABLES_LEFT_OUT |= {"inbox", "outbox", "spoken_words"}
DAY = date(2027, 3, 20)
LISTENING = '{"by_name":{"list":{"answers":{"venue":[false,true]},"last_time":[1,2]}}}'


def fill_the_rest(learner):
    """Gives a value to all that `live_a_little` leaves at its default."""
    with learner.study() as study:
        own = study.learner
        own.timezone, own.review_cap, own.listening_a_day, own.evening_time = "Asia/Tokyo", 50, 3, time(21)
        own.book, own.topic, own.shares_day, own.answers_by_tap = "我的 词书", "education", True, True
        own.vocab_size, own.vocab_spread, own.placed_on = 4000, 0.2, DAY
        own.weights, own.fitted_on, own.exam_date = fsrs.DEFAULT_WEIGHTS, DAY, date(2027, 9, 1)
        own.passive, own.passive_level, own.passive_type = True, "dense", "pure_l1"
        own.last_push_date, own.too_rare, own.listening = study.today, ("whereby",), LISTENING
        preferences.set_paused(study, True)
        word = libraries.find(study, "formula")
        extras = {"synonyms": ("recipe",), "misspelling": "formla", "own_sentences": ("I am formula.",)}
        records.set_entry(study, word, dataclasses.replace(word.entry, **extras))
        records.rest(study, word, 7)
        word.unchecked, word.suspended, word.check_on = True, True, DAY
        word.earlier_answers = (fsrs.Answer(date(2026, 1, 1), True, True),)
        study.db.execute(delete(BookWord).filter_by(word_id=word.id))
        for position, book in enumerate(("甲", "乙"), 4):
            study.db.add(
                BookWord(
                    learner_id=own.id,
                    book=book,
                    word_id=word.id,
                    unit="Unit 2",
                    position=position,
                    added_at=study.now,
                )
            )
        days = {
            "mastered_today": ("area",),
            "seconds": 5,
            "notes": "好",
            "free_days_after": 2,
            "reviews_planned": 3,
        }
        study.db.execute(update(Day).filter_by(number=1).values(days))
        answers = {
            "item": "x",
            "hinted": True,
            "vouched": True,
            "tapped": True,
            "slip": "double",
            "language": "de",
        }
        study.db.execute(update(Review).filter_by(id=1).values(answers))


def stored(learner):
    """Each table's rows, with the links between them put in terms that two databases share."""
    with learner.study() as study:
        vocab_ids = dict(study.db.execute(select(Word.id, Word.vocab_id)).all())
        numbers = {row: n for n, row in enumerate(study.db.scalars(select(Review.id).order_by(Review.id)), 1)}
        tables = {}
        for name, left_out in LEFT_OUT.items():
            table = Base.metadata.tables[name]
            query = select(*(column for column in table.c if column.name not in left_out))
            rows = [dict(row) for row in study.db.execute(query.order_by(*table.primary_key)).mappings()]
            for row in rows:
                for link, shared in (("word_id", vocab_ids), ("reverses", numbers)):
                    if link in row:
                        row[link] = shared.get(row[link])
            tables[name] = rows
    return tables


def never_set(values, path, default):
    """The places under `path` at which no value differs from the default."""
    values = [value for value in values if value and value != default]
    if not values:
        yield path
    elif dataclasses.is_dataclass(values[0]):
        for field in dataclasses.fields(values[0]):
            if field.default is not dataclasses.MISSING:
                yield from never_set(
                    [getattr(each, field.name) for each in values], f"{path}.{field.name}", field.default
                )


@pytest.fixture
def full(learner):
    live_a_little(learner, fsrs=True)
    fill_the_rest(learner)
    return stored(learner)


def test_an_export_brings_back_every_column(owl, learner, elsewhere, full):
    assert set(Base.metadata.tables) == {*LEFT_OUT, *TABLES_LEFT_OUT}
    assert set(ArchivedSettings.model_fields) == set(SETTINGS)
    unset = [
        place
        for name, rows in full.items()
        for column in Base.metadata.tables[name].c
        if column.name not in LEFT_OUT[name]
        for place in never_set(
            [row[column.name] for row in rows], str(column), column.default and column.default.arg
        )
    ]
    assert unset == []
    elsewhere.owl.now = owl.now
    restore(elsewhere, exported(learner))
    assert stored(elsewhere) == full


def test_undoing_a_deletion_brings_back_every_column(learner, full):
    for word in learner.words().values():
        assert "删了" in learner.event(Press(f"drop:{word.id}"))
        learner.press("撤销")
    assert stored(learner) == full
