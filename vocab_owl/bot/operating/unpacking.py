"""Opening a backup in a scratch folder, and refusing one that is damaged, hostile or too new."""

import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from sqlalchemy import create_engine, select
from sqlalchemy.exc import DatabaseError

from vocab_owl.bot.operating.backup import IMAGES, RECORDS, sqlite_url
from vocab_owl.bot.settings import learner_id
from vocab_owl.core.errors import OwlError
from vocab_owl.core.formats import ielts
from vocab_owl.core.store.database import Database
from vocab_owl.core.store.schema import NewerFormatError, stored_revision
from vocab_owl.core.store.tables import Base, FolderFile, Learner, StoredDraft

# RuntimeError is zipfile's word for an encrypted member or an unknown compression.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, DatabaseError, sqlite3.DatabaseError)
_DIRECTORY_ENTRY = b"PK\x01\x02"


@contextmanager
def unpacked(backup: Path, scratch: Path) -> Iterator[Database]:
    """The backup's records, migrated to today's format. Its images are left under `scratch`."""
    with ExitStack() as stack:
        try:
            _extract(backup, scratch)
            _require_format(scratch / RECORDS)
            records = stack.enter_context(closing(Database(sqlite_url(scratch / RECORDS))))
            if damage := records.damage():
                raise BadZipFile(damage)
            _require_tables(records)
            _check_stored_paths(records)
        except NewerFormatError:
            raise refusal(backup, "is from a newer Vocab Owl; upgrade first") from None
        except _UnsafePathError:
            raise refusal(backup, "holds a path that leads outside its folder") from None
        except _DAMAGE:
            raise refusal(backup, "is damaged, or is not a Vocab Owl backup") from None
        yield records


def refusal(backup: Path, reason: str) -> OwlError:
    return OwlError(f"{backup} {reason}. Nothing was changed.")


class _UnsafePathError(Exception):
    pass


def _extract(backup: Path, scratch: Path) -> None:
    with ZipFile(backup) as archive:
        for name in archive.namelist():
            _check_parts(*name.removesuffix("/").split("/"))
        _check_directory(archive)
        wanted = [
            member
            for member in archive.infolist()
            if member.filename == RECORDS or member.filename.startswith(f"{IMAGES}/")
        ]
        if sum(member.file_size for member in wanted) > shutil.disk_usage(scratch).free:
            raise refusal(backup, "unpacks to more than the data folder's disk has free")
        archive.extractall(scratch, wanted)


def _check_directory(archive: ZipFile) -> None:
    """No checksum covers a zip's directory, and damage there would drop an image without a word."""
    for member in archive.infolist():
        # A garbled length swallows the entries that follow, as this one's comment.
        if member.header_offset < 0 or _DIRECTORY_ENTRY in member.comment:
            raise BadZipFile
        archive.open(member).close()  # compares its name with the one beside its data


def _require_format(file: Path) -> None:
    """Opening any other SQLite file would give it empty tables, and restoring those would erase everyone."""
    engine = create_engine(sqlite_url(file))
    try:
        with engine.connect() as connection:
            if stored_revision(connection) is None:
                raise BadZipFile
    finally:
        engine.dispose()


def _require_tables(records: Database) -> None:
    with records.snapshot() as connection:
        for table in Base.metadata.sorted_tables:
            connection.execute(select(table).limit(1)).all()


def _check_stored_paths(records: Database) -> None:
    """The bot writes and deletes files by these names."""
    with records.transaction() as db:
        for learner in db.scalars(select(Learner.id)):
            _check_parts(learner)
            learner_id(learner)
        for images in db.scalars(select(StoredDraft.images)):
            _check_parts(*images)
        for name in db.scalars(select(FolderFile.name).distinct()):
            if name not in (ielts.DIFFICULT, ielts.MASTERED):
                _check_parts(name.removeprefix(f"{ielts.DAYS}/"))


def _check_parts(*parts: str) -> None:
    if any(part in ("", ".", "..") or set(part) & set("/\\:\0") for part in parts):
        raise _UnsafePathError
