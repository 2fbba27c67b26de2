"""The real `vocab-owl run`, in a process of its own, against the stand-in Bot API."""

import os
import resource
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.lexicon import shared_lexicon_dir
from tests.support.loopback import until
from vocab_owl.core.store.database import Database

ROOT = Path(__file__).parents[2]


class BotProcess:
    def __init__(self, api, folder, prelude="", **settings):
        """Settings are given as in the environment; None unsets one. `prelude` is Python that runs first."""
        self.api, self.folder, self.prelude = api, Path(folder), prelude
        self.data_dir = self.folder / "data"
        self.settings = {
            "TELEGRAM_BOT_TOKEN": api.token,
            "TELEGRAM_API_URL": api.url,
            "OWL_DATA_DIR": self.data_dir,
            "OWL_ALLOWED_USERS": "*",
            "OWL_SEND_RATE": 0,
            "OWL_DOWNLOADS": "off",
            **settings,
        }
        self.process = None
        self._log = self.folder / "bot.log"
        if not (self.data_dir / "dictionaries").exists():
            shutil.copytree(shared_lexicon_dir(), self.data_dir / "dictionaries")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_error):
        self.kill()

    def launch(self, **settings):
        """Starts the process without waiting for it. The settings stay for later starts."""
        self.settings.update(settings)
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("OWL_", "TELEGRAM_")) and not name.lower().endswith("_proxy")
        }
        own = {name: str(value) for name, value in self.settings.items() if value is not None}
        with_prelude = ["-c", f"{self.prelude}\nfrom vocab_owl.bot.cli import main\nmain()"]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, *(with_prelude if self.prelude else ["-m", "vocab_owl"]), "run"],
                cwd=self.folder,
                env={**inherited, "PYTHONPATH": str(ROOT), **own},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def start(self, **settings):
        self.launch(**settings)
        try:
            self.wait_for_log("Running as")
        except BaseException:
            self.kill()
            raise
        return self

    def restart(self, **settings):
        self.kill()
        return self.start(**settings)

    def stop(self):
        """Sends SIGTERM, allows the ten seconds that a supervisor does, and gives the exit status."""
        self.process.terminate()
        return self.process.wait(10)

    def kill(self):
        """`kill -9`, for the bot and its workers."""
        if self.running:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def workers(self):
        """The ids of its worker processes (Linux only)."""
        found = []
        for children in Path(f"/proc/{self.process.pid}/task").glob("*/children"):
            with suppress(OSError):
                for child in children.read_text().split():
                    if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                        found.append(int(child))
        return found

    @contextmanager
    def full_disk(self):
        """No write gets past a file's first 4 KB, which leaves room for the log alone (Linux only)."""
        before = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
        try:
            yield
        finally:
            resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, before)

    @property
    def log(self):
        """Both output streams of the latest start."""
        return self._log.read_text(encoding="utf-8")

    def wait_for_log(self, text):
        until(lambda: text in self.log or not self.running, f"{text!r} in the log")
        assert text in self.log, self.log

    @contextmanager
    def database(self):
        """A transaction on the bot's database."""
        database = Database(self.settings.get("OWL_DATABASE_URL") or f"sqlite:///{self.data_dir / 'owl.db'}")
        try:
            with database.transaction() as db:
                yield db
        finally:
            database.close()
