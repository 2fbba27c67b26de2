"""The learner's memory model: fitting it each week, and replaying the log under it."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

from sqlalchemy import Row, func, or_, select
from sqlalchemy.orm import defer

from vocab_owl.core.scheduling import fsrs
from vocab_owl.core.scheduling.fsrs import Answer, History, Weights
from vocab_owl.core.store.tables import Review, Word
from vocab_owl.core.trainer import chores, records
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study

FITTED_EVERY = timedelta(days=7)
MIN_REVIEWS = 60  # before the first fit
MAX_WORDS_FITTED_ON = 2000  # the most recently answered
MAX_LESSON_ANSWERS = 500
_REPLAY, _REFIT, _REDATE = "replay", "refit", "redate"
_NEVER = date.min
_MAY_HAVE_ANSWERS = or_(Word.moved_on.is_not(None), Word.memory.is_not(None))


def catch_up(study: Study) -> None:
    """Replays the log once for a learner from a release that stored no dates for spot checks."""
    if study.learner.fitted_on is None:
        study.learner.fitted_on = _NEVER
        replay(study)


def fit_is_due(study: Study) -> bool:
    # A wrong clock may have left a later date.
    if abs(study.today - (study.learner.fitted_on or _NEVER)) < FITTED_EVERY:
        return False
    counts = select(Word.reviews).where(Word.learner_id == study.learner.id, Word.reviews > 0)
    reviews = study.db.scalar(select(func.sum(counts.limit(MIN_REVIEWS).subquery().c.reviews)))
    return (reviews or 0) >= MIN_REVIEWS


def recent_histories(study: Study) -> list[History]:
    query = select(Word.id, Word.started_on, Word.earlier_answers).where(
        Word.learner_id == study.learner.id, _MAY_HAVE_ANSWERS
    )
    query = query.order_by(Word.moved_on.desc().nulls_last(), Word.id).limit(MAX_WORDS_FITTED_ON)
    return _histories(study, study.db.execute(query).all())


def lesson_misses(study: Study) -> float:
    """The share of misses among the latest answers in lessons."""
    lessons = select(Review.correct).where(Review.learner_id == study.learner.id, Review.mode == Mode.LEARN)
    answers = study.db.scalars(lessons.order_by(Review.id.desc()).limit(MAX_LESSON_ANSWERS)).all()
    return answers.count(False) / len(answers) if answers else 0


def fit(histories: Sequence[History], weights: Weights, lesson_misses: float) -> Weights | None:
    """For a worker, so that NumPy loads there alone."""
    from vocab_owl.core.scheduling.fitting import fitted_weights

    return fitted_weights(histories, weights, lesson_misses)


def adopt(study: Study, weights: Weights | None) -> None:
    """Takes the outcome of a fit. None keeps the weights."""
    study.learner.fitted_on = study.today
    if weights:
        study.learner.weights = weights
        chores.begin(study, _REFIT)


def replay(study: Study) -> None:
    """Builds every word's memory and dates anew from its log."""
    chores.begin(study, _REPLAY)


def redate(study: Study) -> None:
    """Dates every word anew from the memory that it has, for a change of scheduler, exam date or cap."""
    chores.begin(study, _REDATE)


@chores.step(_REPLAY)
def _replay_piece(study: Study, _subject: str, reached: int) -> int | None:
    return _next_piece(study, reached, _replay)


@chores.step(_REFIT)
def _refit_piece(study: Study, _subject: str, reached: int) -> int | None:
    return _next_piece(study, reached, _replay_from_tomorrow)


@chores.step(_REDATE)
def _redate_piece(study: Study, _subject: str, reached: int) -> int | None:
    return _next_piece(study, reached, records.date_words)


def _next_piece(study: Study, reached: int, change: Callable[[Study, Sequence[Word]], None]) -> int | None:
    # The ids come first, since an index holds them: sorting whole rows would make each piece a full scan.
    following = select(Word.id).where(Word.learner_id == study.learner.id, Word.id > reached)
    ids = study.db.scalars(following.order_by(Word.id).limit(chores.PIECE)).all()
    words = select(Word).where(Word.id.in_(ids), _MAY_HAVE_ANSWERS).options(defer(Word.entry))
    change(study, study.db.scalars(words).all())
    if len(ids) == chores.PIECE:
        return ids[-1]
    agenda.put_off_surplus(study)
    return None


def _replay_from_tomorrow(study: Study, words: Sequence[Word]) -> None:
    """Today's words stay as they are, because the push has already given their number."""
    today = study.today

    def from_tomorrow(old: date | None, new: date | None) -> date | None:
        return old if old and old <= today else new and max(new, today + timedelta(1))

    before = [(word.due, word.check_on) for word in words]
    _replay(study, words)
    for word, (due, check_on) in zip(words, before, strict=True):
        word.due, word.check_on = from_tomorrow(due, word.due), from_tomorrow(check_on, word.check_on)


def _replay(study: Study, words: Sequence[Word]) -> None:
    weights = records.weights(study)
    for word, history in zip(words, _histories(study, words), strict=True):
        word.memory = fsrs.replay(*history, weights) if history.answers else None
    records.date_words(study, words)


def _histories(
    study: Study, words: Sequence[Word | Row[int, date | None, tuple[Answer, ...] | None]]
) -> list[History]:
    answers = {word.id: list(word.earlier_answers or ()) for word in words}
    log = select(
        Review.id, Review.word_id, Review.on, Review.correct, Review.hinted, Review.tapped, Review.reverses
    )
    rows = study.db.execute(
        log.where(Review.word_id.in_(answers), Review.mode != Mode.CONFIRM).order_by(Review.id)
    ).all()
    taken_back = {row.reverses for row in rows}
    for review_id, word_id, on, correct, hinted, tapped, _ in rows:
        if review_id not in taken_back:
            answers[word_id].append(Answer(on, correct, hinted, tapped))
    return [fsrs.in_order(word.started_on, answers[word.id]) for word in words]
