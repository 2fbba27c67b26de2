"""Words that are held, but kept out of reviews until the learner brings them back."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, func, select, update

from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer.study import Study


def count(study: Study) -> int:
    return study.db.scalar(select(func.count()).where(_is_suspended(study))) or 0


def words(study: Study, start: int, limit: int) -> Sequence[Word]:
    query = select(Word).where(_is_suspended(study)).order_by(Word.id)
    return study.db.scalars(query.offset(start).limit(limit)).all()


def resume(study: Study, word_id: int | None) -> None:
    """One word or, given None, all of them."""
    change = update(Word).where(_is_suspended(study)).values(suspended=False)
    study.db.execute(change if word_id is None else change.where(Word.id == word_id))


def _is_suspended(study: Study) -> ColumnElement[bool]:
    return (Word.learner_id == study.learner.id) & Word.suspended
