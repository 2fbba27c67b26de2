"""Deleting the rows that have outlived their use."""

from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import delete
from sqlalchemy.orm import Session

from vocab_owl.core.store.tables import Incoming, Outgoing, StoredDraft

FINISHED_KEPT = timedelta(days=2)  # Telegram delivers an update again for one day at most
UNFINISHED_KEPT = timedelta(days=14)


def prune(db: Session, now: datetime) -> list[Path]:
    """Gives the pruned drafts' images, relative to the images folder, to delete after the commit."""
    finished, unfinished, connection = now - FINISHED_KEPT, now - UNFINISHED_KEPT, db.connection()
    connection.execute(
        delete(Incoming).where(
            Incoming.received_at < finished, Incoming.payload.is_(None) | (Incoming.received_at < unfinished)
        )
    )
    connection.execute(
        delete(Outgoing).where(
            Outgoing.created_at < finished, Outgoing.refused | (Outgoing.created_at < unfinished)
        )
    )
    drafts = connection.execute(
        delete(StoredDraft)
        .where(StoredDraft.updated_at < unfinished)
        .returning(StoredDraft.learner_id, StoredDraft.images)
    )
    return [Path(learner_id, name) for learner_id, names in drafts for name in names]
