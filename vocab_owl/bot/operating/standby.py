"""Serving only while this process holds the database's lock, and standing by for it otherwise."""

import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from vocab_owl.bot.app import App, ServerAwayError
from vocab_owl.bot.settings import Settings
from vocab_owl.core.store.locking import PostgresLock, lock_sqlite

CHECK_SECONDS = 1

log = logging.getLogger(__name__)


def run_alone(settings: Settings, serve: Callable[[App], None], *, wait_for_server: bool) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # until `serve` sets its own
    with suppress(KeyboardInterrupt):
        app = _open_when_up(settings) if wait_for_server else App(settings)
        if app.database.file:
            with lock_sqlite(app.database.file):
                serve(app)
        else:
            lock = PostgresLock(app.database.engine)
            _stand_by(lock, settings)
            threading.Thread(target=_watch, args=[lock], daemon=True).start()
            serve(app)


def _open_when_up(settings: Settings) -> App:
    reported = ""
    while True:
        try:
            return App(settings)
        except ServerAwayError as error:
            if str(error) != reported:
                log.warning("%s Waiting for it.", reported := str(error))
        time.sleep(CHECK_SECONDS)


def _stand_by(lock: PostgresLock, settings: Settings) -> None:
    if lock.acquire():
        return
    log.info("Standing by: another process serves this database.")
    while not lock.acquire():
        with suppress(OSError):
            settings.heartbeat.touch()
        time.sleep(CHECK_SECONDS)
    log.info("Taking over.")


def _watch(lock: PostgresLock) -> None:
    while lock.is_held():
        time.sleep(CHECK_SECONDS)
    # Another process may be serving already, so there is no time to finish anything. The queues keep it.
    log.warning("Lost the database's lock. Starting again.")
    os.execv(sys.executable, [sys.executable, "-P", "-m", "vocab_owl", "run", "--wait"])
