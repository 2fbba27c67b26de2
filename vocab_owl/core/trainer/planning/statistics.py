"""How a learner is getting on."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean

from sqlalchemy import case, func, or_, select

from vocab_owl.core.formats.chart import Chart, Score
from vocab_owl.core.scheduling import fsrs
from vocab_owl.core.scheduling.fsrs import Memory
from vocab_owl.core.scheduling.progress import Library, Progress
from vocab_owl.core.store.tables import Review, Word
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import folder_import
from vocab_owl.core.words import Entry

DAYS_AHEAD = 14
WEAKEST_NAMED = 5
MOST_SAMPLED = 3000

# A row that reverses a miss is no further answer, and cancels the miss.
_ANSWERS = func.sum(case((Review.reverses.is_(None), 1), else_=0))
_MISSES = func.sum(case((Review.reverses.is_not(None), -1), (Review.correct, 0), else_=1))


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
    words: int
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
    sample = ids[:: len(ids) // MOST_SAMPLED + 1]
    rows = study.db.execute(select(Word.memory, Word.started_on, Word.progress).where(Word.id.in_(sample)))
    today, weights = study.today, records.weights(study)

    def chance(memory: Memory | None, started_on: date | None, progress: Progress) -> float:
        if progress.mastery and progress.mastery.declared:
            return 1
        if progress.pool and progress.pool.last_review == today and not progress.pool.last_correct:
            return 0  # missed today, which the model would take for just refreshed
        return fsrs.recall(records.memory_of(memory, started_on or today, weights), today, weights)

    chances = [chance(*row) for row in rows]
    return Recalled(round(len(ids) * fmean(chances or [0])), len(ids))


def chart(study: Study) -> Chart:
    logged = select(Review.on, _ANSWERS).where(Review.learner_id == study.learner.id).group_by(Review.on)
    answers = dict(study.db.execute(logged).all())
    given, asked, right = Counter[date](), Counter[date](), Counter[date]()
    for day in folder_import.own_days(study):
        if day.on <= study.today:
            given[day.on] += len(day.words_pushed)
            asked[day.on] += day.test_total
            right[day.on] += min(day.test_correct, day.test_total)
    return Chart(
        today=study.today,
        # An adopted day has a test but no log.
        effort={on: words + max(asked[on], answers.get(on, 0)) for on, words in given.items()},
        scores=tuple(Score(on, right[on], asked[on]) for on in sorted(+asked)),
        reviews_ahead=_reviews_ahead(study),
    )


def streak(studied: Collection[date], today: date) -> int:
    """It is not broken until today has passed."""
    last = today if today in studied else today - timedelta(1)
    length = 0
    while last - timedelta(length) in studied:
        length += 1
    return length


def counts(study: Study) -> Counts:
    new, dated = Word.library == Library.NEW, Word.due.is_not(None)
    kinds = (new & ~Word.pooled & dated, new & Word.pooled, ~new, new & ~Word.pooled & ~dated)
    query = select(*(func.count().filter(kind) for kind in kinds)).where(Word.learner_id == study.learner.id)
    return Counts(*list(study.db.execute(query).one()))


def weakest(study: Study) -> list[WeakWord]:
    """Difficult words first, then by the share of misses, smoothed so that a single miss says little."""
    log = (
        select(Review.word_id, _MISSES.label("misses"), _ANSWERS.label("answers"))
        .where(Review.learner_id == study.learner.id)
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


def _reviews_ahead(study: Study) -> tuple[int, ...]:
    """From today. What is past the daily cap moves to the next day, as it will."""
    dates = [study.today + timedelta(ahead) for ahead in range(1, DAYS_AHEAD)]
    coming = select(Word.due, func.count()).where(
        Word.learner_id == study.learner.id, Word.complete, Word.due.in_(dates)
    )
    due, now = dict(study.db.execute(coming.group_by(Word.due)).all()), agenda.agenda(study)
    reviews, waiting = [now.today], now.waiting
    for on in dates:
        waiting += due.get(on, 0)
        reviews.append(min(waiting, study.learner.review_cap))
        waiting -= reviews[-1]
    return tuple(reviews)
