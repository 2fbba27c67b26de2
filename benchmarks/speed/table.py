"""Every command at three sizes, worst first.

Each starts from the same records, in a process that has loaded only what `run` loads as it starts.
So a row holds the cost of a first use, and that of the work that `run` gives to its workers.
"""

import json
import multiprocessing
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import cases, school
from benchmarks.speed.meter import Reading, metering
from tests.support.bot_process import ROOT
from tests.support.drills import midday_zone
from tests.support.lexicon import shared_lexicon, shared_lexicon_dir
from tests.support.owl import Owl
from vocab_owl.bot.telegram.service import preload
from vocab_owl.core.trainer.transfer import folder

MAX_WRITE_SECONDS = 0.5


def table(options):
    chosen = [
        each for each in cases.in_chat() + cases.on_command_line() if re.search(options.only, each.name)
    ]
    cases.sheet()
    preload(shared_lexicon())
    rows = {each.name: [] for each in chosen}
    for size in options.sizes:
        with TemporaryDirectory() as name:
            original, home = Path(name, "original"), Path(name, "home")
            in_fork(_set_up, original, school.SIZES[size])
            for case in chosen:
                in_fork(_copy, original, home)
                run = _in_chat if isinstance(case, cases.InChat) else _on_command_line
                rows[case.name].append(reading := in_fork(run, case, home))
                print(size, case.name, _cells(reading), file=sys.stderr, flush=True)
    _print(rows, options.sizes)


def _print(rows, sizes):
    def badness(name):
        """A long write holds up everyone, so it goes ahead of any wait of one's own."""
        write = max(each.write for each in rows[name])
        return write if write > MAX_WRITE_SECONDS else 0, max(each.seconds for each in rows[name])

    print("Each cell: seconds (processor), longest write transaction (processor), peak MB\n")
    print(f"| Work | {' | '.join(sizes)} |\n|{'---|' * (len(sizes) + 1)}")
    for name in sorted(rows, key=badness, reverse=True):
        print(f"| {name} | {' | '.join(map(_cells, rows[name]))} |")


def _cells(reading):
    return (
        f"{reading.seconds:.2f} ({reading.processor:.2f}), "
        f"{reading.write:.2f} ({reading.write_processor:.2f}), {reading.megabytes:.0f}"
    )


def in_fork(function, *arguments):
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return pool.apply(function, arguments)


def open_owl(home):
    owl = Owl(home / "data", voice=True, owl_timezone=midday_zone())
    owl.now = datetime.now(UTC)
    return owl


def _set_up(home, size):
    with closing(open_owl(home)) as owl:
        school.add_learner(owl.app, cases.LEARNER, size)
    (home / "data/dictionaries").symlink_to(shared_lexicon_dir())
    (home / "essay.txt").write_text(cases.ESSAY)
    (home / "words.xlsx").write_bytes(cases.sheet())
    shutil.copy(cases.PHOTO, home / "photo.jpg")


def _copy(original, home):
    shutil.rmtree(home, ignore_errors=True)
    shutil.copytree(original, home, symlinks=True)
    with closing(open_owl(home)) as owl, owl.app.study(cases.LEARNER) as study:
        folder.take_in(study)  # or every row would count the files as touched
    os.sync()


def _in_chat(case, home):
    def take(step):
        return learner.send(step) if isinstance(step, str) else step(learner)

    with closing(open_owl(home)) as owl:
        learner = owl.learner(cases.LEARNER)
        *before, timed = case.steps
        for step in before:
            take(step)
        with metering() as reading:
            take(timed)
    assert not case.holding or case.holding in learner.screen, (case.name, learner.screen.text)
    return reading


def _on_command_line(case, home):
    def run(line, typed=""):
        command = [sys.executable, "-m", "benchmarks.speed.meter", report, *cases.arguments(line)]
        done = subprocess.run(command, input=typed, text=True, capture_output=True, cwd=home, env=settings)
        assert done.returncode == 0 or line == "doctor", (line, done.stderr)  # it finds no token

    report = home / "reading.json"
    settings = {
        name: value for name, value in os.environ.items() if not name.startswith(("OWL_", "TELEGRAM_"))
    }
    settings |= {"PYTHONPATH": str(ROOT), "OWL_DATA_DIR": str(home / "data"), "OWL_DOWNLOADS": "off"}
    settings["TELEGRAM_API_URL"] = "http://127.0.0.1:9"
    if case.before:
        run(case.before)
    started = time.monotonic()
    run(case.line, case.typed)
    return Reading(**json.loads(report.read_text()) | {"seconds": time.monotonic() - started})
