"""Migrations at start-up."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from vocab_owl.core.errors import OwlError

MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0x6F776C31


class NewerFormatError(OwlError):
    pass


def bring_up_to_date(engine: Engine, sqlite_file: Path | None) -> None:
    # Two processes that both turn a new file to WAL mode fail at once, without SQLite's usual wait.
    if sqlite_file is None or (sqlite_file.exists() and sqlite_file.stat().st_size):
        with engine.connect() as connection:
            if _is_current(stored_revision(connection.execution_options(reads_only=True))):
                return
    if sqlite_file:
        _migrate_sqlite(engine, sqlite_file)
    else:
        _migrate_postgres(engine)


def stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _is_current(revision: str | None) -> bool:
    # Read from the file names, so that an up-to-date database never pays for importing Alembic.
    known = sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
    if revision and revision not in known:
        raise NewerFormatError(
            f"The database is from a newer Vocab Owl (format {revision}). Upgrade to open it."
        )
    return revision == known[-1]


def _migrate_sqlite(engine: Engine, file: Path) -> None:
    from filelock import FileLock

    with FileLock(f"{file}.migration-lock"), engine.connect() as connection:
        # SQLite alters a table by dropping it and making it anew, which would cascade to its children.
        connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
        connection.detach()  # or the pool would hand it out like that
        with connection.begin():
            revision = stored_revision(connection)
            if _is_current(revision):
                return
            if revision:
                _copy_sqlite(file, file.with_name(f"{file.name}.format-{revision}.bak"))
            _upgrade(connection)


def _migrate_postgres(engine: Engine) -> None:
    with engine.begin() as connection:
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
        if not _is_current(stored_revision(connection)):
            _upgrade(connection)


def _copy_sqlite(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(target)) as writer:
        reader.backup(writer)


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
