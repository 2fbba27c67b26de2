"""Time, the longest write transaction and the peak memory of some work in this process (Linux only).

python -m benchmarks.speed.meter FILE ARGUMENTS runs a vocab-owl command, and leaves its reading in FILE.
"""

import json
import re
import sys
import time
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from vocab_owl.core.store.database import Database


@dataclass
class Reading:
    seconds: float = 0
    processor: float = 0
    write: float = 0  # the longest write transaction, with its commit
    write_processor: float = 0
    megabytes: float = 0


@contextmanager
def metering():
    reading, transaction = Reading(), Database.transaction

    @contextmanager
    def timed_transaction(database):
        started, used = time.monotonic(), time.thread_time()
        try:
            with transaction(database) as db:
                yield db
        finally:
            if not any(part.startswith(".unfinished-") for part in database.file.parts):  # a backup's copy
                reading.write = max(reading.write, time.monotonic() - started)
                reading.write_processor = max(reading.write_processor, time.thread_time() - used)

    Database.transaction = timed_transaction
    Path("/proc/self/clear_refs").write_text("5")  # the peak starts again from here
    started, used = time.monotonic(), time.process_time()
    try:
        yield reading
    finally:
        Database.transaction = transaction
        reading.seconds, reading.processor = time.monotonic() - started, time.process_time() - used
        reading.megabytes = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


if __name__ == "__main__":
    from vocab_owl.bot.cli import main

    report = Path(sys.argv.pop(1))
    try:
        with metering() as reading:
            main()
    finally:
        reading.processor = time.process_time()  # with the start-up
        report.write_text(json.dumps(asdict(reading)))
