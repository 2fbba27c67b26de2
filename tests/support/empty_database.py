"""A migrated, empty SQLite database. Copying it is far quicker than running the migrations for each test."""

import tempfile
from functools import cache
from pathlib import Path

from vocab_owl.core.store.database import Database


@cache
def _contents():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "owl.db")
        Database(f"sqlite:///{file}").close()
        return file.read_bytes()


def place_in(data_dir):
    """Leaves a database that is already there."""
    file = Path(data_dir, "owl.db")
    if not file.exists():
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_bytes(_contents())
