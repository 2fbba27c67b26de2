"""How a learner is getting on."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean

from sqlalchemy import func, or_, select

from vocab_owl.core.formats.chart import MAX_DAYS_DRAWN, Chart, Score
from vocab_owl.core.scheduling import fsrs
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Day, Review, Word
from vocab_owl.core.trainer import days, preferences, records
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.planning.report import ANSWERS, MISSES, logged_lately
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Entry

DAYS_AHEAD = 14
RECENT_DAYS = 28  # whose answers give the accuracy by skill and the weakest words
WEAKEST_NAMED = 5
MAX_SAMPLED = 1500
FIRST_ESTIMATE_DAY = 20  # before it, the model has seen too few long gaps


@dataclass(frozen=True, slots=True)
class Counts:
    learning: int
    difficult: int
    known: int
    waiting: int  # in a book, and not given yet


@dataclass(frozen=True, slots=True)
class WeakWord:
    entry: Entry
    misses: int
    answers: int


@dataclass(frozen=True, slots=True)
class Recalled:
    words: int | None  # None until the model knows the learner
    studied: int


def recalled(study: Study) -> Recalled:
    """How many of the words that were studied here the learner would recall today, by their own model."""
    studied = select(Word.id).where(
        Word.learner_id == study.learner.id,
        Word.complete,
        ~Word.backlog,
        or_(Word.due.is_not(None), Word.memory.is_not(None)),
    )
    ids = study.db.scalars(studied.order_by(Word.id)).all()
    began = study.db.scalar(select(func.min(Day.on)).where(Day.learner_id == study.learner.id))
    today, weights = study.today, records.weights(study)
    if not (ids and study.learner.weights and began and (today - began).days + 1 >= FIRST_ESTIMATE_DAY):
        return Recalled(None, len(ids))
    is_declared_known = (Word.library == Library.KNOWN) & Word.check_on.is_(None)
    sample = select(Word.memory, Word.started_on, is_declared_known).where(
        Word.id.in_(ids[:: len(ids) // MAX_SAMPLED + 1])
    )
    chances = [
        1
        if declared
        else fsrs.recall(records.memory_of(memory, started_on or today, weights), today, weights)
        for memory, started_on, declared in study.db.execute(sample)
    ]
    return Recalled(round(len(ids) * fmean(chances)), len(ids))


def chart(study: Study) -> Chart:
    logged = select(Review.on, ANSWERS).where(logged_lately(study, MAX_DAYS_DRAWN)).group_by(Review.on)
    answers = dict(study.db.execute(logged).all())
    given, asked, right = Counter[date](), Counter[date](), Counter[date]()
    drawn = Day.on.between(study.today - timedelta(MAX_DAYS_DRAWN - 1), study.today)
    for day in days.last_days(study, MAX_DAYS_DRAWN, drawn):
        given[day.on] += len(day.words_pushed)
        asked[day.on] += day.test_total
        right[day.on] += min(day.test_correct, day.test_total)
    exam = preferences.exam_date(study)
    return Chart(
        today=study.today,
        days_studied=len(_free_days_after(study)),
        # An adopted day has a test but no log.
        effort={on: words + max(asked[on], answers.get(on, 0)) for on, words in given.items()},
        scores=tuple(Score(on, right[on], asked[on]) for on in sorted(+asked)),
        reviews_ahead=_reviews_ahead(study, exam),
        exam=exam,
    )


def streak(study: Study) -> int:
    """Days studied in a row. Neither today nor a day that asked for nothing breaks it."""
    length, following = 0, study.today
    for on, free_days in sorted(_free_days_after(study).items(), reverse=True):
        if (following - on).days > 1 + free_days:
            break
        length, following = length + 1, on
    return length


def counts(study: Study) -> Counts:
    new, dated = Word.library == Library.NEW, Word.due.is_not(None)
    kinds = (new & ~Word.pooled & dated, new & Word.pooled, ~new, new & ~Word.pooled & ~dated)
    query = select(*(func.count().filter(kind) for kind in kinds)).where(Word.learner_id == study.learner.id)
    return Counts(*list(study.db.execute(query).one()))


def weakest(study: Study) -> list[WeakWord]:
    """Difficult words first, then by the share of misses, smoothed so that a single miss says little."""
    log = (
        select(Review.word_id, MISSES.label("misses"), ANSWERS.label("answers"))
        .where(logged_lately(study, RECENT_DAYS), Review.mode != Mode.CONFIRM)
        .group_by(Review.word_id)
        .subquery()
    )
    misses, answers = func.coalesce(log.c.misses, 0), func.coalesce(log.c.answers, 0)
    query = (
        records.own_words(study)
        .add_columns(misses, answers)
        .outerjoin(log, log.c.word_id == Word.id)
        .where(Word.library == Library.NEW, Word.pooled | (misses > 0))
        .order_by(Word.pooled.desc(), ((misses + 1.0) / (answers + 3.0)).desc(), Word.id)
    )
    rows = study.db.execute(query.limit(WEAKEST_NAMED))
    return [WeakWord(word.entry, missed, answered) for word, missed, answered in rows]


def _free_days_after(study: Study) -> dict[date, int]:
    """For each day studied."""
    query = select(Day.on, func.max(Day.free_days_after)).where(
        Day.learner_id == study.learner.id, Day.on <= study.today
    )
    return dict(study.db.execute(query.group_by(Day.on)).all())


def _reviews_ahead(study: Study, exam: date | None) -> tuple[int, ...]:
    """From today, and no further than the exam. What is past the daily cap moves on, as it will."""
    length = min(DAYS_AHEAD, (exam - study.today).days + 1) if exam else DAYS_AHEAD
    dates = [study.today + timedelta(ahead) for ahead in range(1, length)]
    coming = select(Word.due, func.count()).where(records.is_due(study, study.today + timedelta(length)))
    due, reviews = dict(study.db.execute(coming.group_by(Word.due)).all()), [agenda.agenda(study).today]
    carried = sum(count for on, count in due.items() if on and on <= study.today) - reviews[0]
    for on in dates:
        carried += due.get(on, 0)
        reviews.append(
            0 if on == exam and study.learner.uses_fsrs else min(carried, study.learner.review_cap)
        )
        carried -= reviews[-1]
    return tuple(reviews)
