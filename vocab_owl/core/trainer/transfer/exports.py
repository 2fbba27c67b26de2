"""A learner's records as one file."""

import io
import zipfile
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from enum import StrEnum
from functools import partial

from sqlalchemy import URL
from sqlalchemy.orm import Session

from vocab_owl.core.formats import anki, archive, spreadsheets
from vocab_owl.core.store.database import Database
from vocab_owl.core.store.tables import Learner
from vocab_owl.core.trainer import learners
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import archiving, folder


class Format(StrEnum):
    """The value is the file's suffix."""

    XLSX = "xlsx"
    CSV = "csv"
    APKG = "apkg"
    JSON = "json"
    ZIP = "zip"


def file_name(study: Study, format: Format) -> str:
    return f"vocab-owl-{study.today}.{format}"


def gather(study: Study, format: Format) -> Callable[[], bytes]:
    """What builds the file. It holds plain values only, so it can run later and in another process."""
    folder.take_in(study)
    return _gathered(study, format)


def apart(study: Study, format: Format) -> Callable[[], bytes]:
    """The same, for after this transaction: it reads a snapshot of its own, and so holds up nobody."""
    url = study.db.connection().engine.url
    study_in = partial(Study, now=study.now, rng=study.rng, lexicon=study.lexicon, folder=study.folder)
    learner = study.learner.id, study.now, study.learner.timezone  # their enrolment may be rolled back
    return partial(_from_snapshot, url, learner, study_in, format)


def _from_snapshot(
    url: URL,
    learner: tuple[str, datetime, str],
    study_in: Callable[[Session, Learner], Study],
    format: Format,
) -> bytes:
    with closing(Database(url)) as database:
        with database.transaction() as db:
            folder.take_in(study_in(db, learners.find_or_enrol(db, *learner)))
        with database.snapshot() as connection, Session(connection) as db:
            build = _gathered(study_in(db, db.get_one(Learner, learner[0])), format)
    return build()


def _gathered(study: Study, format: Format) -> Callable[[], bytes]:
    match format:
        case Format.JSON:
            return partial(archive.render, archiving.archive(study))
        case Format.XLSX:
            return partial(spreadsheets.render_xlsx, archiving.words(study))
        case Format.CSV:
            return partial(spreadsheets.render_csv, archiving.words(study))
        case Format.APKG:
            return partial(anki.render, archiving.words(study), study.now, study.today)
        case Format.ZIP:
            return partial(_zipped, folder.snapshot(study))


def _zipped(files: dict[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as package:
        for name, data in files.items():
            package.writestr(f".ielts/{name}", data)
    return output.getvalue()
