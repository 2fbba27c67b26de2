"""The learner's books. Every saved list is one; a word may be in several, and a long one has units."""

import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, Select, func, select

from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import BookWord, Word
from vocab_owl.core.text import bare, fold, simplified
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.records import COURSE_BOOK, DEFAULT_BOOK
from vocab_owl.core.trainer.study import Study

JUST_ADDED = (
    "(?:我|今天)?(?:刚才|刚刚|刚|新|最近|上次)我?新?(?:添?加入?|保?存|录入?|导入?|发|拍)(?:进?[来去])?的?"
    "(?:[那这][些几]?[个份批]?)?(?:[单生新]?词表?)?"
)
MAX_NAME_WORDS = 40  # a longer text names no list

_ONE_SITTING = timedelta(hours=1)  # words that are added one by one
_NAME_WORD = re.compile(r"\d+|[a-z]+|[^\W_]")
_HANDLE = re.compile(r"#([0-9a-f]{8})(?:\.(\d{1,10}))?")


@dataclass(frozen=True, slots=True)
class WordSet:
    """A book, one of its units, or the words that joined it last."""

    book: str
    unit: str = ""
    since: datetime | None = None

    @property
    def title(self) -> str:
        return "刚加的词" if self.book == DEFAULT_BOOK else f"{self.book} {self.unit}".strip()

    @property
    def handle(self) -> str:
        """A name that `find` knows and that fits on a button, as a long one would not."""
        checksum = zlib.crc32(f"{self.book}\n{self.unit}".encode())
        return f"#{checksum:08x}" + (f".{int(self.since.timestamp())}" if self.since else "")


def find(study: Study, typed: str) -> list[WordSet]:
    """The sets that fit a name best: one, unless the learner has to choose."""
    if re.fullmatch(JUST_ADDED, bare(typed)):
        return _just_added(study)
    if handle := _HANDLE.fullmatch(typed.strip()):
        since = datetime.fromtimestamp(int(handle[2]), UTC) if handle[2] else None
        known = (WordSet(DEFAULT_BOOK), *_books_and_units(study))
        return [WordSet(each.book, each.unit, since) for each in known if each.handle[1:] == handle[1]]
    names = {each: _name_words(each.title) for each in _books_and_units(study)}
    wanted = _name_words(typed)
    if not 0 < len(wanted) <= MAX_NAME_WORDS:
        return []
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


def every_book(study: Study) -> dict[WordSet, int]:
    """With their sizes, the latest first."""
    query = select(BookWord.book, func.count()).where(_in_a_list(study)).group_by(BookWord.book)
    rows = study.db.execute(query.order_by(func.max(BookWord.word_id).desc()))
    return {WordSet(book): size for book, size in rows}


def words(study: Study, chosen: WordSet) -> Select[Word]:
    """A query for its words, in the list's order."""
    query = records.own_words(study).join(BookWord, BookWord.word_id == Word.id)
    return query.where(*_in_set(study, chosen)).order_by(BookWord.position)


def to_practise(study: Study, chosen: WordSet) -> Select[Word]:
    """The same without those that are never asked: known, suspended, or lacking a meaning."""
    return words(study, chosen).where(Word.complete, ~Word.suspended, Word.library == Library.NEW)


def _just_added(study: Study) -> list[WordSet]:
    query = select(Word.book, Word.added_at).where(
        Word.learner_id == study.learner.id, Word.book != COURSE_BOOK
    )
    latest = study.db.execute(query.order_by(Word.id.desc()).limit(1)).first()
    return [WordSet(latest.book, since=latest.added_at - _ONE_SITTING)] if latest else []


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
    if chosen.since:
        conditions.append(Word.added_at >= chosen.since)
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
