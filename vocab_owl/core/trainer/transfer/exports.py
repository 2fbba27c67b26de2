"""A learner's records as one file."""

import io
import zipfile
from collections.abc import Callable
from contextlib import closing
from enum import StrEnum
from functools import partial

from sqlalchemy import URL, func, select
from sqlalchemy.orm import Session

from vocab_owl.core.formats import anki, archive, spreadsheets
from vocab_owl.core.store.database import Database
from vocab_owl.core.store.tables import Learner, Review, Word
from vocab_owl.core.trainer import learners
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import archiving, folder

ANSWERS_PER_WORD = 4  # a word takes about as much room and time to export as this many answers


class Format(StrEnum):
    """The value is the file's suffix."""

    XLSX = "xlsx"
    CSV = "csv"
    APKG = "apkg"
    JSON = "json"
    COMPRESSED_JSON = "json.gz"
    ZIP = "zip"


def file_name(study: Study, format: Format) -> str:
    return f"vocab-owl-{study.today}.{format}"


def holds_more_than(study: Study, answers: int) -> bool:
    """Whether the words and the log together are larger than a log of that many answers."""

    def count(table: type[Word | Review]) -> int:
        rows = select(table.id).where(table.learner_id == study.learner.id).limit(answers + 1)
        return study.db.execute(select(func.count()).select_from(rows.subquery())).scalar_one()

    return ANSWERS_PER_WORD * count(Word) + count(Review) > answers


def exporter_from_snapshot(study: Study, format: Format) -> Callable[[], bytes]:
    """Builds the file after this transaction, in any process. It reads a snapshot, and holds up nobody."""
    url = study.db.connection().engine.url
    study_in = partial(Study, now=study.now, rng=study.rng, lexicon=study.lexicon, folder=study.folder)
    # This transaction may be rolled back, and the learner's enrolment with it.
    enrol = partial(
        learners.find_or_enrol, learner_id=study.learner.id, now=study.now, timezone=study.learner.timezone
    )
    return partial(_from_snapshot, url, enrol, study_in, format)


def _from_snapshot(
    url: URL,
    enrol: Callable[[Session], Learner],
    study_in: Callable[[Session, Learner], Study],
    format: Format,
) -> bytes:
    with closing(Database(url)) as database:
        with database.transaction() as db:
            learner = enrol(db)
            folder.take_in(study_in(db, learner))
        with database.snapshot() as connection, Session(connection) as db:
            return _render(study_in(db, db.get_one(Learner, learner.id)), format)


def _render(study: Study, format: Format) -> bytes:
    match format:
        case Format.JSON:
            return archive.render(archiving.document(study))
        case Format.COMPRESSED_JSON:
            return archive.render_compressed(archiving.document(study))
        case Format.XLSX:
            return spreadsheets.render_xlsx(archiving.archived_words(study))
        case Format.CSV:
            return spreadsheets.render_csv(archiving.archived_words(study))
        case Format.APKG:
            return anki.render(archiving.archived_words(study), study.now, study.today)
        case Format.ZIP:
            return _zipped(folder.snapshot(study))


def _zipped(files: dict[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as package:
        for name, data in files.items():
            package.writestr(f".ielts/{name}", data)
    return output.getvalue()
