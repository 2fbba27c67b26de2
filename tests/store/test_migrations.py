import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

from tests.support import postgres
from tests.support.cli import vocab_owl
from vocab_owl.core.store import schema
from vocab_owl.core.store.tables import Base

REBUILD_LEARNERS = """
    with op.batch_alter_table("learners", recreate="always" if op.get_bind().dialect.name == "sqlite" else "auto") as table:
        table.add_column(sa.Column("nickname", sa.String()))
"""  # noqa: E501


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Adds a migration with the given body to a copy of the real ones."""

    def release(body):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        latest = max(path.name[:4] for path in folder.glob("versions/[0-9]*.py"))
        head = (
            f"import sqlalchemy as sa\nfrom alembic import op\nrevision, down_revision = '9000', '{latest}'"
        )
        (folder / "versions/9000_next.py").write_text(f"{head}\ndef upgrade():{body}")
        monkeypatch.setattr(schema, "MIGRATIONS", folder)
        return latest

    return release


def columns(owl):
    return {column["name"] for column in inspect(owl.app.database.engine).get_columns("learners")}


def test_the_migrations_build_exactly_the_declared_tables(owl):
    with owl.app.database.snapshot() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_an_upgrade_that_rebuilds_a_table_keeps_the_rows_that_depend_on_it(owl, learner, next_release):
    learner.send("/today")
    next_release(REBUILD_LEARNERS)
    owl.restart()
    assert "nickname" in columns(owl)
    assert len(learner.words()) == 15
    with owl.app.database.transaction() as db:
        db.execute(text("DELETE FROM learners"))
        assert db.scalar(text("SELECT count(*) FROM words")) == 0, "foreign keys must be on again"


@postgres.sqlite_only
def test_sqlite_is_copied_before_an_upgrade(owl, learner, next_release):
    learner.send("/today")
    old = next_release("\n    op.execute('DELETE FROM words')")
    owl.restart()
    assert not learner.words()
    with closing(sqlite3.connect(owl.settings.owl_data_dir / f"owl.db.format-{old}.bak")) as copy:
        assert copy.execute("SELECT count(*) FROM words").fetchone() == (15,)
        assert copy.execute("SELECT version_num FROM alembic_version").fetchone() == (old,)


def test_an_upgrade_that_fails_halfway_changes_nothing(owl, learner, next_release, monkeypatch):
    learner.send("/today")
    real = schema.MIGRATIONS
    next_release(f"{REBUILD_LEARNERS}    raise ZeroDivisionError")
    with pytest.raises(ZeroDivisionError):
        owl.restart()
    monkeypatch.setattr(schema, "MIGRATIONS", real)
    owl.start()
    assert "nickname" not in columns(owl)
    assert len(learner.words()) == 15


def test_a_backup_from_an_older_release_is_migrated_as_it_is_restored(learner, next_release):
    learner.send("/today")
    vocab_owl("backup", "old.zip")
    next_release("\n    op.execute(\"UPDATE words SET book = 'migrated'\")")
    assert vocab_owl("restore", "old.zip").code == 0
    assert {word.book for word in learner.words().values()} == {"migrated"}


def test_a_database_from_a_newer_release_is_refused_untouched(owl, learner):
    learner.send("/today")
    with owl.app.database.transaction() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    owl.close()

    def files():
        return {path: path.read_bytes() for path in owl.settings.owl_data_dir.rglob("*") if path.is_file()}

    before = files()
    result = vocab_owl("add", "erode")
    assert (result.code, result.err.count("\n")) == (1, 1)
    assert "newer" in result.err
    assert files() == before
    with owl.app.database.transaction() as db:
        assert db.scalar(text("SELECT version_num FROM alembic_version")) == "9999"
        assert db.scalar(text("SELECT count(*) FROM words")) == 15
