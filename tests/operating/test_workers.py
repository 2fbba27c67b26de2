import os
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from tests.support.loopback import until
from vocab_owl.bot import workers
from vocab_owl.bot.workers import ProcessWorker
from vocab_owl.core.errors import OwlError
from vocab_owl.core.turns import TurnLock


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
@pytest.mark.parametrize(
    "job", [(bytearray, workers.HEAP_BYTES), (re.match, "(a*)*b", "a" * 60)], ids=["memory", "processor"]
)
def test_a_job_past_a_cap_is_refused_without_a_second_try_and_the_next_one_runs(job, caplog):
    worker = ProcessWorker(idle_seconds=1, processor_seconds=0.2)
    with pytest.raises(OwlError, match="处理不动"):
        worker(*job)
    assert "died" not in caplog.text
    assert worker(abs, -1) == 1


def test_a_jobs_own_error_reaches_the_caller_and_keeps_the_process():
    worker = ProcessWorker(idle_seconds=5)
    process = worker(os.getpid)
    with pytest.raises(ValueError, match="owl"):
        worker(int, "owl")
    assert worker(os.getpid) == process


def test_a_job_goes_to_the_process_that_was_got_ready_and_gets_its_own_result(tmp_path):
    worker = ProcessWorker()
    worker.get_ready(partial(os.chdir, tmp_path))
    until(lambda: worker(os.getcwd) == str(tmp_path), "the worker to be ready")
    assert worker(abs, -1) == 1


def test_one_learners_long_job_does_not_hold_up_anothers(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    worker = ProcessWorker(idle_seconds=1)
    with ThreadPoolExecutor() as threads:
        long_job = threads.submit(worker, Path.read_text, pipe)
        with pipe.open("w") as writer:  # opens once the job has begun
            assert worker(abs, -1) == 1
            writer.write("done")
    assert long_job.result() == "done"


def test_a_thread_that_asks_for_the_lock_again_goes_behind_those_who_wait():
    lock, served = TurnLock(), []

    def take_turns(name):
        for _ in range(3):
            with lock:
                served.append(name)
                time.sleep(0.05)

    with ThreadPoolExecutor() as threads, lock:
        for waiting, name in enumerate("abc", 2):
            threads.submit(take_turns, name)
            until(lambda waiting=waiting: len(lock._line) == waiting)
    assert "".join(served) == "abc" * 3
