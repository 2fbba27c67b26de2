"""A photo is kept with the words that were saved from it, and freed when the last of them goes."""

from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from vocab_owl.core.store.tables import Photo, StoredDraft, Word
from vocab_owl.core.trainer.study import Study


def keep(study: Study, name: str, keys: Sequence[str]) -> None:
    photo = study.db.get(Photo, (study.learner.id, name))
    if photo is None:
        study.db.add(Photo(learner_id=study.learner.id, name=name, keys=tuple(keys)))
    else:
        photo.keys = tuple(dict.fromkeys((*photo.keys, *keys)))


def take_from(study: Study, stored: StoredDraft, keys: dict[int, list[str]]) -> None:
    """Takes over the draft's photos that gave saved words, so that they outlive it."""
    sources = {source.copy: source for source in stored.outline.sources}
    # The first release did not note which words a photo gave, so its photos are never freed.
    taken = {name for name in stored.images if name not in sources}
    for name, source in sources.items():
        if name and source.is_photo and source.serial in keys:
            keep(study, name, keys[source.serial])
            taken.add(name)
    stored.images = tuple(name for name in stored.images if name not in taken)


def owners(db: Session) -> list[str]:
    return list(db.scalars(select(Photo.learner_id).distinct()))


def sweep(db: Session, learner_id: str, images: Path) -> None:
    """Frees the learner's photos that have no word left. `images` holds a folder for each learner."""
    photos = db.scalars(select(Photo).where(Photo.learner_id == learner_id)).all()
    if not photos:
        return
    held = set(db.connection().scalars(select(Word.key).where(Word.learner_id == learner_id)).all())
    for photo in photos:
        if held.isdisjoint(photo.keys):
            # The file goes first: a row that outlives it is swept again, and a file with no row never is.
            (images / learner_id / Path(photo.name).name).unlink(missing_ok=True)
            db.delete(photo)
