"""Worker processes: heavy libraries load in them, and their memory goes when they fall idle."""

import faulthandler
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from vocab_owl.core.errors import OwlError

T = TypeVar("T")
IDLE_SECONDS = 120
JOB_SECONDS = 300

log = logging.getLogger(__name__)
_start_locks: list[threading.Lock] = []


def in_this_process(function: Callable[..., T], /, *arguments: Any) -> T:
    return function(*arguments)


class ProcessWorker:
    """Runs one job at a time, and blocks the calling thread until it is done."""

    def __init__(self, idle_seconds: float = IDLE_SECONDS, job_seconds: float = JOB_SECONDS) -> None:
        self._idle_seconds, self._job_seconds = idle_seconds, job_seconds
        self._turn, self._starting = threading.Lock(), threading.Lock()
        _start_locks.append(self._starting)
        self._pool: ProcessPoolExecutor | None = None
        self._timer: threading.Timer | None = None

    def __call__(self, function: Callable[..., T], /, *arguments: Any) -> T:
        with self._turn:
            if self._timer:
                self._timer.cancel()
            try:
                return self._run(function, arguments)
            finally:
                self._timer = threading.Timer(self._idle_seconds, self._release)
                self._timer.daemon = True
                self._timer.start()

    def _run(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        for _attempt in range(2):  # a second crash is the job's own doing
            try:
                with self._starting:
                    self._pool = self._pool or ProcessPoolExecutor(
                        1, multiprocessing.get_context("spawn"), _settle_in
                    )
                    job = self._pool.submit(_within, self._job_seconds, function, arguments)
                return job.result()
            except BrokenProcessPool:
                with self._starting:  # one that `end_all` ended is no crash
                    log.warning("A worker process died.")
                self._pool = None
        raise OwlError("这个我处理不了。换一份试试，或者直接把单词打给我。")

    def _release(self) -> None:
        with self._turn:
            if self._pool:
                self._pool.shutdown()
                self._pool = None


def end_all() -> None:
    """For the way out: a job that is cut off neither starts again nor fails, and the next run redoes it."""
    while _start_locks:
        _start_locks.pop().acquire()
    for process in multiprocessing.active_children():
        process.kill()


def _within(seconds: float, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    faulthandler.dump_traceback_later(seconds, exit=True)  # a job that hangs would block every later one
    try:
        return function(*arguments)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # answers go ahead of photos
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
