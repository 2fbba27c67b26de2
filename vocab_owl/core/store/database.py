"""Opening the database, and the transaction that every use case runs in."""

import errno
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from threading import Lock
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.orm import Session

from vocab_owl.core.store.schema import bring_up_to_date

SQLITE_WAIT_SECONDS = 30


class Database:
    def __init__(self, url: str | URL) -> None:
        url = make_url(url)
        self._one_writer: AbstractContextManager[Any] = nullcontext()
        self.file: Path | None = None
        # hide_parameters keeps learners' text out of error messages.
        if url.get_backend_name() == "sqlite":
            self.file = Path(url.database or "")
            self.engine = create_engine(
                url, hide_parameters=True, connect_args={"timeout": SQLITE_WAIT_SECONDS}
            )
            event.listen(self.engine, "connect", _configure_sqlite)
            event.listen(self.engine, "begin", _begin_as_writer)
            # Threads queue here, because SQLite's own wait sleeps and polls.
            self._one_writer = Lock()
        else:
            url = url.set(drivername="postgresql+psycopg")
            self.engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, pool_size=10)
        bring_up_to_date(self.engine, self.file)

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        """Commits when the block ends, and rolls back if it raises."""
        with self._one_writer, Session(self.engine, expire_on_commit=False) as session, session.begin():
            yield session

    @staticmethod
    def is_outage(error: BaseException) -> bool:
        """A full disk or a lost server: no fault of the work in hand, which should be tried again."""
        full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        return full or isinstance(error, OperationalError | InterfaceError | PoolTimeout)

    def close(self) -> None:
        self.engine.dispose()


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # transactions start in _begin_as_writer
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_as_writer(connection: Connection) -> None:
    # A reader that later writes would fail at once if another process wrote in between.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
