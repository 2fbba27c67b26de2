"""Installing ECDICT from a file or from its repository."""

import csv
import gzip
import hashlib
import io
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from vocab_owl.core.downloading import DownloadError, download
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.ecdict import FILE_NAME
from vocab_owl.core.lexicon.storage import building, scratch_folder
from vocab_owl.core.text import fold

ECDICT_URL = (
    "https://raw.githubusercontent.com/skywind3000/ECDICT/bc015ed2e24a7abef49fc6dbbb7fe32c1dadaf8b/ecdict.csv"
)
ECDICT_BLOB_ID = "c4ade63ea08cf39d9c3475e96929036d64d94c94"
ECDICT_BYTES = 66_000_000
MAX_DOWNLOAD_BYTES = 2 * ECDICT_BYTES
ROWS_PER_REPORT = 5000

ReportProgress = Callable[[int, int], None]


def install(source: Path, folder: Path, progress: ReportProgress) -> int:
    """Imports a .csv or .csv.gz and returns the number of words. An earlier copy stays if this fails."""
    try:
        with building(folder / FILE_NAME) as database:
            database.execute(
                "CREATE TABLE words (key PRIMARY KEY, word, phonetic, translation, attested) WITHOUT ROWID"
            )
            # Of Polish and polish, the common word keeps the key.
            database.executemany(
                """INSERT INTO words VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                SET (word, phonetic, translation, attested)
                    = (excluded.word, excluded.phonetic, excluded.translation, excluded.attested)
                WHERE excluded.word = key""",
                _rows(source, progress),
            )
            count: int = database.execute("SELECT count(*) FROM words").fetchone()[0]
            if not count:
                raise OwlError(f"{source.name} holds no words.")
    except UnicodeDecodeError as error:
        raise OwlError(f"{source.name} is not UTF-8 text; use ECDICT's ecdict.csv as published.") from error
    except (EOFError, zlib.error, gzip.BadGzipFile, csv.Error) as error:
        raise OwlError(f"{source.name} is damaged or cut short: {error}") from error
    except (OSError, sqlite3.OperationalError) as error:
        raise OwlError(f"Could not install {source.name}: {error}") from error
    return count


def download_and_install(
    folder: Path,
    progress: ReportProgress,
    *,
    url: str = ECDICT_URL,
    blob_id: str = ECDICT_BLOB_ID,
    proxy: str | None = None,
) -> int:
    """The download is the first half of the progress, and the import the second."""
    reached = 0

    def report(done: int) -> None:
        nonlocal reached
        reached = max(reached, min(done, ECDICT_BYTES))  # a server that cannot resume starts over
        progress(reached, 2 * ECDICT_BYTES)

    try:
        with scratch_folder(folder) as scratch:
            source = scratch / "ecdict.csv"
            download(url, source, proxy, MAX_DOWNLOAD_BYTES, report)
            if _git_blob_id(source) != blob_id:
                raise DownloadError("it does not match its checksum")
            return install(source, folder, lambda done, total: progress(total + done, 2 * total))
    except (DownloadError, OSError) as error:
        raise OwlError(
            f"Could not download ECDICT: {error}. Set OWL_ECDICT_URL to a mirror, or fetch ecdict.csv from "
            "github.com/skywind3000/ECDICT and run `vocab-owl dictionary install ecdict.csv`."
        ) from error


def _rows(source: Path, progress: ReportProgress) -> Iterator[tuple[str, str, str, str, bool]]:
    size = source.stat().st_size
    with source.open("rb") as raw:
        data = gzip.GzipFile(fileobj=raw) if source.suffix.lower() == ".gz" else raw
        reader = csv.DictReader(io.TextIOWrapper(data, "utf-8-sig", newline=""), restval="", strict=True)
        reader.fieldnames = [fold(name) for name in reader.fieldnames or ()]
        if not {"word", "translation"} <= set(reader.fieldnames):
            raise OwlError(
                f"{source.name} is not ECDICT: its first line must name the columns "
                "word and translation, separated by commas."
            )
        for number, row in enumerate(reader):
            if number % ROWS_PER_REPORT == 0:
                progress(raw.tell(), size)
            if (word := row["word"].strip()) and row["translation"].strip():
                attested = any(row.get(column, "").strip(" 0") for column in ("bnc", "frq", "tag"))
                yield fold(word), word, row.get("phonetic", ""), row["translation"], attested
    progress(size, size)


def _git_blob_id(path: Path) -> str:
    header = b"blob %d\0" % path.stat().st_size
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: hashlib.sha1(header)).hexdigest()
