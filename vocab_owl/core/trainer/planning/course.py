"""The day's new words, from the built-in course, a topic, or one of the learner's books."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import chain, cycle, islice

from sqlalchemy import ColumnElement, and_, func, select

from vocab_owl.core.lexicon.bank import BankWord, Track
from vocab_owl.core.lexicon.topics import Topic, load_topics
from vocab_owl.core.scheduling import ladder
from vocab_owl.core.scheduling.progress import Library, Progress
from vocab_owl.core.store.tables import BookWord, Day, Review, Word
from vocab_owl.core.text import fold
from vocab_owl.core.trainer import days, records
from vocab_owl.core.trainer.levels import order
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.trainer.library.books import WordSet
from vocab_owl.core.trainer.library.books import words as book_words
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.records import COURSE_BOOK, NewWord
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Language, Sense

_FAMILY_GAP = timedelta(days=14)  # the ladder's length
_MAX_CONFIRMED_A_DAY = 12  # each right tap brings another word, which may be known too


@dataclass(frozen=True, slots=True)
class TodaysWords:
    day: int
    words: list[Word]
    finished_book: str | None = None  # this book or topic ran out, and the course took over


def give_words(study: Study) -> TodaysWords | None:
    """The same words however often it is asked in a day; None once nothing is left to give."""
    day = days.current_day(study)
    if day and day.words_pushed:
        return TodaysWords(day.number, todays_words(study))
    finished = None
    if source_name(study) and not _next_from_source(study, 1):
        finished = source_name(study)
        choose_book(study, None)
    wanted = study.learner.words_a_day
    chosen = _next_from_source(study, (wanted + 1) // 2 if study.learner.shares_day else wanted)
    if _follows_course(study):
        rest = _from_course(study, list(islice(cycle(Track), wanted - len(chosen))), chosen)
        chosen += sorted(rest, key=lambda word: list(Track).index(word.track))
    if not chosen:
        return None
    day = days.open_day(study)
    day.words_pushed = _start(study, day, chosen)
    return TodaysWords(day.number, todays_words(study), finished)


def todays_words(study: Study) -> list[Word]:
    day = days.current_day(study)
    names = day.words_pushed if day else ()
    held = records.by_names(study, names)
    return [held[fold(name)] for name in names if fold(name) in held]


def to_confirm(study: Study, words: Sequence[Word]) -> list[Word]:
    """Those that are probably known and were never asked. They need no card, only one tap."""
    log = select(Review.word_id).where(Review.learner_id == study.learner.id)
    tapped = study.db.scalars(log.where(Review.on == study.today, Review.mode == Mode.CONFIRM)).all()
    asked = set(study.db.scalars(log.where(Review.word_id.in_([word.id for word in words]))))
    fresh = [word for word in words if word.id not in asked and is_course_word(word)]
    room = _MAX_CONFIRMED_A_DAY - len(tapped)
    if not fresh or room <= 0:
        return []
    rows = (study.lexicon.bank.for_entry(word.entry) for word in fresh)
    known = order.probably_known(study, filter(None, rows))
    return [word for word in fresh if word.key in known][:room]


def is_course_word(word: Word) -> bool:
    return word.book == COURSE_BOOK and not word.captured


def mark_known(study: Study, words: Sequence[Word]) -> list[Word]:
    """Moves words to the known library, and gives the replacements for those that were today's."""
    for word in words:
        libraries.move(study, word, Library.KNOWN)
    return _replace_in_day(study, words)


def drop_as_too_rare(study: Study, word: Word) -> list[Word]:
    """Takes a course word away for good, and gives its replacement if it was today's."""
    study.learner.too_rare = days.with_word(study.learner.too_rare, word.key)
    replacements = _replace_in_day(study, [word])
    libraries.delete(study, [word])
    return replacements


def words_left(study: Study) -> int:
    """What the day's words have yet to give. Of the course, only words that the learner probably lacks."""
    return len(_keys_in_plan(study) - _started_keys(study))


def progress(study: Study) -> tuple[int, int]:
    """How many words of the course, topic or book have been given, and how many it has for this learner."""
    started, planned = _started_keys(study), _keys_in_plan(study)
    bank = study.lexicon.bank
    given = {
        key
        for key in started
        if key in planned or (_follows_course(study) and (bank.get(key) or bank.second_sense(key)))
    }
    return len(given), len(given | planned)


def books(study: Study) -> dict[str, int]:
    """The learner's books that still have words to give, and how many."""
    query = select(BookWord.book, func.count()).join(Word).where(_is_waiting(study)).group_by(BookWord.book)
    return dict(study.db.execute(query.order_by(func.min(Word.id))).all())


def topic_words(study: Study, topic: Topic) -> list[BankWord]:
    """A topic's words that the learner has not started, in teaching order."""
    taken = _started_keys(study).union(study.learner.too_rare)
    in_order = dict.fromkeys(word.key for word in order.for_learner(study).merged())
    in_topic = {word.key: word for word in topic.words}
    return [in_topic[key] for key in in_order if key in in_topic and key not in taken]


def chosen_topic(study: Study) -> Topic | None:
    return None if study.learner.book else load_topics().get(study.learner.topic or "")


def source_name(study: Study) -> str | None:
    """The book or topic that feeds the day's words, if the course does not do so alone."""
    topic = chosen_topic(study)
    return study.learner.book or (topic.name if topic else None)


def choose_book(study: Study, book: str | None) -> None:
    study.learner.book, study.learner.topic, study.learner.shares_day = book, None, False


def choose_topic(study: Study, topic: Topic) -> None:
    choose_book(study, None)
    study.learner.topic = topic.key


def share_day(study: Study, shared: bool) -> None:
    """Whether the book or topic gives only half of the day's words."""
    study.learner.shares_day = shared


def _follows_course(study: Study) -> bool:
    return study.learner.shares_day or source_name(study) is None


def _keys_in_plan(study: Study) -> set[str]:
    keys = set(order.for_learner(study).needed) if _follows_course(study) else set()
    if study.learner.book:
        keys.update(
            study.db.scalars(book_words(study, WordSet(study.learner.book)).with_only_columns(Word.key))
        )
    elif topic := chosen_topic(study):
        keys.update(word.key for word in topic.words)
    return keys.difference(study.learner.too_rare)


def _started_keys(study: Study) -> set[str]:
    # As one text, because a row for each of 50,000 words would hold up other learners.
    started = select(func.aggregate_strings(Word.key, "\n")).where(
        Word.learner_id == study.learner.id,
        (Word.language == Language.EN) | (Word.book == study.learner.book),
        ~_is_waiting(study),
    )
    return set((study.db.scalar(started) or "").splitlines())


def _from_course(study: Study, tracks: Sequence[Track], beside: Sequence[Word | BankWord]) -> list[BankWord]:
    """The next word of each of these tracks, and one word of a family at a time."""
    bank, by_track = study.lexicon.bank, order.for_learner(study).by_track
    taken = _started_keys(study).union(study.learner.too_rare, (word.key for word in beside))
    recent = (*_recent_keys(study), *(word.key for word in beside))
    busy = set(recent).union(*(listed.kin for listed in map(bank.get, recent) if listed))
    chosen = []
    for track in tracks:
        fitting = (word for word in by_track[track] if word.base not in taken and busy.isdisjoint(word.kin))
        # Once the track has nothing else, a relative will do, and then any track.
        candidates = chain(fitting, by_track[track], *by_track.values())
        if word := next((word for word in candidates if word.key not in taken), None):
            chosen.append(word)
            taken.add(word.key)
            busy |= word.kin
    return chosen


def _recent_keys(study: Study) -> Sequence[str]:
    pushed = select(Day.words_pushed).where(
        Day.learner_id == study.learner.id, Day.on > study.today - _FAMILY_GAP
    )
    return [fold(name) for names in study.db.scalars(pushed) for name in names]


def _next_from_source(study: Study, limit: int) -> list[Word | BankWord]:
    if study.learner.book:
        query = book_words(study, WordSet(study.learner.book)).where(_is_waiting(study))
        return list(study.db.scalars(query.limit(limit)))
    topic = chosen_topic(study)
    return [*topic_words(study, topic)[:limit]] if topic else []


def _replace_in_day(study: Study, words: Sequence[Word]) -> list[Word]:
    day = days.current_day(study)
    todays = [word for word in dict.fromkeys(words) if day and word.entry.word in day.words_pushed]
    if not day or not todays:
        return []
    replacements: list[str] = []
    for word in todays:
        new, place = _start(study, day, _replacement(study, word)), day.words_pushed.index(word.entry.word)
        day.words_pushed = (*day.words_pushed[:place], *new, *day.words_pushed[place + 1 :])
        replacements += new
    day.unwritten = True
    held = records.by_names(study, replacements)
    return [held[fold(name)] for name in replacements]


def _replacement(study: Study, leaving: Word) -> Sequence[Word | BankWord]:
    """One more word from where `leaving` came: the book, the topic, or its track of the course."""
    listed = study.lexicon.bank.for_entry(leaving.entry)
    if leaving.book == study.learner.book:
        return _next_from_source(study, 1)
    in_topic = listed and chosen_topic(study) and study.learner.topic in listed.themes
    same_topic = _next_from_source(study, 1) if in_topic else []
    return same_topic or _from_course(study, [listed.track if listed else Track.AWL], ())


def _start(study: Study, day: Day, chosen: Sequence[Word | BankWord]) -> tuple[str, ...]:
    """Puts the words on the ladder, and gives their names."""
    held = records.by_keys(study, [word.key for word in chosen])
    waiting = {word.key: word for word in held if word.language == Language.EN}
    first_rung = Progress(ladder=ladder.start(day.number, study.today))
    names, new = [], []
    for word in chosen:
        if isinstance(word, BankWord):
            if word.key not in waiting:
                new.append(NewWord(word.entry, first_rung, study.today, COURSE_BOOK, word.track.value))
                names.append(word.word)
                continue
            _put_course_meaning_first(study, waiting[word.key], word)
            word = waiting[word.key]
        word.started_on = study.today
        records.set_progress(study, word, first_rung)
        names.append(word.entry.word)
    records.create(study, new)
    return tuple(names)


def _put_course_meaning_first(study: Study, word: Word, listed: BankWord) -> None:
    """The deck's own meanings follow, unless they were only guessed."""
    own = () if word.unchecked else word.entry.definitions
    examples = [each for sense in own if sense.text == listed.meaning for each in sense.examples]
    first = Sense(listed.meaning, listed.pos, tuple(dict.fromkeys([listed.example, *examples])))
    senses = (first, *(sense for sense in own if sense.text != listed.meaning))
    entry = replace(word.entry, definitions=senses, phonetic=listed.ipa)
    records.set_entry(study, word, entry)
    word.unchecked = False


def _is_waiting(study: Study) -> ColumnElement[bool]:
    return and_(Word.learner_id == study.learner.id, Word.library == Library.NEW, Word.due.is_(None))
