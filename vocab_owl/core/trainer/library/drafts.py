"""The one draft that waits for a learner's confirmation."""

from collections.abc import Sequence
from datetime import timedelta
from pathlib import PurePath

from vocab_owl.core.packed_draft import PAGES_PER_PIECE, Packed, Piece
from vocab_owl.core.store.tables import DraftPiece, StoredDraft
from vocab_owl.core.trainer.library import books
from vocab_owl.core.trainer.study import Study

_RECENTLY = timedelta(hours=12)


def current(study: Study) -> StoredDraft | None:
    """Its outline. The entries are read only when they are asked for."""
    return study.db.get(StoredDraft, study.learner.id)


def packed(study: Study) -> Packed:
    stored = current(study)
    return stored.packed if stored else Packed()


def page(study: Study, number: int) -> Piece:
    piece = study.db.get_one(DraftPiece, (study.learner.id, number // PAGES_PER_PIECE))
    return Piece.from_bytes(piece.data).page(number)


def store(study: Study, draft: Packed, copies: Sequence[str] = ()) -> None:
    """Takes the place of the open draft, whose name and copies stay."""
    stored = current(study) or StoredDraft(learner_id=study.learner.id, name="", images=())
    stored.outline, stored.updated_at = draft.outline, study.now
    stored.images = tuple(dict.fromkeys((*stored.images, *copies)))
    stored.pieces = [DraftPiece(number=number, data=data) for number, data in enumerate(draft.pieces)]
    study.db.add(stored)
    study.db.flush()


def discard(study: Study, stored: StoredDraft) -> None:
    study.db.delete(stored)
    study.db.flush()


def take_out(study: Study) -> StoredDraft | None:
    """Removes the draft but not its copies of files, and gives a record that can be added again."""
    stored = current(study)
    if stored is None:
        return None
    copy = StoredDraft(
        **{column.name: getattr(stored, column.name) for column in StoredDraft.__table__.columns},
        pieces=[DraftPiece(number=piece.number, data=piece.data) for piece in stored.pieces],
    )
    discard(study, stored)
    return copy


def name_of(study: Study, stored: StoredDraft) -> str:
    """The name that the learner gave it, or its own heading, or its file's name, or else the date."""
    files = (PurePath(each.name).stem for each in stored.outline.sources if not each.is_photo)
    names = map(books.name_from, (stored.name, stored.outline.title, *files))
    return next(filter(None, names), f"{study.today.month}月{study.today.day}日的词")


def was_edited_recently(study: Study) -> bool:
    """An older draft must not get in the way."""
    stored = current(study)
    return stored is not None and study.now - stored.updated_at < _RECENTLY
