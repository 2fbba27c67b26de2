"""Opening the database, and the transaction that every use case runs in."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.orm import Session

from vocab_owl.core.errors import OwlError
from vocab_owl.core.store.schema import bring_up_to_date
from vocab_owl.core.turns import TurnLock

SQLITE_WAIT_SECONDS = 30
MIN_SQLITE_VERSION = (3, 35)  # for DROP COLUMN and RETURNING
_ERASED, _WRITES = "erased", "writes"
# Without these, a server that vanishes is waited for until the kernel gives up, in about 15 minutes.
_POSTGRES_DEFAULTS = {
    "connect_timeout": "10",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
    "client_encoding": "utf8",
}


class Database:
    def __init__(self, url: str | URL) -> None:
        url = make_url(url)
        self._one_writer: AbstractContextManager[Any] = nullcontext()
        self.file: Path | None = None
        self._wal_has_erased_rows = False
        # hide_parameters keeps learners' text out of error messages.
        if url.get_backend_name() == "sqlite":
            _require_recent_sqlite()
            self.file = Path(url.database or "")
            self.engine = create_engine(
                url, hide_parameters=True, connect_args={"timeout": SQLITE_WAIT_SECONDS}
            )
            event.listen(self.engine, "connect", _configure_sqlite)
            event.listen(self.engine, "begin", _begin_sqlite)
            # Threads queue here, because SQLite's own wait sleeps and polls.
            self._one_writer = TurnLock()
        else:
            url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
            self.engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, pool_size=10)
        event.listen(self.engine, "after_cursor_execute", _note_statement)
        try:
            bring_up_to_date(self.engine, self.file)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        """Commits when the block ends, and rolls back if it raises."""
        with self._one_writer:
            with Session(self.engine, expire_on_commit=False) as session, session.begin():
                yield session
            if self.file and (self._wal_has_erased_rows or _ERASED in session.info):
                self._wal_has_erased_rows = not _empty_wal(self.file)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For reading only: one moment of the whole database, which holds up no writer."""
        with self.engine.connect() as connection:
            if self.file:
                yield connection.execution_options(reads_only=True)
            else:
                yield connection.execution_options(isolation_level="REPEATABLE READ")

    def damage(self) -> str | None:
        """SQLite's first complaint about its file. A PostgreSQL server looks after its own."""
        if not self.file:
            return None
        with self.snapshot() as connection:
            verdict: str = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        return None if verdict == "ok" else verdict.splitlines()[-1]

    @staticmethod
    def is_outage(error: BaseException) -> bool:
        """A full disk or a lost server: no fault of the work in hand, which should be tried again."""
        cause = getattr(error, "orig", None)
        sqlite_name, sqlstate = getattr(cause, "sqlite_errorname", ""), getattr(cause, "sqlstate", "") or ""
        if sqlite_name == "SQLITE_ERROR" or sqlstate.startswith("54"):
            return False  # a statement that is faulty or past a limit, which the drivers call operational too
        full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        return full or isinstance(error, OperationalError | InterfaceError | PoolTimeout)

    def close(self) -> None:
        self.engine.dispose()


def leave_no_trace(db: Session) -> None:
    """Has SQLite's write-ahead log, which keeps deleted rows readable, emptied after this transaction."""
    db.info[_ERASED] = True


def count_writes(db: Session) -> int:
    """Grows with every change that the transaction makes."""
    db.flush()
    writes: int = db.connection().info.get(_WRITES, 0)
    return writes


def cause_of(error: DBAPIError) -> str:
    """The driver's first line. The later ones may quote a row."""
    return str(error.orig).partition("\n")[0] or type(error).__name__


def _note_statement(connection: Connection, _cursor: object, statement: str, *_rest: object) -> None:
    if statement.startswith(("INSERT", "UPDATE", "DELETE")):
        connection.info[_WRITES] = connection.info.get(_WRITES, 0) + 1


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < MIN_SQLITE_VERSION:
        found, needed = (
            ".".join(map(str, each)) for each in (sqlite3.sqlite_version_info, MIN_SQLITE_VERSION)
        )
        raise OwlError(
            f"This Python has SQLite {found}, and Vocab Owl needs {needed} or later. "
            "Use a Python from uv (uv python install), Docker, or PostgreSQL."
        )


def _empty_wal(file: Path) -> bool:
    """False while a snapshot needs the log. Waiting for that would hold up every writer."""
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(file, timeout=0)) as connection:
        busy, *_pages = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not busy
    return False


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # transactions start in _begin_sqlite
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A reader that later writes would fail at once if another process wrote in between.
    reads_only = connection.get_execution_options().get("reads_only")
    connection.exec_driver_sql("BEGIN" if reads_only else "BEGIN IMMEDIATE")
