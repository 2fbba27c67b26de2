"""Finding and enrolling learners."""

from datetime import datetime, time

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from vocab_owl.core.store.tables import Learner
from vocab_owl.core.trainer.planning.mornings import plan_push

DEFAULT_PUSH_TIME = time(8)


def find(db: Session, learner_id: str) -> Learner | None:
    """The learner, locked until the transaction ends."""
    return db.get(Learner, learner_id, with_for_update=True)


def find_or_enrol(db: Session, learner_id: str, now: datetime, timezone: str) -> Learner:
    learner = find(db, learner_id)
    if learner is None:
        learner = Learner(id=learner_id, joined_at=now, timezone=timezone, push_time=DEFAULT_PUSH_TIME)
        try:
            with db.begin_nested():
                db.add(learner)
        except IntegrityError:  # on PostgreSQL there was no row to lock, and another transaction came first
            return db.get_one(Learner, learner_id, with_for_update=True)
        plan_push(learner, now)
    return learner


def with_folder_due(db: Session) -> list[str]:
    return list(db.scalars(select(Learner.id).where(Learner.folder_due)))
