"""A backup: a zip of the learners' records, as a SQLite file whatever the database, and their images."""

import os
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import timedelta
from glob import escape
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, is_zipfile

from sqlalchemy import URL, func, select

from vocab_owl.bot.app import App
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.storage import scratch_folder
from vocab_owl.core.store.copying import replace_records
from vocab_owl.core.store.database import Database
from vocab_owl.core.store.tables import Learner

RECORDS = "owl.db"
IMAGES = "images"
BEFORE_RESTORE = "before-restore"
MAX_AUTOMATIC_COPIES = 3
AUTOMATIC_LIFE = timedelta(days=30)


def new_path(app: App, label: str, folder: Path | None = None) -> Path:
    folder = folder or app.settings.backups
    stem = f"{label}-{app.clock():%Y%m%d-%H%M%S}"
    earlier = len(list(folder.glob(f"{stem}*.zip")))
    return folder / (f"{stem}-{earlier + 1}.zip" if earlier else f"{stem}.zip")


def write(app: App, target: Path, extras: Mapping[str, Path] | None = None) -> int:
    """Gives the number of learners. The file appears whole or not at all, and only its owner can read it."""
    if target.exists() and not (target.is_file() and (is_zipfile(target) or not target.stat().st_size)):
        raise OwlError(f"{target} exists and is not a backup. Give another name.")
    with scratch_folder(target.parent) as scratch:
        learners = _copy_records(app.database, scratch / RECORDS)
        unfinished = scratch / "backup.zip"
        unfinished.touch(0o600)
        with unfinished.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                archive.write(scratch / RECORDS, RECORDS)
                for name, path in {**image_files(app.settings.images), **(extras or {})}.items():
                    with suppress(FileNotFoundError):  # its draft was cancelled just now
                        archive.write(path, name, ZIP_STORED)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(target)
    return learners


def prune_automatic(app: App) -> None:
    """Deletes the older of the copies made before a restore or a migration, and none of the operator's."""
    kinds = [app.settings.backups.glob(f"{BEFORE_RESTORE}-*.zip")]
    if file := app.database.file:
        kinds.append(file.parent.glob(f"{escape(file.name)}.format-*.bak"))
    for copies in kinds:
        ages = sorted((time.time() - copy.stat().st_mtime, copy) for copy in copies)
        for newer, (age, copy) in enumerate(ages):
            if newer >= MAX_AUTOMATIC_COPIES or age > AUTOMATIC_LIFE.total_seconds():
                copy.unlink(missing_ok=True)


def image_files(images: Path) -> dict[str, Path]:
    """By their names in a backup."""
    paths = (path for path in sorted(images.glob("*/[!.]*")) if path.is_file())
    return {f"{IMAGES}/{path.parent.name}/{path.name}": path for path in paths}


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def _copy_records(database: Database, file: Path) -> int:
    with closing(Database(sqlite_url(file))) as copy, copy.transaction() as db, database.snapshot() as source:
        replace_records(source, db.connection())
        return db.scalar(select(func.count(Learner.id))) or 0
