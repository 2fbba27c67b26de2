"""The one place that wires settings, database and dictionaries together."""

import gc
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from importlib import import_module
from random import Random

from sqlalchemy.exc import ArgumentError, DatabaseError
from sqlalchemy.orm import Session

from vocab_owl.bot.settings import Settings
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.store.database import Database, cause_of
from vocab_owl.core.store.tables import Learner
from vocab_owl.core.trainer import chores, learners
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import folder

log = logging.getLogger(__name__)


class ServerAwayError(OwlError):
    """The PostgreSQL server cannot be reached, or turns us away."""


def utc_now() -> datetime:
    return datetime.now(UTC)


class App:
    def __init__(
        self,
        settings: Settings,
        clock: Callable[[], datetime] = utc_now,
        rng: Random | None = None,
        lexicon: Lexicon | None = None,
    ) -> None:
        self.settings, self.clock, self.rng = settings, clock, rng or Random()
        self.lexicon = lexicon or Lexicon(settings.dictionaries)
        self.database = open_database(settings)
        gc.set_threshold(20_000)  # a long list makes many objects and no cycles

    @contextmanager
    def study(self, learner_id: str, now: datetime | None = None) -> Iterator[Study]:
        """One learner's transaction. After it commits, its chore is finished and the folder is written."""
        now = now or self.clock()
        while True:
            with self.database.transaction() as db:
                learner = learners.find_or_enrol(db, learner_id, now, self.settings.owl_timezone)
                if not learner.chore:
                    yield replace(self.study_in(db, learner), now=now)
                    break
            self.finish_chore(learner_id)
        finished = not learner.chore or self.finish_chore(learner_id)
        if learner.chore or learner.folder_due:
            self.write_folder(learner_id)
        if not finished:
            raise chores.ChoreFailedError("Only part of it was done. The log says why. Run it again.")

    @contextmanager
    def reading(self, learner_id: str) -> Iterator[Study]:
        """For a long read, which holds up no writer."""
        with self.study(learner_id):
            pass  # it enrols the learner, and finishes any chore
        with self.database.snapshot() as connection, Session(connection) as db:
            yield self.study_in(db, db.get_one(Learner, learner_id))

    def finish_chore(self, learner_id: str) -> bool:
        """False if it failed. It is then set aside, or it would lock the learner out for good."""
        import_module("vocab_owl.bot.conversation.commands")  # names every step
        try:
            while self._work_on_chore(learner_id, chores.advance):
                pass
        except Exception as error:
            if self.database.is_outage(error):
                raise
            log.exception("A chore of learner %s failed", learner_id)
            self._work_on_chore(learner_id, chores.set_aside)
            return False
        return True

    def _work_on_chore(self, learner_id: str, work: Callable[[Study], None]) -> bool:
        with self.database.transaction() as db:
            learner = learners.find(db, learner_id)
            if learner is None or learner.chore is None:
                return False
            work(self.study_in(db, learner))
        return True

    def study_in(self, db: Session, learner: Learner) -> Study:
        return Study(
            db, learner, self.clock(), self.rng, self.lexicon, self.settings.ielts_folder(learner.id)
        )

    def write_folder(self, learner_id: str) -> None:
        try:
            while self._write_some_files(learner_id):
                pass
        except Exception:  # the progress is committed, and the folder stays due for the next event
            log.exception("Could not write %s", self.settings.ielts_folder(learner_id))

    def _write_some_files(self, learner_id: str) -> bool:
        """True while more are due."""
        with self.database.transaction() as db:
            learner = learners.find(db, learner_id)
            if learner:
                folder.write_out(self.study_in(db, learner))
        return learner is not None and learner.folder_due

    def write_due_folders(self) -> None:
        with self.database.transaction() as db:
            due = learners.with_folder_due(db)
        for learner_id in due:
            self.write_folder(learner_id)


def open_database(settings: Settings) -> Database:
    try:
        settings.owl_data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise OwlError(f"OWL_DATA_DIR: cannot use {settings.owl_data_dir}: {error.strerror}.") from None
    name = "OWL_DATABASE_URL" if settings.owl_database_url else "OWL_DATA_DIR"
    try:
        return Database(settings.database_url)
    except ImportError:
        raise OwlError("OWL_DATABASE_URL needs the postgres extra: pip install '.[postgres]'.") from None
    except DatabaseError as error:
        problem = f"{name}: cannot open the database: {cause_of(error).rstrip('.')}."
        if settings.database_url.startswith("postgres") and Database.is_outage(error):
            raise ServerAwayError(problem) from None
        if getattr(error.orig, "sqlite_errorname", "") in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
            problem += " Move it aside with its -wal and -shm files, then run vocab-owl restore."
        raise OwlError(problem) from None
    except (ArgumentError, ValueError, OSError) as error:
        raise OwlError(f"{name}: cannot open the database ({type(error).__name__}).") from None
