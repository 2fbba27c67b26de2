"""A learner's word records: finding, making and changing them, with the copied columns kept true."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import count as count_from
from typing import Any

from sqlalchemy import BigInteger, ColumnElement, Select, and_, cast, func, insert, select

from vocab_owl.core.lexicon.lexicon import Source
from vocab_owl.core.scheduling import exam, fsrs
from vocab_owl.core.scheduling.fsrs import Answer, Memory, Weights
from vocab_owl.core.scheduling.progress import Progress, answer
from vocab_owl.core.store.tables import BeforeAnswer, BookWord, Word
from vocab_owl.core.text import fold
from vocab_owl.core.trainer import bulk, profile
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Entry, Language

COURSE_BOOK = "ielts"
DEFAULT_BOOK = "default"
DEFAULT_FIELD = "general"
_KEYS_PER_QUERY = 5000
_FIRST_CHECK = timedelta(days=14)  # of a word that was mastered elsewhere


@dataclass(frozen=True, slots=True)
class NewWord:
    entry: Entry
    progress: Progress
    started_on: date | None
    book: str = DEFAULT_BOOK
    field: str = DEFAULT_FIELD
    unchecked: bool = False
    reviews: int = 0
    moved_on: date | None = None
    short_id: str = ""  # an import keeps these three
    vocab_id: str = ""
    added_at: datetime | None = None
    earlier_answers: tuple[Answer, ...] = ()  # given in another app


def own_words(study: Study) -> Select[Word]:
    return select(Word).where(Word.learner_id == study.learner.id)


def holds_any(study: Study) -> bool:
    return study.db.scalar(own_words(study).with_only_columns(Word.id).limit(1)) is not None


def is_due(study: Study, by: date | None = None) -> ColumnElement[bool]:
    """By today, unless another date is given."""
    return and_(
        Word.learner_id == study.learner.id,
        Word.complete,
        Word.backlog.in_([False, True]),  # naming both values lets the index narrow by date
        Word.due <= (by or study.today),
        ~Word.suspended,
    )


def count(study: Study, condition: ColumnElement[bool], limit: int) -> int:
    """Stops counting at `limit`, so that a large library costs no more than a small one."""
    found = select(Word.id).where(condition).limit(limit).subquery()
    return study.db.scalar(select(func.count()).select_from(found)) or 0


def by_id(study: Study, word_id: int | None) -> Word | None:
    word = study.db.get(Word, word_id) if word_id else None
    return word if word and word.learner_id == study.learner.id else None


def by_keys(study: Study, keys: Collection[str]) -> list[Word]:
    ordered = list(keys)
    batches = (ordered[start : start + _KEYS_PER_QUERY] for start in range(0, len(ordered), _KEYS_PER_QUERY))
    return [
        word for batch in batches for word in study.db.scalars(own_words(study).where(Word.key.in_(batch)))
    ]


def by_names(study: Study, names: Collection[str]) -> dict[str, Word]:
    """Records by key, for names that come with no language. English wins where two share a spelling."""
    words = by_keys(study, {fold(name) for name in names})
    return {word.key: word for word in sorted(words, key=lambda word: word.language == Language.EN)}


def by_name(study: Study, name: str) -> Word | None:
    return by_names(study, [name]).get(fold(name))


def replace_guess(study: Study, word: Word) -> None:
    """A meaning that was guessed before ECDICT was installed gives way to ECDICT's. Examples stay."""
    found = study.lexicon.lookup(word.entry.word) if word.unchecked and study.lexicon.has_ecdict else None
    if found and found.source is not Source.CEDICT:
        first, *rest = found.entry.definitions
        senses = (replace(first, examples=word.entry.examples), *rest)
        phonetic = word.entry.phonetic or (found.entry.phonetic if found.entry.key == word.key else "")
        set_entry(study, word, replace(word.entry, definitions=senses, phonetic=phonetic))
        word.unchecked = False


def from_lexicon(study: Study, name: str) -> tuple[Entry, bool]:
    """An entry for a bare word, and whether its meaning is only a guess."""
    from vocab_owl.core.capture.notation.entry_line import language_of

    found = study.lexicon.exact(name)
    if found is None:
        return Entry(name, language=language_of(name)), False
    entry = Entry(name, found.entry.definitions, found.entry.phonetic, found.entry.part_of_speech)
    return entry, found.source is Source.CEDICT


def create(study: Study, words: Sequence[NewWord]) -> list[str]:
    """Stores words that the learner does not hold yet, and gives their vocab ids."""
    if not words:
        return []
    vocab_ids, short_ids = _vocab_ids(study), _ShortIds(study)
    rows, learner_id = [], study.learner.id
    schedules = {(id(new.progress), new.reviews): new for new in words}  # most share one
    for new in schedules.values():
        _note_list_changes(study, Progress(), new.progress)
    scheduled = {
        key: {
            "due": new.progress.due,
            "check_on": _check_on(new.progress, None, 0),
            **progress_columns(new.progress, new.reviews),
        }
        for key, new in schedules.items()
    }
    for new in words:
        rows.append(
            {
                "learner_id": learner_id,
                "vocab_id": new.vocab_id or next(vocab_ids),
                "short_id": short_ids.take(new.short_id),
                "unchecked": new.unchecked,
                "field": new.field,
                "book": new.book,
                "added_at": new.added_at or study.now,
                "memory": _brought_memory(study, new),
                "earlier_answers": new.earlier_answers or None,
                "reviews": new.reviews,
                "started_on": new.started_on,
                "moved_on": new.moved_on,
                **entry_columns(new.entry),
                **scheduled[id(new.progress), new.reviews],
            }
        )
    study.db.flush()
    last_id = study.db.scalar(select(func.max(Word.id))) or 0
    bulk.insert_rows(study.db.connection(), Word, rows)
    _append_to_their_books(study, last_id)
    return [str(row["vocab_id"]) for row in rows]


def _append_to_their_books(study: Study, last_id: int) -> None:
    """For the words that were stored after `last_id`."""
    last = select(func.max(BookWord.position)).where(BookWord.learner_id == study.learner.id)
    position = Word.id - last_id + (study.db.scalar(last) or 0)
    places = own_words(study).with_only_columns(Word.learner_id, Word.book, Word.id, position, Word.added_at)
    columns = ("learner_id", "book", "word_id", "position", "added_at")
    study.db.execute(insert(BookWord).from_select(columns, places.where(Word.id > last_id)))


def set_entry(study: Study, word: Word, entry: Entry) -> None:
    if entry.word != word.entry.word:
        _note_list_changes(study, Progress(), word.progress)
    for column, value in entry_columns(entry).items():
        setattr(word, column, value)


def take_answer(
    study: Study, word: Word, correct: bool, day: int, *, hinted: bool = False, tapped: bool = False
) -> None:
    """All that an answer does to its word. `day` is the study day's number."""
    word.reviews += word.due is not None and word.due <= study.today
    model = weights(study)
    memory = memory_of(word.memory, word.started_on, model) if word.started_on else word.memory
    word.memory = fsrs.review(memory, Answer(study.today, correct, hinted, tapped), model)
    progress = answer(word.progress, correct, study.today, day, hinted=hinted)
    set_progress(study, word, progress, moved_on=study.today)


def take_back(study: Study, word: Word, before: BeforeAnswer) -> None:
    """Undoes `take_answer`."""
    word.reviews, word.memory = before.reviews, before.memory
    set_progress(study, word, before.progress)
    word.due, word.moved_on = before.due, before.moved_on


def take_history(study: Study, word: Word, reviewed: NewWord) -> None:
    """Adopts the progress that another app had, unless the word was already answered or moved here."""
    if word.moved_on is None and not word.progress.mastery:
        word.reviews, word.started_on = reviewed.reviews, reviewed.started_on
        word.earlier_answers, word.memory = reviewed.earlier_answers or None, _brought_memory(study, reviewed)
        set_progress(study, word, reviewed.progress)


def rest(study: Study, word: Word, days: int) -> date:
    """Leaves a word alone until the day that this gives, which is before a coming exam if it can be."""
    until, exam_date = study.today + timedelta(days), profile.exam_date(study)
    if exam_date and exam_date > study.today:
        until = max(study.today + timedelta(1), min(until, exam_date - timedelta(1)))
    set_progress(study, word, replace(word.progress, rests_until=until))
    return until


def is_resting(study: Study, word: Word) -> bool:
    return word.progress.rests_until is not None and word.progress.rests_until > study.today


def set_progress(study: Study, word: Word, progress: Progress, *, moved_on: date | None = None) -> None:
    """Also dates the word, under either scheduler."""
    to_relearn = word.progress.mastery and not (progress.mastery or progress.pool)
    _note_list_changes(study, word.progress, progress)
    for column, value in progress_columns(progress, word.reviews).items():
        setattr(word, column, value)
    word.moved_on = moved_on or word.moved_on
    if to_relearn:
        word.due, word.check_on = progress.due, None
    else:
        date_words(study, [word])


def date_words(study: Study, words: Iterable[Word]) -> None:
    """The one rule for a due date. The standard rules run all along, and FSRS overrides them."""
    uses_fsrs, model = study.learner.uses_fsrs, weights(study)
    exam_date = profile.exam_date(study) if uses_fsrs else None
    for word in words:
        word.check_on = _check_on(word.progress, word.memory, word.id)
        if uses_fsrs and word.memory and _follows_memory(word, word.memory):
            due = exam.next_due(word.memory, exam_date, word.id, model)
            word.due = max(due, word.progress.rests_until or due)
        else:
            word.due = word.progress.due


def weights(study: Study) -> Weights:
    return fsrs.with_habits(study.learner.weights or ())


def memory_of(memory: Memory | None, started_on: date, model: Weights) -> Memory:
    """A word stores no memory until its first answer. Until then it has that of its first sight."""
    return memory or fsrs.first_sight(started_on, model)


def delete(study: Study, word: Word) -> None:
    _note_list_changes(study, word.progress, Progress())
    study.db.delete(word)


def entry_columns(entry: Entry) -> dict[str, Any]:
    return {
        "entry": entry,
        "key": entry.key,
        "language": entry.language.value,
        "complete": bool(entry.definitions),
    }


def progress_columns(progress: Progress, reviews: int) -> dict[str, Any]:
    captured = progress.sm2 is not None
    return {
        "progress": progress,
        "library": progress.library.value,
        "captured": captured,
        "pooled": progress.pool is not None,
        "backlog": captured and reviews == 0 and progress.pool is None,
    }


def _check_on(progress: Progress, memory: Memory | None, seed: int) -> date | None:
    """From when a mastered word is worth a spot check. One that was declared known never is."""
    if progress.mastery is None or progress.mastery.declared:
        return None
    return fsrs.fades_on(memory, seed) if memory else progress.mastery.on + _FIRST_CHECK


def _follows_memory(word: Word, memory: Memory) -> bool:
    """Not if it was declared known, nor if an import or a move has given it a date since its last answer."""
    if mastery := word.progress.mastery:
        return not mastery.declared
    return word.moved_on is not None and word.moved_on <= memory.last_review


def _brought_memory(study: Study, new: NewWord) -> Memory | None:
    return fsrs.replay(new.started_on, new.earlier_answers, weights(study)) if new.earlier_answers else None


def _note_list_changes(study: Study, before: Progress, after: Progress) -> None:
    if before.pool != after.pool:
        study.learner.pool_unwritten = True
    if before.mastery != after.mastery:
        study.learner.mastered_unwritten = True


def _vocab_ids(study: Study) -> Iterator[str]:
    prefix = f"vocab_{study.now.astimezone(study.learner.zone):%Y%m%d}_"
    number = cast(func.substr(Word.vocab_id, len(prefix) + 1), BigInteger)
    highest = study.db.scalar(
        select(func.max(number)).where(
            Word.learner_id == study.learner.id, Word.vocab_id.startswith(prefix, autoescape=True)
        )
    )
    return (f"{prefix}{number:03d}" for number in count_from((highest or 0) + 1))


class _ShortIds:
    def __init__(self, study: Study) -> None:
        self._rng = study.rng
        # As one text, because fetching a row for each costs more than a piece of an import does.
        joined = select(func.aggregate_strings(Word.short_id, "\n")).where(
            Word.learner_id == study.learner.id
        )
        self._taken = set((study.db.scalar(joined) or "").split("\n"))

    def take(self, wanted: str) -> str:
        while not wanted or wanted in self._taken:
            wanted = f"{self._rng.getrandbits(32):08x}"
        self._taken.add(wanted)
        return wanted
