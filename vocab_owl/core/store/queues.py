"""The inbox and the outbox. Their payloads are the transport's own business."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import delete, insert, select, update
from sqlalchemy.orm import Session

from vocab_owl.core.store.tables import Incoming, Outgoing


def receive(db: Session, key: str, learner_id: str, payload: str, now: datetime) -> int | None:
    """The new inbox row, or None for an update that was received before."""
    if db.scalar(select(Incoming.id).where(Incoming.key == key)):
        return None
    row = insert(Incoming).values(key=key, learner_id=learner_id, payload=payload, received_at=now)
    return db.connection().scalar(row.returning(Incoming.id))


def unhandled(db: Session) -> Sequence[Incoming]:
    return db.scalars(select(Incoming).where(Incoming.payload.is_not(None)).order_by(Incoming.id)).all()


def mark_handled(db: Session, row_ids: Sequence[int]) -> bool:
    """False if they were handled already."""
    pending = update(Incoming).where(Incoming.id.in_(row_ids), Incoming.payload.is_not(None))
    return bool(db.connection().execute(pending.values(payload=None)).rowcount)


def post(
    db: Session, learner_id: str, payload: str, attachment: bytes | None, is_push: bool, now: datetime
) -> int:
    row = insert(Outgoing).values(
        learner_id=learner_id, payload=payload, attachment=attachment, is_push=is_push, created_at=now
    )
    return db.connection().execute(row.returning(Outgoing.id)).scalar_one()


def unsent(db: Session) -> Sequence[Outgoing]:
    return db.scalars(select(Outgoing).where(~Outgoing.refused).order_by(Outgoing.id)).all()


def mark_sent(db: Session, row_id: int) -> None:
    db.connection().execute(delete(Outgoing).where(Outgoing.id == row_id))


def set_aside(db: Session, row_id: int) -> None:
    db.connection().execute(
        update(Outgoing).where(Outgoing.id == row_id).values(refused=True, attachment=None)
    )
