"""The day's new words, from the built-in course or one of the learner's books."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from sqlalchemy import ColumnElement, and_, func, select

from vocab_owl.core.lexicon.bank import BankWord, Track
from vocab_owl.core.scheduling import fsrs, ladder
from vocab_owl.core.scheduling.progress import Library, Progress
from vocab_owl.core.store.tables import Day, Word
from vocab_owl.core.text import fold
from vocab_owl.core.trainer import days, profile, records
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.trainer.records import COURSE_BOOK, NewWord
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Language

DEFAULT_BAND = 6.5
_FIRST_LEVEL_BY_BAND = ((7.5, 4), (7.0, 3), (6.0, 2), (0.0, 1))


@dataclass(frozen=True, slots=True)
class TodaysWords:
    day: int
    words: list[Word]
    finished_book: str | None = None  # it ran out, and the course took over


def target_band(study: Study) -> float:
    return study.learner.band or profile.read(study.folder).goal_band or DEFAULT_BAND


def level(study: Study) -> int:
    band = target_band(study)
    return next(first for least, first in _FIRST_LEVEL_BY_BAND if band >= least)


def give_words(study: Study) -> TodaysWords | None:
    """The same words however often it is asked in a day; None once nothing is left to give."""
    day = days.current_day(study)
    if day and day.words_pushed:
        return TodaysWords(day.number, todays_words(study))
    finished_book = None
    if study.learner.book and not _waiting_in_book(study, study.learner.book, 1):
        finished_book, study.learner.book = study.learner.book, None
    wanted = study.learner.words_a_day
    if study.learner.book:
        day = days.open_day(study)
        day.words_pushed = _start_book_words(study, day, _waiting_in_book(study, study.learner.book, wanted))
    elif chosen := _interleave(_course_left(study))[:wanted]:
        day = days.open_day(study)
        chosen.sort(key=lambda word: list(Track).index(word.track))
        day.words_pushed = _start_course_words(study, day, chosen)
    else:
        return None
    return TodaysWords(day.number, todays_words(study), finished_book)


def todays_words(study: Study) -> list[Word]:
    day = days.current_day(study)
    names = day.words_pushed if day else ()
    held = records.by_names(study, names)
    return [held[fold(name)] for name in names if fold(name) in held]


def mark_known(study: Study, words: Sequence[Word]) -> list[Word]:
    """Moves words to the known library, and gives the replacements for those that were today's."""
    day = days.current_day(study)
    replacements: list[str] = []
    for word in words:
        libraries.move(study, word, Library.KNOWN)
        if day and word.entry.word in day.words_pushed:
            new = _start_replacement(study, day, word)
            place = day.words_pushed.index(word.entry.word)
            day.words_pushed = (*day.words_pushed[:place], *new, *day.words_pushed[place + 1 :])
            day.unwritten = True
            replacements += new
    held = records.by_names(study, replacements)
    return [held[fold(name)] for name in replacements]


def words_left(study: Study) -> int:
    if study.learner.book:
        return books(study).get(study.learner.book, 0)
    return sum(map(len, _course_left(study).values()))


def books(study: Study) -> dict[str, int]:
    """The learner's books that still have words to give, and how many."""
    query = select(Word.book, func.count()).where(_is_waiting(study)).group_by(Word.book)
    return dict(study.db.execute(query.order_by(func.min(Word.id))).all())


def choose_book(study: Study, book: str | None) -> None:
    study.learner.book = book


def _course_left(study: Study) -> dict[Track, list[BankWord]]:
    first = level(study)
    started = select(Word.key).where(
        Word.learner_id == study.learner.id, Word.language == Language.EN, ~_is_waiting(study)
    )
    held = set(study.db.scalars(started))
    return {
        track: [word for word in study.lexicon.bank.course(track, first) if word.word not in held]
        for track in Track
    }


def _interleave(tracks: dict[Track, list[BankWord]]) -> list[BankWord]:
    return [word for row in zip_longest(*tracks.values()) for word in row if word]


def _start_replacement(study: Study, day: Day, known: Word) -> tuple[str, ...]:
    if known.book == study.learner.book:
        return _start_book_words(study, day, _waiting_in_book(study, known.book, 1))
    left, listed = _course_left(study), study.lexicon.bank.get(known.key)
    same_track = left[listed.track] if listed else []
    return _start_course_words(study, day, (same_track or _interleave(left))[:1])


def _start_course_words(study: Study, day: Day, chosen: list[BankWord]) -> tuple[str, ...]:
    held = records.by_keys(study, [word.word for word in chosen])
    waiting = {word.key: word for word in held if word.language == Language.EN}
    _start_book_words(study, day, list(waiting.values()))
    progress = Progress(ladder=ladder.start(day.number, study.today))
    records.create(
        study,
        [
            NewWord(word.entry, progress, study.today, COURSE_BOOK, word.track.value)
            for word in chosen
            if word.word not in waiting
        ],
    )
    return tuple(waiting[word.word].entry.word if word.word in waiting else word.word for word in chosen)


def _start_book_words(study: Study, day: Day, words: Sequence[Word]) -> tuple[str, ...]:
    for word in words:
        word.started_on = study.today
        word.memory = fsrs.first_sight(study.today) if study.learner.uses_fsrs else None
        records.set_progress(study, word, Progress(ladder=ladder.start(day.number, study.today)))
    return tuple(word.entry.word for word in words)


def _waiting_in_book(study: Study, book: str, limit: int) -> Sequence[Word]:
    query = select(Word).where(_is_waiting(study), Word.book == book)
    return study.db.scalars(query.order_by(Word.id).limit(limit)).all()


def _is_waiting(study: Study) -> ColumnElement[bool]:
    return and_(Word.learner_id == study.learner.id, Word.library == Library.NEW, Word.due.is_(None))
