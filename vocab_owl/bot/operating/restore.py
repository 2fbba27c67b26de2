"""Putting a backup in place, in one transaction, while the bot may be running."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.exc import DataError, IntegrityError
from sqlalchemy.orm import Session

from vocab_owl.bot.app import App
from vocab_owl.bot.operating import backup
from vocab_owl.bot.operating.unpacking import refusal, unpacked
from vocab_owl.core.files import write_atomically
from vocab_owl.core.formats import ielts
from vocab_owl.core.lexicon.storage import scratch_folder
from vocab_owl.core.store.copying import replace_records, retire_ids
from vocab_owl.core.store.database import Database
from vocab_owl.core.store.tables import FolderFile, Learner
from vocab_owl.core.trainer.planning import mornings


@dataclass(frozen=True, slots=True)
class Restored:
    learners: int
    safety_copy: Path


def restore(app: App, source: Path) -> Restored:
    images = app.settings.images
    safety_copy = backup.new_path(app, backup.BEFORE_RESTORE)
    with (
        scratch_folder(app.settings.owl_data_dir) as scratch,
        unpacked(source, scratch) as records,
        app.database.transaction() as db,
    ):
        try:
            learners = _replace_learners(app, db, records)
        except (IntegrityError, DataError, ValueError, TypeError, KeyError):
            raise refusal(source, "is damaged: its records do not fit together") from None
        with app.database.snapshot() as before:
            conversations = dict(before.execute(select(Learner.id, Learner.conversation)).all())
        for learner in learners:
            _retire_buttons(learner, conversations.get(learner.id, "{}"))
        db.flush()
        newer_files = _files_unlike_the_records(app, db, {*conversations, *(each.id for each in learners)})
        # Nothing is committed and every learner waits, so this copy misses no answer.
        backup.write(app, safety_copy, newer_files)

        held, wanted = backup.image_files(images), backup.image_files(scratch / backup.IMAGES)
        for path in wanted.values():
            write_atomically(images / path.parent.name / path.name, path.read_bytes())
        # Before the commit, or the bot would take them in. Either database writes a missing file again.
        for path in newer_files.values():
            path.unlink(missing_ok=True)
    for name in held.keys() - wanted.keys():
        held[name].unlink(missing_ok=True)
    app.write_due_folders()
    backup.prune_automatic(app)
    return Restored(len(learners), safety_copy)


def _replace_learners(app: App, db: Session, records: Database) -> Sequence[Learner]:
    with records.snapshot() as source:
        replace_records(source, db.connection())
    learners, now = db.scalars(select(Learner)).all(), app.clock()
    retire_ids(db.connection(), now)
    for learner in learners:
        learner.folder_due = True
        if learner.next_push_at and learner.next_push_at <= now:  # it may have gone out since the backup
            mornings.plan_push(learner, now)
    return learners


def _retire_buttons(learner: Learner, later_conversation: str) -> None:
    """Buttons sent since the backup are still on screen, so their serials must not be given out again."""
    with suppress(ValueError, TypeError, AttributeError):  # an unreadable state may be the reason to restore
        # As plain JSON, because the backup's state may be in an older release's shape.
        state, later = json.loads(learner.conversation), json.loads(later_conversation)
        serial = max(state.get("serial", 0), later.get("serial", 0))
        learner.conversation = json.dumps(state | {"serial": serial}, separators=(",", ":"))


def _files_unlike_the_records(app: App, db: Session, learners: Iterable[str]) -> dict[str, Path]:
    """The .ielts files that the restored records do not know as they are, by their names in a backup."""
    found = {}
    for learner in learners:
        folder = app.settings.ielts_folder(learner)
        query = select(FolderFile.name, FolderFile.text).where(FolderFile.learner_id == learner)
        known = dict(db.execute(query).all())
        for name in ielts.present_files(folder):
            if _would_be_taken_in(folder, name, known.get(name)):
                found[f"ielts/{learner}/{name}"] = folder / name
    return found


def _would_be_taken_in(folder: Path, name: str, known_text: str | None) -> bool:
    try:
        text = ielts.read(folder / name)
        if text == known_text:
            return False
        if name == ielts.DIFFICULT:
            ielts.parse_rows(text, ielts.DifficultRow)
        elif name == ielts.MASTERED:
            ielts.parse_rows(text, ielts.MasteredRow)
        else:
            ielts.parse_day(text, ielts.day_number(name) or 0)
    except ielts.MalformedError:
        return False
    return True
