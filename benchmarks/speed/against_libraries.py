"""Saving a sheet and restoring a backup, against the least that a library needs for the same rows."""

import io
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import load_workbook

from benchmarks.speed import cases, school
from benchmarks.speed.table import open_owl
from vocab_owl.core.formats import archive

RUNS = 3


def against_libraries(_options):
    for name, run in (("10,000 rows from .xlsx to saved", _sheet), ("Restoring a year", _backup)):
        theirs, ours = map(min, zip(*(_in_new_folder(run) for _ in range(RUNS)), strict=True))
        print(f"{name}: {ours:.2f} s, {ours / theirs:.1f} times the bare {theirs:.2f} s")


def _in_new_folder(run):
    with TemporaryDirectory() as name, closing(open_owl(Path(name))) as owl:
        return run(owl, Path(name))


def _sheet(owl, _folder):
    data, learner = cases.sheet(), owl.learner("1")
    return (
        _seconds(lambda: list(load_workbook(io.BytesIO(data), read_only=True).worksheets[0].values)),
        _seconds(lambda: learner.press("确认", learner.upload(("words.xlsx", data)))),
    )


def _backup(owl, folder):
    school.add_learner(owl.app, "1", school.SIZES["year"])
    file, learner = owl.learner("1").send("/export json").replies[0].attachment, owl.learner("2")
    text = archive.unpacked(file.data)
    return (
        _seconds(lambda: _insert_all(json.loads(text), folder / "bare.db")),
        _seconds(lambda: learner.press("确认恢复", learner.upload((file.name, file.data)))),
    )


def _insert_all(export, path):
    with closing(sqlite3.connect(path)) as database, database:
        for name in ("words", "days", "log"):
            keys = list(export[name][0])
            database.execute(f"CREATE TABLE {name} ({', '.join(map(json.dumps, keys))})")
            rows = ([str(row.get(key)) for key in keys] for row in export[name])
            database.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(keys))})", rows)


def _seconds(work):
    started = time.process_time()
    work()
    return time.process_time() - started
