"""Erasing a learner's rows and files."""

import shutil
from pathlib import Path

from sqlalchemy import delete, func, inspect, select

from vocab_owl.core.errors import OwlError
from vocab_owl.core.formats import ielts
from vocab_owl.core.store import queues
from vocab_owl.core.store.database import leave_no_trace
from vocab_owl.core.store.tables import FolderFile, Learner, Review, Word
from vocab_owl.core.trainer import chores
from vocab_owl.core.trainer.planning import mornings
from vocab_owl.core.trainer.study import Study

ROWS_PER_PIECE = 2000
_CHORE = "erase"


def erase(study: Study, images: Path, sent_files: Path) -> bool:
    """True if the .ielts folder still has vocabulary files, which others wrote.

    The files go before the commit. A crash then leaves rows whose files are written again, where the
    other order would leave files for the next enrolment to adopt.
    """
    try:
        _erase_files(study, images, sent_files)
    except OSError as error:
        raise OwlError(f"有文件删不掉（{error.strerror}），记录都还在。请管理员看看，再试一次。") from error
    queues.forget(study.db, study.learner.id)
    mornings.rest(study.learner)
    study.learner.folder_due = False
    chores.begin(study, _CHORE)
    return bool(ielts.present_files(study.folder))


def fingerprint(study: Study) -> tuple[int | None, ...]:
    """Changes when the learner gains a word or an answer."""
    newest = (
        select(func.max(table.id)).where(table.learner_id == study.learner.id) for table in (Word, Review)
    )
    return tuple(map(study.db.scalar, newest))


def is_erased(learner: Learner) -> bool:
    """Or about to be, once the chore is done."""
    return inspect(learner).deleted or (learner.chore is not None and learner.chore.name == _CHORE)


@chores.step(_CHORE)
def _erase_rows(study: Study, _subject: str, _reached: int) -> int | None:
    for table in (Review, Word):
        some = select(table.id).where(table.learner_id == study.learner.id).limit(ROWS_PER_PIECE)
        if study.db.connection().execute(delete(table).where(table.id.in_(some))).rowcount == ROWS_PER_PIECE:
            return 0
    study.db.delete(study.learner)  # every other table cascades
    study.db.flush()
    leave_no_trace(study.db)
    return None


def _erase_files(study: Study, images: Path, sent_files: Path) -> None:
    written = select(FolderFile.name).where(FolderFile.learner_id == study.learner.id, FolderFile.written)
    for name in study.db.scalars(written):
        (study.folder / name).unlink(missing_ok=True)
    for copy in (study.folder / ielts.REPLACED).glob("*.bak"):  # earlier versions of those same files
        copy.unlink()
    for folder in (images, sent_files):
        if folder.exists():
            shutil.rmtree(folder)
    home = sent_files.parent  # named after the learner, so it goes too once nothing is left in it
    if home.exists() and all(path.is_dir() for path in home.rglob("*")):
        shutil.rmtree(home)
