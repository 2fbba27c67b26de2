"""The new and known libraries. A word has one record, so it is never in both."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum

from sqlalchemy import ColumnElement, Text, cast, func, or_, select
from sqlalchemy import delete as sql_delete

from vocab_owl.core.errors import OwlError
from vocab_owl.core.formats.libraries import LibraryWord
from vocab_owl.core.scheduling import sm2
from vocab_owl.core.scheduling.progress import Library, Progress, declare_known, relearn
from vocab_owl.core.store.tables import Day, Word
from vocab_owl.core.text import fold
from vocab_owl.core.trainer import chores, days, records
from vocab_owl.core.trainer.records import DEFAULT_BOOK, DEFAULT_FIELD, NewWord
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import folder
from vocab_owl.core.words import Entry


class Selection(StrEnum):
    DIFFICULT = "difficult"
    MISSED_TODAY = "missed_today"
    YESTERDAY = "yesterday"


@dataclass(frozen=True, slots=True)
class Shelf:
    """A view of one library or, given a selection, of both."""

    library: Library = Library.NEW
    search: str = ""
    book: str = ""
    field: str = ""
    selection: Selection | None = None


def add(
    study: Study, entry: Entry, *, field: str = DEFAULT_FIELD, book: str = DEFAULT_BOOK, guessed: bool = False
) -> tuple[Word, bool]:
    """The word's record, and whether it is new. A bare word takes its meaning from the lexicon."""
    if held := _holding(study, entry):
        if entry.definitions and not held.complete:
            rewrite(study, held, replace(entry, word=held.entry.word))
        return held, False
    if not entry.definitions:
        entry, guessed = _looked_up(study, entry)
    progress = Progress(sm2=sm2.start(study.today))
    records.create(study, [NewWord(entry, progress, study.today, book, field, guessed)])
    created = _holding(study, entry)
    assert created is not None
    return created, True


def find(study: Study, name_or_id: str) -> Word | None:
    by_id = records.own_words(study).where(or_(Word.short_id == name_or_id, Word.vocab_id == name_or_id))
    return records.by_name(study, name_or_id) or study.db.scalar(by_id)


def named(study: Study, name: str) -> Word | None:
    """The word that a learner means by `name`. A German noun need not come with its article."""
    nouns = [f"{article} {name}" for article in ("der", "die", "das")] if name[:1].isupper() else []
    held = records.by_names(study, [name, *nouns])
    return held.get(fold(name)) or next(iter(held.values()), None)


def move(study: Study, word: Word, to: Library) -> None:
    if to is Library.KNOWN:
        progress = declare_known(word.progress, study.today, days.latest_number(study))
    else:
        progress = relearn(word.progress, study.today)
    records.set_progress(study, word, progress, moved_on=study.today)
    folder.request_write(study)


def rewrite(study: Study, word: Word, entry: Entry) -> None:
    if _holding(study, entry) not in (None, word):
        raise OwlError(f"已经有 {entry.word} 了，不能改成它。")
    word.unchecked = word.unchecked and entry.definitions == word.entry.definitions
    records.set_entry(study, word, entry)
    folder.request_write(study)


def delete(study: Study, words: Sequence[Word]) -> None:
    for word in words:
        records.delete(study, word)
    if words:
        folder.request_write(study)


def clear(study: Study, library: Library) -> int:
    """Gives the number of words that go."""
    total = count(study, Shelf(library))
    chores.begin(study, "clear", library)
    return total


@chores.step("clear")
def _clear_some(study: Study, library: str, _reached: int) -> int | None:
    piece = select(Word.id).where(*_on_shelf(study, Shelf(Library(library)))).limit(chores.PIECE)
    ids = study.db.scalars(piece).all()
    study.db.execute(sql_delete(Word).where(Word.id.in_(ids)))
    study.learner.pool_unwritten = study.learner.mastered_unwritten = True
    folder.request_write(study)
    return 0 if len(ids) == chores.PIECE else None


def count(study: Study, shelf: Shelf) -> int:
    return study.db.scalar(select(func.count()).where(*_on_shelf(study, shelf))) or 0


def fingerprint(study: Study, library: Library) -> tuple[int | None, ...]:
    """Changes when a word enters or leaves the library."""
    query = select(func.count(), func.sum(Word.id)).where(*_on_shelf(study, Shelf(library)))
    return tuple(study.db.execute(query).one())


def words(study: Study, shelf: Shelf, start: int = 0, limit: int | None = None) -> Sequence[Word]:
    """Newest first."""
    query = select(Word).where(*_on_shelf(study, shelf)).order_by(Word.id.desc())
    return study.db.scalars(query.offset(start).limit(limit)).all()


def groups(study: Study, library: Library, limit: int) -> list[tuple[Shelf, int]]:
    """A library's largest books and fields, with their sizes."""
    found = []
    for column in (Word.book, Word.field):
        query = select(column, func.count()).where(*_on_shelf(study, Shelf(library))).group_by(column)
        for name, size in study.db.execute(query.order_by(func.count().desc(), column).limit(limit)):
            found.append(
                (Shelf(library, book=name) if column is Word.book else Shelf(library, field=name), size)
            )
    return found


def import_words(study: Study, listed: Sequence[LibraryWord], library: Library) -> int:
    """Gives the number added. A word that is held already stays as and where it is."""
    wanted = {fold(each.name): each for each in reversed(listed)}
    held = records.by_names(study, wanted)
    progress = Progress(sm2=sm2.start(study.today))
    if library is Library.KNOWN:
        progress = declare_known(progress, study.today, days.latest_number(study))
    new = []
    for each in listed:
        if wanted[fold(each.name)] is each and fold(each.name) not in held:
            entry, guessed = records.from_lexicon(study, each.name)
            added_at = each.added_time and each.added_time.replace(
                tzinfo=each.added_time.tzinfo or study.learner.zone
            )
            new.append(
                NewWord(
                    replace(entry, part_of_speech=each.pos),
                    progress,
                    study.today,
                    each.book,
                    each.field,
                    guessed,
                    short_id=each.id,
                    added_at=added_at,
                )
            )
    records.create(study, new)
    folder.request_write(study)
    return len(new)


def export_words(study: Study, library: Library) -> list[LibraryWord]:
    return [
        LibraryWord(
            id=word.short_id,
            name=word.entry.word,
            pos=word.entry.part_of_speech,
            field=word.field,
            book=word.book,
            added_time=word.added_at.astimezone(study.learner.zone),
        )
        for word in reversed(words(study, Shelf(library)))
    ]


def _looked_up(study: Study, bare: Entry) -> tuple[Entry, bool]:
    entry, guessed = records.from_lexicon(study, bare.word)
    return replace(
        entry, part_of_speech=bare.part_of_speech or entry.part_of_speech, language=bare.language
    ), guessed


def _holding(study: Study, entry: Entry) -> Word | None:
    return study.db.scalar(
        records.own_words(study).where(Word.key == entry.key, Word.language == entry.language)
    )


def _on_shelf(study: Study, shelf: Shelf) -> list[ColumnElement[bool]]:
    if shelf.selection:
        return [Word.learner_id == study.learner.id, _selected(study, shelf.selection)]
    conditions = [Word.learner_id == study.learner.id, Word.library == shelf.library]
    if shelf.book:
        conditions.append(Word.book == shelf.book)
    if shelf.field:
        conditions.append(Word.field == shelf.field)
    if shelf.search:
        matches = [Word.key.contains(fold(shelf.search), autoescape=True)]
        matches += [Word.book == shelf.search, Word.field == shelf.search]
        if not shelf.search.isascii():  # the stored JSON's own keys are ASCII
            matches.append(cast(Word.entry, Text).contains(shelf.search, autoescape=True))
        conditions.append(or_(*matches))
    return conditions


def _selected(study: Study, selection: Selection) -> ColumnElement[bool]:
    if selection is Selection.DIFFICULT:
        return Word.pooled.is_(True)
    yesterday = selection is Selection.YESTERDAY
    listed = select(Day.words_pushed if yesterday else Day.wrong).where(
        Day.learner_id == study.learner.id, Day.on == study.today - timedelta(yesterday)
    )
    return Word.key.in_([fold(name) for names in study.db.scalars(listed) for name in names])
