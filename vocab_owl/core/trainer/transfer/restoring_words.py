"""Words that come back, from an export or from a deletion, and how two histories of one word merge."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import bindparam, delete, func, select, update

from vocab_owl.core.capture import merging as entries
from vocab_owl.core.formats.archive import ArchivedPlace, ArchivedWord
from vocab_owl.core.scheduling.fsrs import Answer, Memory
from vocab_owl.core.scheduling.ladder import Ladder
from vocab_owl.core.scheduling.pool import Pool
from vocab_owl.core.scheduling.progress import Mastery, Progress, answer
from vocab_owl.core.scheduling.sm2 import Sm2
from vocab_owl.core.store.tables import BookWord, Review, Word
from vocab_owl.core.trainer import bulk, records
from vocab_owl.core.trainer.records import NewWord
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import folder
from vocab_owl.core.trainer.transfer.restore_plan import KeyAndLanguage

MAX_VOCAB_ID_LENGTH = len("vocab_20270301_123456789")  # counting on from a longer one could overflow

LoggedAnswer = tuple[date, int, bool, bool]  # its date and day number, and whether it was right and hinted


@dataclass(frozen=True, slots=True)
class _History:
    """Where one side's answers and moves have brought a word."""

    progress: Progress
    reviews: int
    moved_on: date | None

    def continued(self, log: Iterable[LoggedAnswer]) -> "_History":
        """With the answers that were given, on the other side, after its last move."""
        progress, reviews, moved_on = self.progress, self.reviews, self.moved_on
        has_started = progress != Progress()
        for on, day, correct, hinted in log if has_started else ():
            if on > (self.moved_on or date.min):
                reviews += progress.due is not None and progress.due <= on
                progress, moved_on = answer(progress, correct, on, day, hinted=hinted), on
        return _History(progress, reviews, moved_on)

    def rank(self, *, known_first: bool) -> tuple[object, ...]:
        is_known, has_started = self.progress.mastery is not None, self.progress != Progress()
        return known_first and is_known, self.reviews, self.moved_on or date.min, is_known, has_started


def ids_by_name(study: Study, names: Collection[KeyAndLanguage]) -> dict[KeyAndLanguage, int]:
    query = select(Word.key, Word.language, Word.id).where(
        Word.learner_id == study.learner.id, Word.key.in_({key for key, _ in names})
    )
    return {(key, language): word_id for key, language, word_id in study.db.execute(query)}


def add(study: Study, archived: Sequence[ArchivedWord]) -> None:
    """Stores those that the learner does not hold."""
    _put_in_books(study, _create(study, archived))


def bring_back(study: Study, archived: ArchivedWord, word_id: int) -> Word | None:
    """Undoes a deletion, under the id that the log knows. None if the word has been added again since."""
    if not (created := _create(study, [archived])):
        return None
    word = study.db.get_one(Word, *created)
    if study.db.get(Word, word_id) is None:
        word.id = word_id
        study.db.flush()
    _put_in_books(study, {word.id: archived})
    folder.request_write(study)
    return word


def merge(study: Study, archived: Sequence[ArchivedWord], last_own_id: int) -> None:
    """For when an export's words and log are added. A word with an id past `last_own_id` came with it."""
    by_name = {each.name: each for each in archived}
    held = records.by_keys(study, {key for key, _ in by_name})
    pairs = [(word, other) for word in held if (other := by_name.get((word.key, word.language)))]
    differing = []
    for word, other in pairs:
        if word.entry != (entry := other.entry):
            word.unchecked = word.unchecked if word.complete else other.meaning_guessed
            records.set_entry(study, word, entries.merge(word.entry, entry).entry)
        word.earlier_answers = word.earlier_answers or _earlier_answers(other) or None
        if word.id > last_own_id and word.moved_on in (None, other.moved_on):
            _take_history(study, word, other, _history(other))  # the folder may have said less
        elif _History(word.progress, word.reviews, word.moved_on) != _history(other):
            differing.append((word, other))
    logs = _logs(study, [word.id for word, _ in differing])
    for word, other in differing:
        _merge_histories(study, word, other, logs[word.id])
    _put_in_books(study, {word.id: other for word, other in pairs})


def _merge_histories(study: Study, word: Word, archived: ArchivedWord, log: Sequence[LoggedAnswer]) -> None:
    """Each history is continued with the other's later answers, and the one that gets further stays.

    A word that was begun anew here stays known if either side knows it. Between two copies of one record
    the later move counts, so an old backup does not undo a move back to the new library.
    """
    begun_anew = word.added_at != archived.added_at
    own = _History(word.progress, word.reviews, word.moved_on).continued(log)
    other = _history(archived).continued(log)
    if other.rank(known_first=begun_anew) > own.rank(known_first=begun_anew):
        _take_history(study, word, archived, other)
    elif own.moved_on != word.moved_on:
        word.reviews = own.reviews
        records.set_progress(study, word, own.progress, moved_on=own.moved_on)
    word.reviews = max(own.reviews, other.reviews)
    word.started_on = min(filter(None, (word.started_on, archived.started_on)), default=None)
    word.added_at = min(word.added_at, archived.added_at)


def _take_history(study: Study, word: Word, archived: ArchivedWord, history: _History) -> None:
    word.reviews, word.moved_on = history.reviews, history.moved_on
    word.memory, word.suspended = _memory(archived), archived.suspended
    records.set_progress(study, word, history.progress)
    if history.moved_on == archived.moved_on:
        word.due, word.check_on = archived.due, archived.check_on


def _logs(study: Study, word_ids: Collection[int]) -> dict[int | None, list[LoggedAnswer]]:
    """Oldest first, and without the misses that were taken back."""
    rows = study.db.scalars(
        select(Review).where(Review.word_id.in_(word_ids)).order_by(Review.at, Review.id)
    ).all()
    taken_back, logs = {row.reverses for row in rows}, defaultdict(list)
    for row in rows:
        if row.id not in taken_back:
            logs[row.word_id].append((row.on, row.day, row.correct, row.hinted))
    return logs


def _create(study: Study, archived: Sequence[ArchivedWord]) -> dict[int, ArchivedWord]:
    """Gives the new records by id, in no book yet. A word keeps its vocab id, unless another has it."""
    connection, held = study.db.connection(), ids_by_name(study, [each.name for each in archived])
    new = [each for each in archived if each.name not in held]
    if not new:
        return {}
    wanted = {each.vocab_id for each in new if len(each.vocab_id) <= MAX_VOCAB_ID_LENGTH}
    taken = select(Word.vocab_id).where(Word.learner_id == study.learner.id, Word.vocab_id.in_(wanted))
    free = wanted.difference(connection.scalars(taken))
    # Fresh ids are counted on from the stored ones, so those that are kept go in first.
    records.create(study, [_new_word(each, each.vocab_id) for each in new if each.vocab_id in free])
    records.create(study, [_new_word(each, "") for each in new if each.vocab_id not in free])
    ids = ids_by_name(study, [each.name for each in new])
    created = {ids[each.name]: each for each in new}
    connection.execute(
        update(Word).where(Word.id == bindparam("row")),
        [
            {
                "row": word_id,
                "memory": _memory(each),
                "due": each.due,
                "check_on": each.check_on,
                "suspended": each.suspended,
            }
            for word_id, each in created.items()
        ],
    )
    connection.execute(delete(BookWord).where(BookWord.word_id.in_(created)))
    return created


def _put_in_books(study: Study, words: dict[int, ArchivedWord]) -> None:
    """A place that a word has already stays as it is."""
    connection, learner_id = study.db.connection(), study.learner.id
    held = set(
        map(
            tuple,
            connection.execute(select(BookWord.word_id, BookWord.book).where(BookWord.word_id.in_(words))),
        )
    )
    from_before_books = {word_id: word for word_id, word in words.items() if word.books is None}
    last = select(func.max(BookWord.position)).where(BookWord.learner_id == learner_id)
    start = (connection.scalar(last) or 0) + 1 if from_before_books else 0
    places = {word_id: word.books or () for word_id, word in words.items()} | {
        word_id: (ArchivedPlace(book=word.book, unit="", position=position, added_at=word.added_at),)
        for position, (word_id, word) in enumerate(from_before_books.items(), start)
    }
    rows = {
        (word_id, place.book): {"learner_id": learner_id, "word_id": word_id, **vars(place)}
        for word_id in places
        for place in places[word_id]
    }
    bulk.insert_rows(connection, BookWord, [row for key, row in rows.items() if key not in held])


def _new_word(word: ArchivedWord, vocab_id: str) -> NewWord:
    return NewWord(
        word.entry,
        _history(word).progress,
        word.started_on,
        word.book,
        word.field,
        word.meaning_guessed,
        reviews=word.reviews,
        moved_on=word.moved_on,
        earlier_answers=_earlier_answers(word),
        short_id=word.short_id,
        added_at=word.added_at,
        vocab_id=vocab_id,
    )


def _history(word: ArchivedWord) -> _History:
    progress = Progress(
        ladder=Ladder(**vars(word.ladder)) if word.ladder else None,
        sm2=Sm2(**vars(word.sm2)) if word.sm2 else None,
        pool=Pool(**vars(word.pool)) if word.pool else None,
        mastery=Mastery(**vars(word.mastery)) if word.mastery else None,
        rests_until=word.rests_until,
    )
    return _History(progress, word.reviews, word.moved_on)


def _memory(word: ArchivedWord) -> Memory | None:
    return Memory(**vars(word.fsrs)) if word.fsrs else None


def _earlier_answers(word: ArchivedWord) -> tuple[Answer, ...]:
    return tuple(Answer(*each) for each in word.earlier_answers)
