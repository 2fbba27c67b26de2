"""The learner's memory model: fitting it each week, and replaying the log under it."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from sqlalchemy import Row, Select, func, or_, select
from sqlalchemy.orm import defer

from vocab_owl.core.scheduling import fsrs
from vocab_owl.core.scheduling.fitting import FEWEST_REVIEWS
from vocab_owl.core.scheduling.fsrs import Answer, History, Weights
from vocab_owl.core.store.tables import Review, Word
from vocab_owl.core.trainer import chores, records
from vocab_owl.core.trainer.study import Study

FITTED_EVERY = timedelta(days=7)
WORDS_FITTED_ON = 2000  # the most recently answered
_REPLAY = "replay"
_NEVER = date.min
_MAY_HAVE_ANSWERS = or_(Word.moved_on.is_not(None), Word.memory.is_not(None))


def catch_up(study: Study) -> None:
    """Once for each learner, because release 0.1 kept no memories under the standard rules."""
    if study.learner.fitted_on is None:
        study.learner.fitted_on = _NEVER
        if not study.learner.uses_fsrs:
            replay(study)


def fit_is_due(study: Study) -> bool:
    # A wrong clock may have left a later date.
    if abs(study.today - (study.learner.fitted_on or _NEVER)) < FITTED_EVERY:
        return False
    counts = select(Word.reviews).where(Word.learner_id == study.learner.id, Word.reviews > 0)
    reviews = study.db.scalar(select(func.sum(counts.limit(FEWEST_REVIEWS).subquery().c.reviews)))
    return (reviews or 0) >= FEWEST_REVIEWS


def recent_histories(study: Study) -> list[History]:
    query = select(Word.id, Word.started_on, Word.earlier_answers).where(
        Word.learner_id == study.learner.id, _MAY_HAVE_ANSWERS
    )
    query = query.order_by(Word.moved_on.desc().nulls_last(), Word.id).limit(WORDS_FITTED_ON)
    return _histories(study, study.db.execute(query).all())


def adopt(study: Study, weights: Weights | None) -> None:
    """Takes the outcome of a fit. None keeps the weights."""
    study.learner.fitted_on = study.today
    if weights:
        study.learner.weights = weights
        replay(study)


def replay(study: Study) -> None:
    """Builds every word's memory and due date anew, for a change of scheduler, exam date or weights."""
    chores.begin(study, _REPLAY)


@chores.step(_REPLAY)
def _replay_piece(study: Study, _subject: str, reached: int) -> int | None:
    words = _replay(study, records.own_words(study).where(Word.id > reached).limit(chores.PIECE))
    return words[-1].id if len(words) == chores.PIECE else None


def replay_words(study: Study, word_ids: Collection[int | None]) -> None:
    _replay(study, records.own_words(study).where(Word.id.in_(word_ids)))


def _replay(study: Study, query: Select[Word]) -> Sequence[Word]:
    words = study.db.scalars(
        query.where(_MAY_HAVE_ANSWERS).options(defer(Word.entry)).order_by(Word.id)
    ).all()
    weights = records.weights(study)
    for word, history in zip(words, _histories(study, words), strict=True):
        word.memory = fsrs.replay(*history, weights) if history.answers else None
    records.date_words(study, words)
    return words


def _histories(
    study: Study, words: Sequence[Word | Row[int, date | None, tuple[Answer, ...] | None]]
) -> list[History]:
    answers = {word.id: list(word.earlier_answers or ()) for word in words}
    log = select(Review.id, Review.word_id, Review.on, Review.correct, Review.hinted, Review.reverses)
    rows = study.db.execute(log.where(Review.word_id.in_(answers)).order_by(Review.id)).all()
    taken_back = {row.reverses for row in rows}
    for review_id, word_id, on, correct, hinted, _ in rows:
        if review_id not in taken_back:
            answers[word_id].append(Answer(on, correct, hinted))
    return [fsrs.in_order(word.started_on, answers[word.id]) for word in words]
