"""The inbox and the outbox. Their payloads are the transport's own business."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update
from sqlalchemy.orm import Session

from vocab_owl.core.store.tables import Incoming, Outgoing

# Every message runs these, and building a statement takes longer than running it.
_FIND_KEY = select(Incoming.id).where(
    (Incoming.key == bindparam("key")) | (Incoming.key == bindparam("anonymous"))
)
_RECEIVE = insert(Incoming).returning(Incoming.id)
_MARK_HANDLED = (
    update(Incoming)
    .where(Incoming.id == bindparam("row"), Incoming.payload.is_not(None))
    .values(payload=None)
)
_POST = insert(Outgoing).returning(Outgoing.id)
_MARK_SENT = delete(Outgoing).where(Outgoing.id == bindparam("row"))


def receive(
    db: Session, key: str, learner_id: str, payload: str, now: datetime, typed: bool = False
) -> int | None:
    """The new inbox row, or None for an update that was received before."""
    if db.connection().scalar(_FIND_KEY, {"key": key, "anonymous": key.replace(f":{learner_id}:", "::")}):
        return None
    row = {"key": key, "learner_id": learner_id, "payload": payload, "typed": typed, "received_at": now}
    return db.connection().scalar(_RECEIVE, row)


def unhandled(db: Session) -> Sequence[Incoming]:
    return db.scalars(select(Incoming).where(Incoming.payload.is_not(None)).order_by(Incoming.id)).all()


def is_unhandled(connection: Connection, row_id: int) -> bool:
    return connection.scalar(select(Incoming.payload).where(Incoming.id == row_id)) is not None


def mark_handled(db: Session, row_ids: Sequence[int]) -> bool:
    """False if they were handled already."""
    return sum(db.connection().execute(_MARK_HANDLED, {"row": each}).rowcount for each in row_ids) > 0


def post(
    db: Session, learner_id: str, payload: str, attachment: bytes | None, is_push: bool, now: datetime
) -> int:
    row = {"learner_id": learner_id, "payload": payload, "attachment": attachment, "is_push": is_push}
    return db.connection().execute(_POST, {**row, "created_at": now}).scalar_one()


def unsent(db: Session) -> Sequence[Outgoing]:
    return db.scalars(select(Outgoing).where(~Outgoing.refused).order_by(Outgoing.id)).all()


def is_unsent(connection: Connection, row_id: int) -> bool:
    return connection.scalar(select(Outgoing.id).where(Outgoing.id == row_id)) is not None


def mark_sent(db: Session, row_id: int) -> None:
    db.connection().execute(_MARK_SENT, {"row": row_id})


def set_aside(db: Session, row_id: int) -> None:
    db.connection().execute(
        update(Outgoing).where(Outgoing.id == row_id).values(refused=True, attachment=None)
    )


def forget(db: Session, learner_id: str) -> None:
    """Drops a learner's queued messages. Texts sent after the confirmation stay, and enrol them again.

    The keys stay, without the learner's id, so that a redelivered update is still known.
    """
    own, waiting = Incoming.learner_id == learner_id, Incoming.payload.is_not(None)
    # A learner's updates run in order, so the oldest unhandled one is the confirmation itself.
    being_handled = Incoming.id == db.scalar(select(func.min(Incoming.id)).where(own, waiting))
    db.execute(update(Incoming).where(own, ~being_handled, ~Incoming.typed).values(payload=None))
    anonymous = func.replace(Incoming.key, f":{learner_id}:", "::")
    db.execute(update(Incoming).where(own, being_handled | ~waiting).values(learner_id="", key=anonymous))
    db.execute(delete(Outgoing).where(Outgoing.learner_id == learner_id))
