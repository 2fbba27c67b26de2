"""The one draft that waits for a learner's confirmation."""

from collections.abc import Sequence
from datetime import timedelta

from vocab_owl.core.capture import revising
from vocab_owl.core.capture.revising import Corrections
from vocab_owl.core.draft import Draft
from vocab_owl.core.packed_draft import PAGES_PER_PIECE, Packed, Piece, Source, pack_reading
from vocab_owl.core.store.tables import DraftPiece, StoredDraft
from vocab_owl.core.trainer.study import Study

_IN_MIND = timedelta(hours=12)


def current(study: Study) -> StoredDraft | None:
    """Its outline. The entries are read only when they are asked for."""
    return study.db.get(StoredDraft, study.learner.id)


def packed(study: Study) -> Packed:
    stored = current(study)
    return stored.packed if stored else Packed()


def page(study: Study, number: int) -> Piece:
    piece = study.db.get_one(DraftPiece, (study.learner.id, number // PAGES_PER_PIECE))
    return Piece.from_bytes(piece.data).page(number)


def store(study: Study, draft: Packed, name: str = "", copies: Sequence[str] = ()) -> None:
    """Takes the place of the open draft, whose name and copies stay."""
    stored = current(study) or StoredDraft(learner_id=study.learner.id, name=name, images=())
    stored.outline, stored.updated_at = draft.outline, study.now
    stored.images = tuple(dict.fromkeys((*stored.images, *copies)))
    stored.pieces = [DraftPiece(number=number, data=data) for number, data in enumerate(draft.pieces)]
    study.db.add(stored)
    study.db.flush()


def discard(study: Study, stored: StoredDraft) -> None:
    study.db.delete(stored)
    study.db.flush()


# These three take a whole draft and do all the work in the caller's transaction. Chat does it in a worker.


def add(study: Study, draft: Draft, name: str, images: Sequence[str] = ()) -> None:
    store(study, revising.joined(packed(study), [pack_reading(draft, Source())]), name, images)


def keep(study: Study, stored: StoredDraft, draft: Draft) -> None:
    store(study, pack_reading(draft, Source()), stored.name)


def corrected(study: Study, draft: Draft, corrections: Corrections) -> Draft:
    return revising.apply(draft, corrections, study.lexicon)


def is_in_mind(study: Study) -> bool:
    """Whether a draft waits that the learner worked on lately. An older one must not get in the way."""
    stored = current(study)
    return stored is not None and study.now - stored.updated_at < _IN_MIND
