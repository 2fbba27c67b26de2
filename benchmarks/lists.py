"""Accuracy and speed of the list reader.

python -m benchmarks.lists           the lists of tests/capture/corpus, in each form
python -m benchmarks.lists FOLDER    the lists that FOLDER/truth.json describes
python -m benchmarks.lists --speed   generated workbooks, against openpyxl's own read
"""

import argparse
import io
import itertools
import json
import string
import sys
import time
from collections.abc import Callable
from pathlib import Path

from openpyxl import Workbook, load_workbook

from tests.support.corpus import CORPUS, FORMS, word_lists
from tests.support.lexicon import shared_lexicon_dir
from vocab_owl.core.capture.sources.sheets import read_sheet
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import fold

LIST_SUFFIXES = {".xlsx", ".xls", ".csv", ".tsv", ".txt"}
COUNT_TOLERANCE = 0.02


def accuracy(folder: Path) -> bool:
    """truth.json is a list of {"file", "distinct_words", "samples": [[word, part of its meaning]]}."""
    passed = True
    for truth in json.loads((folder / "truth.json").read_text(encoding="utf-8")):
        path = folder / truth["file"]
        if path.suffix not in LIST_SUFFIXES:
            continue
        draft = read_sheet(path.read_bytes(), path.name)
        meanings = {candidate.entry.key: candidate.entry.meaning for candidate in draft.candidates}
        samples, expected = truth["samples"], truth["distinct_words"]
        wrong = [
            word for word, part in samples if fold(word) not in meanings or part not in meanings[fold(word)]
        ]
        good = abs(len(meanings) - expected) <= expected * COUNT_TOLERANCE and not wrong
        passed &= good
        print(
            f"{'ok  ' if good else 'FAIL'} {path.name:32} {len(meanings):5}/{expected:<5} words, "
            f"{len(samples) - len(wrong)}/{len(samples)} samples, {len(draft.failures)} failed rows",
            *wrong,
        )
    return passed


def corpus() -> None:
    lexicon = Lexicon(shared_lexicon_dir())
    for path in sorted(CORPUS.glob("*-lists.txt")):
        lists = word_lists(path.name)
        for form in FORMS:
            clean = sum(not each.faults(each.read(form, lexicon)) for each in lists)
            print(f"{path.name} as {form}: {clean} of {len(lists)} clean")


def workbook(rows: int) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.append(["单词", "释义"])
    for number, letters in zip(
        range(rows), itertools.product(string.ascii_lowercase, repeat=5), strict=False
    ):
        sheet.append(
            ["".join(letters), f"v. 侵蚀；{chr(0x4E00 + number % 20000)}{chr(0x4E00 + number // 20000)}"]
        )
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def speed(rows: int) -> None:
    data = workbook(rows)

    def bare() -> object:
        return list(load_workbook(io.BytesIO(data), read_only=True).worksheets[0].values)

    runs = [(seconds(bare), seconds(lambda: read_sheet(data, "words.xlsx"))) for _ in range(5)]
    theirs, ours = map(min, zip(*runs, strict=True))
    print(f"{rows:6} rows: openpyxl {theirs:.2f} s, reader {ours:.2f} s, {ours / theirs:.2f} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("path", nargs="?", type=Path)
    what.add_argument("--speed", action="store_true")
    arguments = parser.parse_args()
    if arguments.speed:
        speed(10_000)
        speed(50_000)
    elif arguments.path:
        sys.exit(0 if accuracy(arguments.path) else 1)
    else:
        corpus()
