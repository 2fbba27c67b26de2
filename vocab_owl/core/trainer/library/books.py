"""The learner's books. Every saved list is one; a word may be in several, and a long one has units."""

import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, Select, delete, func, select, update

from vocab_owl.core.draft import MAX_TITLE
from vocab_owl.core.scheduling import sm2
from vocab_owl.core.scheduling.progress import Library, Progress
from vocab_owl.core.store.tables import BookWord, Word
from vocab_owl.core.text import bare, fold, shorten, simplified, storable
from vocab_owl.core.trainer import bulk, records
from vocab_owl.core.trainer.records import COURSE_BOOK, DEFAULT_BOOK
from vocab_owl.core.trainer.study import Study

JUST_ADDED = (
    "(?:我|今天)?(?:刚才|刚刚|刚|新|最近|上次)我?新?(?:添?加入?|保?存|录入?|导入?|发|拍)(?:进?[来去])?的?"
    "(?:[那这][些几]?[个份批]?)?(?:[单生新]?词表?)?"
)
MAX_NAME_WORDS = 40  # a longer text names no list
LIST_ORDER = BookWord.position

_ONE_SITTING = timedelta(hours=1)  # words that are added one by one
_EPOCH, _MICROSECOND = datetime.fromtimestamp(0, UTC), timedelta(microseconds=1)
_NAME_WORD = re.compile(r"\d+|[a-z]+|[^\W_]")
_HANDLE = re.compile(r"#([0-9a-f]{8})(?:\.(\d{1,16}))?")


@dataclass(frozen=True, slots=True)
class WordSet:
    """A book, one of its units, or the words that joined it together."""

    book: str
    unit: str = ""
    added_at: datetime | None = None

    @property
    def title(self) -> str:
        return "刚加的词" if self.book == DEFAULT_BOOK else f"{self.book} {self.unit}".strip()

    @property
    def handle(self) -> str:
        """A name that `find` knows and that fits on a button, as a long one would not."""
        checksum = zlib.crc32(f"{self.book}\n{self.unit}".encode())
        return f"#{checksum:08x}" + (f".{(self.added_at - _EPOCH) // _MICROSECOND}" if self.added_at else "")


def find(study: Study, typed: str) -> list[WordSet]:
    """The sets that fit a name best: one, unless the learner has to choose."""
    if re.fullmatch(JUST_ADDED, bare(typed)):
        return _just_added(study)
    if handle := _HANDLE.fullmatch(typed.strip()):
        added_at = _EPOCH + int(handle[2]) * _MICROSECOND if handle[2] else None
        known = (WordSet(DEFAULT_BOOK), *_books_and_units(study))
        return [WordSet(each.book, each.unit, added_at) for each in known if each.handle[1:] == handle[1]]
    wanted = _name_words(typed)
    if not 0 < len(wanted) <= MAX_NAME_WORDS:
        return []
    names = {each: _name_words(each.title) for each in _books_and_units(study)}
    tests: tuple[Callable[[WordSet], bool], ...] = (
        lambda each: each.title == typed.strip(),
        lambda each: wanted in (names[each], _name_words(each.unit)),
        lambda each: _holds_together(names[each], wanted),
        lambda each: _holds_in_order(names[each], wanted),
    )
    for fits in tests:
        if found := list(filter(fits, names)):
            return [each for each in found if not each.unit] or found
    return []


def is_exact(chosen: WordSet, typed: str) -> bool:
    """Whether `typed` is more than a part of the set's name."""
    whole_names = (_name_words(chosen.title), _name_words(chosen.unit))
    return bool(chosen.added_at) or typed.strip() == chosen.handle or _name_words(typed) in whole_names


def every_book(study: Study) -> dict[WordSet, int]:
    """With their sizes, the latest first."""
    query = select(BookWord.book, func.count()).where(_in_a_list(study)).group_by(BookWord.book)
    rows = study.db.execute(query.order_by(func.max(BookWord.added_at).desc(), BookWord.book))
    return {WordSet(book): size for book, size in rows}


def units(study: Study, book: str) -> dict[WordSet, int]:
    """With their sizes, in the book's order."""
    query = select(BookWord.unit, func.count()).where(*_in_set(study, WordSet(book)), BookWord.unit != "")
    rows = study.db.execute(query.group_by(BookWord.unit).order_by(func.min(BookWord.position)))
    return {WordSet(book, unit): size for unit, size in rows}


def size(study: Study, chosen: WordSet) -> int:
    return study.db.scalar(select(func.count()).where(*_in_set(study, chosen))) or 0


def words(study: Study, chosen: WordSet) -> Select[Word]:
    """A query for its words, in the list's order."""
    query = records.own_words(study).join(BookWord, BookWord.word_id == Word.id)
    return query.where(*_in_set(study, chosen)).order_by(LIST_ORDER)


def to_practise(study: Study, chosen: WordSet) -> Select[Word]:
    """The same without those that are never asked: known, suspended, or lacking a meaning."""
    return words(study, chosen).where(Word.complete, ~Word.suspended, Word.library == Library.NEW)


def name_from(text: str) -> str:
    """A name for a book, or nothing if `text` holds no word. The product's own two names are taken."""
    name = shorten(" ".join(storable(text).split()).strip("《》「」“”\"'"), MAX_TITLE)
    if name in (COURSE_BOOK, DEFAULT_BOOK):
        return f"{name} 词表"
    return name if _name_words(name) else ""


def moment_to_add(study: Study) -> datetime:
    """Now, but after every earlier addition: the words of one saving are known by their time."""
    latest = _just_added(study)
    return max([study.now, *(each.added_at + _MICROSECOND for each in latest if each.added_at)])


def append(study: Study, book: str, places: Sequence[tuple[int, str]], added_at: datetime) -> None:
    """Puts words at the end of a book, each given by its id and its unit. One that is in it already moves."""
    connection, learner_id, in_book = study.db.connection(), study.learner.id, _in_set(study, WordSet(book))
    unit_of = dict(places)
    connection.execute(delete(BookWord).where(*in_book, BookWord.word_id.in_(unit_of)))
    last = connection.scalar(select(func.max(BookWord.position)).where(*in_book)) or 0
    shared = {"learner_id": learner_id, "book": book, "added_at": added_at}
    rows = [
        {**shared, "word_id": word_id, "unit": unit, "position": position}
        for position, (word_id, unit) in enumerate(unit_of.items(), last + 1)
    ]
    bulk.insert_rows(connection, BookWord, rows)


def rename(study: Study, book: str, name: str) -> None:
    """No other book may have that name."""
    study.db.execute(update(BookWord).where(*_in_set(study, WordSet(book))).values(book=name))
    study.db.execute(
        update(Word).where(Word.learner_id == study.learner.id, Word.book == book).values(book=name)
    )
    if study.learner.book == book:
        study.learner.book = name


def start_if_waiting(study: Study, word: Word) -> None:
    """A word that waits in a book for its day begins its reviews once the learner takes it up."""
    if word.progress == Progress():
        word.started_on = study.today
        records.set_progress(study, word, Progress(sm2=sm2.start(study.today)))


def _just_added(study: Study) -> list[WordSet]:
    query = select(BookWord.book, BookWord.added_at).where(
        BookWord.learner_id == study.learner.id, BookWord.book != COURSE_BOOK
    )
    rows = study.db.execute(query.order_by(BookWord.added_at.desc(), BookWord.word_id.desc()).limit(1))
    return [WordSet(book, added_at=added_at) for book, added_at in rows]


def _books_and_units(study: Study) -> list[WordSet]:
    query = (
        select(BookWord.book, BookWord.unit).where(_in_a_list(study)).group_by(BookWord.book, BookWord.unit)
    )
    rows = study.db.execute(query.order_by(BookWord.book, func.min(BookWord.position)))
    return list(dict.fromkeys(each for book, unit in rows for each in (WordSet(book), WordSet(book, unit))))


def _in_a_list(study: Study) -> ColumnElement[bool]:
    return (BookWord.learner_id == study.learner.id) & BookWord.book.not_in((COURSE_BOOK, DEFAULT_BOOK))


def _in_set(study: Study, chosen: WordSet) -> list[ColumnElement[bool]]:
    conditions = [BookWord.learner_id == study.learner.id, BookWord.book == chosen.book]
    if chosen.unit:
        conditions.append(BookWord.unit == chosen.unit)
    if chosen.added_at:
        first = chosen.added_at - _ONE_SITTING if chosen.book == DEFAULT_BOOK else chosen.added_at
        conditions.append(BookWord.added_at.between(first, chosen.added_at))
    return conditions


def _name_words(name: str) -> list[str]:
    """Numbers, English words and Chinese characters: "Unit01" is "unit 1", and no part of "unit 12"."""
    return [word.lstrip("0") or "0" for word in _NAME_WORD.findall(simplified(fold(name)))]


def _holds_together(name: Sequence[str], wanted: Sequence[str]) -> bool:
    return f" {' '.join(wanted)} " in f" {' '.join(name)} "


def _holds_in_order(name: Sequence[str], wanted: Sequence[str]) -> bool:
    """Here the start of an English word will do."""
    rest = iter(name)
    return all(
        any(word == each or (each.isalpha() and word.startswith(each)) for word in rest) for each in wanted
    )
