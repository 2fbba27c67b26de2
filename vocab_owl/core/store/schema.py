"""Migrations at start-up."""

import sqlite3
from contextlib import closing, nullcontext
from pathlib import Path

from filelock import FileLock
from sqlalchemy import Connection, Engine, inspect, text

from vocab_owl.core.errors import OwlError

MIGRATIONS = Path(__file__).parent / "migrations"
# Read from the file names, so that an up-to-date database never pays for importing Alembic.
REVISIONS = sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
_MIGRATION_LOCK = 0x6F776C31


def bring_up_to_date(engine: Engine, sqlite_file: Path | None) -> None:
    with (
        FileLock(f"{sqlite_file}.migration-lock") if sqlite_file else nullcontext(),
        engine.begin() as connection,
    ):
        if not sqlite_file:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
        revision = stored_revision(connection)
        if revision == REVISIONS[-1]:
            return
        if revision and revision not in REVISIONS:
            raise OwlError(f"The database is from a newer Vocab Owl (format {revision}). Upgrade to open it.")
        if revision and sqlite_file:
            copy_sqlite(sqlite_file, sqlite_file.with_name(f"{sqlite_file.name}.format-{revision}.bak"))
        _upgrade(connection)


def stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def copy_sqlite(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(target)) as writer:
        reader.backup(writer)


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
