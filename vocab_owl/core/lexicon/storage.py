"""Dictionary files: SQLite, written once and whole, then only read."""

import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

_UNFINISHED = ".unfinished-"


@contextmanager
def building(path: Path) -> Iterator[sqlite3.Connection]:
    """A new database that takes the place of `path` only if the block succeeds."""
    with scratch_folder(path.parent) as scratch:
        draft = scratch / path.name
        with closing(sqlite3.connect(draft)) as database:
            database.execute("PRAGMA journal_mode = OFF")
            yield database
            database.commit()
        draft.replace(path)


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Room for unfinished files, on the same disk as their destination so that moving them is atomic."""
    from filelock import FileLock

    parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(parent)
    with (
        TemporaryDirectory(dir=parent, prefix=_UNFINISHED, ignore_cleanup_errors=True) as name,
        FileLock(Path(name, "lock")),
    ):
        room = Path(name, "files")
        room.mkdir()
        yield room


def _remove_abandoned(parent: Path) -> None:
    """A process that is killed cannot tidy up, but it does let go of its lock."""
    from filelock import FileLock

    for room in parent.glob(f"{_UNFINISHED}*/files"):
        with suppress(OSError), FileLock(room.with_name("lock"), timeout=0):  # a timeout is an OSError
            shutil.rmtree(room.parent)


class DictionaryFile:
    """Reads a file that may be missing, and that any process may put in place or replace at any time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._database: sqlite3.Connection | None = None
        self._opened_version = (0, 0)

    def row(self, query: str, key: str) -> Any:
        return next(iter(self.rows(query, key)), None)

    def rows(self, query: str, key: str) -> list[Any]:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return []
        version = (status.st_ino, status.st_mtime_ns)
        with self._lock:
            if self._database is None or version != self._opened_version:
                self._close()
                address = f"{self.path.resolve().as_uri()}?immutable=1"
                self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
                self._opened_version = version
            return self._database.execute(query, (key,)).fetchall()

    def __del__(self) -> None:
        self._close()

    def _close(self) -> None:
        if self._database is not None:
            self._database.close()
            self._database = None
