"""Worker processes: heavy libraries load in them, and their memory goes when they fall idle."""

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


def in_this_process(function: Callable[..., T], /, *arguments: Any) -> T:
    return function(*arguments)


class ProcessWorker:
    """Runs one job at a time, and blocks the calling thread until it is done."""

    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        self._idle_seconds = idle_seconds
        self._turn = threading.Lock()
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
            self._pool = self._pool or ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), _settle_in
            )
            try:
                return self._pool.submit(function, *arguments).result()
            except BrokenProcessPool:
                self._pool = None
        raise OwlError("这个我处理不了。换一份试试，或者直接把单词打给我。")

    def _release(self) -> None:
        with self._turn:
            if self._pool:
                self._pool.shutdown()
                self._pool = None


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # answers go ahead of photos
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
