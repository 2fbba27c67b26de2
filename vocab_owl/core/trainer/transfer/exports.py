"""A learner's records as one file."""

import io
import zipfile
from collections.abc import Callable
from enum import StrEnum
from functools import partial

from vocab_owl.core.formats import anki, archive, spreadsheets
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
