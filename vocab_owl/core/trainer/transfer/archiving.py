"""All that a learner has, in the shape of the JSON export."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, select

from vocab_owl.core.formats.archive import VERSION, ArchivedSettings, ArchivedWord
from vocab_owl.core.store.tables import BookWord, Day, FamiliarWord, Review, Word
from vocab_owl.core.trainer.planning.signals import signals
from vocab_owl.core.trainer.study import Study

Fields = dict[str, Any]

# The export's names for the columns of a day and of an answer.
DAY_COLUMNS = {"day": Day.number, "date": Day.on} | {
    name: getattr(Day, name)
    for name in (
        *("words_pushed", "test_total", "test_correct", "wrong", "mastered_today", "difficult_added"),
        *("review_due", "reviews_done", "seconds", "free_days_after", "reviews_planned", "notes"),
    )
}
_ANSWER_COLUMNS = {"number": Review.id, "at": Review.at, "date": Review.on, "vocab_id": Review.word_id} | {
    name: getattr(Review, name)
    for name in (
        *("day", "word", "language", "mode", "kind", "item", "answer", "correct", "reverses"),
        *("hinted", "vouched", "tapped", "slip"),
    )
}


def document(study: Study) -> Fields:
    """Its words and its log are read as they are rendered, so render it within the transaction."""
    learner = study.learner
    familiar = select(FamiliarWord.key, FamiliarWord.times).where(FamiliarWord.learner_id == learner.id)
    days = select(*DAY_COLUMNS.values()).where(Day.learner_id == learner.id).order_by(Day.number)
    return {
        "version": VERSION,
        "words": _words(study, Word.learner_id == learner.id),
        "days": [dict(zip(DAY_COLUMNS, row, strict=True)) for row in study.db.execute(days)],
        "log": _log(study),
        "settings": {name: getattr(learner, name) for name in ArchivedSettings.model_fields},
        "passive_familiarity": dict(sorted(study.db.execute(familiar).all())),
        "signals": signals(study).keys,
        "joined_at": learner.joined_at,
        "last_push_date": learner.last_push_date,
        "fitted_on": learner.fitted_on,
        "too_rare": learner.too_rare,
        "listening": json.loads(learner.listening),
    }


def archived_words(study: Study) -> list[ArchivedWord]:
    """Oldest first."""
    return [ArchivedWord.model_validate(each) for each in _words(study, Word.learner_id == study.learner.id)]


def archived_word(study: Study, word: Word) -> ArchivedWord:
    study.db.flush()
    return ArchivedWord.model_validate(next(_words(study, Word.id == word.id)))


def _words(study: Study, which: ColumnElement[bool]) -> Iterator[Fields]:
    connection, places = study.db.connection(), defaultdict(list)
    in_books = select(BookWord.word_id, BookWord.book, BookWord.unit, BookWord.position, BookWord.added_at)
    for word_id, book, unit, position, added_at in connection.execute(
        in_books.join(Word).where(which).order_by(BookWord.book)
    ):
        places[word_id].append({"book": book, "unit": unit, "position": position, "added_at": added_at})
    for word in connection.execute(select(Word).where(which).order_by(Word.id)):
        progress = word.progress
        yield {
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
            "ladder": progress.ladder,
            "sm2": progress.sm2,
            "pool": progress.pool,
            "mastery": progress.mastery,
            "fsrs": word.memory,
            "earlier_answers": [(each.on, each.correct, each.hinted) for each in word.earlier_answers or ()],
            "rests_until": progress.rests_until,
            "check_on": word.check_on,
            "suspended": word.suspended,
            "books": places[word.id],
        }


def _log(study: Study) -> Iterator[Fields]:
    """Row ids belong to one database, so answers are numbered from 1 and name their word by vocab id."""
    connection, learner_id = study.db.connection(), study.learner.id
    vocab_ids = dict(
        connection.execute(select(Word.id, Word.vocab_id).where(Word.learner_id == learner_id)).all()
    )
    log = select(*_ANSWER_COLUMNS.values()).where(Review.learner_id == learner_id).order_by(Review.id)
    names, numbers = tuple(_ANSWER_COLUMNS), {}
    for number, row in enumerate(connection.execute(log, execution_options={"yield_per": 2000}), 1):
        answer = dict(zip(names, row, strict=True))
        numbers[answer["number"]] = answer["number"] = number
        answer["vocab_id"] = vocab_ids.get(answer["vocab_id"])
        answer["reverses"] = numbers.get(answer["reverses"])
        yield answer
