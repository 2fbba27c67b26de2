"""Worker processes: heavy libraries load in them, within limits, and their memory goes when they idle."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

from vocab_owl.core.errors import OwlError
from vocab_owl.core.turns import TurnLock

T = TypeVar("T")
IDLE_SECONDS = 120
JOB_SECONDS = 300
PROCESSOR_SECONDS = 150
HEAP_BYTES = 2 * 2**30
SPARE_AFTER_SECONDS = 1  # a shorter wait costs less than starting a second process

TOO_HEAVY = "这个太大或太复杂，我处理不动。拆小再发，或者直接把单词打给我。"
CRASHED = "这个我处理不了。换一份试试，或者直接把单词打给我。"

log = logging.getLogger(__name__)
_start_locks: list[threading.Lock] = []


def in_this_process(function: Callable[..., T], /, *arguments: Any) -> T:
    return function(*arguments)


class ProcessWorker:
    """Runs jobs in the order that they come, and blocks the calling thread until its own is done.

    A learner has one job in hand at a time, so learners take turns. A job that is kept waiting goes to
    a spare process, so no one learner holds up the rest.
    """

    def __init__(
        self,
        idle_seconds: float = IDLE_SECONDS,
        job_seconds: float = JOB_SECONDS,
        processor_seconds: float = PROCESSOR_SECONDS,
    ) -> None:
        self._line = TurnLock()
        self._main, self._spare = (_Process(idle_seconds, job_seconds, processor_seconds) for _ in range(2))

    def __call__(self, function: Callable[..., T], /, *arguments: Any) -> T:
        choices = cycle([(self._main, SPARE_AFTER_SECONDS), (self._spare, 0)])
        with self._line:
            process = next(each for each, wait in choices if each.busy.acquire(timeout=wait))
        try:
            outcome = process.outcome_of(function, arguments)
        finally:
            process.busy.release()
        if isinstance(outcome, MemoryError | TimeoutError):
            log.warning("A job was stopped at a worker's limit (%s).", type(outcome).__name__)
            raise OwlError(TOO_HEAVY)
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    def get_ready(self, load: Callable[[], object]) -> None:
        """Has an idle worker `load` what a job is expected to need. Nobody waits for it."""
        threading.Thread(target=self._main.get_ready, args=[load], daemon=True).start()


class _Process:
    """Started when it is needed, and ended when it idles or a job breaks a limit."""

    def __init__(self, idle_seconds: float, job_seconds: float, processor_seconds: float) -> None:
        self._idle_seconds, self._job_seconds = idle_seconds, job_seconds
        self._processor_seconds = processor_seconds
        self.busy, self._starting = threading.Lock(), threading.Lock()
        _start_locks.append(self._starting)
        self._running: tuple[BaseProcess, Connection] | None = None
        self._timer: threading.Timer | None = None

    def outcome_of(self, function: Callable[..., object], arguments: tuple[Any, ...]) -> object:
        """The job's result, or its exception."""
        with self._in_use():
            return self._run(function, arguments)

    def get_ready(self, load: Callable[[], object]) -> None:
        """It is free again at once, or the expected job would go to a spare that has loaded nothing."""
        if not self.busy.acquire(blocking=False):
            return
        try:
            with self._in_use(), suppress(OSError):  # the job itself mends a dead process
                self._process_and_pipe()[1].send((load, None))
        finally:
            self.busy.release()

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        if self._timer:
            self._timer.cancel()
        try:
            yield
        finally:
            self._timer = threading.Timer(self._idle_seconds, self._end_if_idle)
            self._timer.daemon = True
            self._timer.start()

    def _process_and_pipe(self) -> tuple[BaseProcess, Connection]:
        with self._starting:
            self._running = self._running or self._start()
            return self._running

    def _run(self, function: Callable[..., object], arguments: tuple[Any, ...]) -> object:
        for _attempt in range(2):  # a second crash is the job's own doing
            process, pipe = self._process_and_pipe()
            with suppress(EOFError, OSError):
                pipe.send((function, arguments))
                outcome = pipe.recv() if pipe.poll(self._job_seconds) else TimeoutError()
                if isinstance(outcome, MemoryError | TimeoutError):
                    self._end()
                return outcome
            self._end()
            if sys.platform != "win32" and process.exitcode == -signal.SIGPROF:
                return TimeoutError()
            with self._starting:  # one that `end_all` ended is no crash
                log.warning("A worker process died.")
        return OwlError(CRASHED)

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs, self._processor_seconds), daemon=True)
            process.start()
        return process, ours

    def _end_if_idle(self) -> None:
        with self.busy:
            if threading.current_thread() is self._timer:
                self._end()

    def _end(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()


def end_all() -> None:
    """For the way out: a job that is cut off neither starts again nor fails, and the next run redoes it."""
    while _start_locks:
        _start_locks.pop().acquire()
    for process in multiprocessing.active_children():
        process.kill()


def _serve(pipe: Connection, processor_seconds: float) -> None:
    _settle_in()
    with suppress(EOFError, BrokenPipeError):
        while True:
            _do_next(pipe, processor_seconds)


def _do_next(pipe: Connection, processor_seconds: float) -> None:
    """A job whose arguments are None only gets the process ready, and nobody waits for its outcome."""
    function, arguments = pipe.recv()
    outcome = _outcome(function, arguments or (), processor_seconds)
    if arguments is not None:
        pipe.send(outcome)


def _outcome(function: Callable[..., object], arguments: tuple[Any, ...], processor_seconds: float) -> object:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, processor_seconds)  # its signal ends the process, in C code too
    try:
        return function(*arguments)
    except Exception as error:
        return error.with_traceback(None)  # the frames hold the job's memory


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each of its threads reserves heap, one for every core
    if sys.platform != "win32":
        os.nice(10)  # answers go ahead of photos
    if sys.platform == "linux":
        import resource

        held, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if held == resource.RLIM_INFINITY or held > HEAP_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (HEAP_BYTES, hard))
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
