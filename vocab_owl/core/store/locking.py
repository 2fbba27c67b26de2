"""The lock that lets one process at a time serve a database."""

from contextlib import AbstractContextManager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import InterfaceError, InternalError, OperationalError, SQLAlchemyError

from vocab_owl.core.errors import OwlError

LEASE_SECONDS = 30
_SERVING_LOCK = 0x6F776C32


def lock_sqlite(database_file: Path) -> AbstractContextManager[object]:
    """The operating system lets go of it when the process dies."""
    file = database_file.resolve()
    try:
        return FileLock(f"{file}.run-lock").acquire(blocking=False)
    except Timeout:
        raise OwlError(f"Another vocab-owl run is already serving {file}. Stop it first.") from None


class PostgresLock:
    """An advisory lock on a connection of its own. It lapses unless `is_held` is asked within the lease."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None

    def acquire(self) -> bool:
        """False while another process holds it, or the server is away."""
        return self._ask(f"SELECT pg_try_advisory_lock({_SERVING_LOCK})")

    def is_held(self) -> bool:
        """The lock lasts exactly as long as its connection."""
        return self._connection is not None and self._ask("SELECT true")

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(SQLAlchemyError):
                connection.close()

    def _ask(self, question: str) -> bool:
        try:
            if self._connection is None:
                self._connection = self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")
                self._connection.detach()  # so that closing it ends the session
                # A holder that is frozen or cut off would otherwise keep the lock for hours.
                self._connection.execute(text(f"SET idle_session_timeout = '{LEASE_SECONDS}s'"))
            return bool(self._connection.scalar(text(question)))
        except (OperationalError, InterfaceError, InternalError):
            self._disconnect()
            return False
