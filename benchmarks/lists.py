"""Accuracy and speed of the list reader.

python benchmarks/lists.py FILE      the untidy lists in a file such as data/untidy-lists.txt
python benchmarks/lists.py FOLDER    the lists that FOLDER/truth.json describes
python benchmarks/lists.py --speed   generated workbooks, against openpyxl's own read
"""

import argparse
import io
import itertools
import json
import string
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from openpyxl import Workbook, load_workbook

from vocab_owl.core.capture.sources.sheets import read_sheet
from vocab_owl.core.draft import UnreadableError
from vocab_owl.core.text import bare, fold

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


def meanings_in(text: str) -> dict[str, str]:
    try:
        return {each.entry.key: each.entry.meaning for each in read_sheet(text.encode(), "").candidates}
    except UnreadableError:
        return {}


def untidy(path: Path) -> None:
    """Each list opens with `=== its kind`, and ends with `--> word=meaning | word=meaning`."""
    lists = path.read_text(encoding="utf-8").split("\n=== ")[1:]
    tally: Counter[str] = Counter()
    for each in lists:
        kind, _, rest = each.partition("\n")
        text, _, pairs = rest.rpartition("\n--> ")
        truth = {
            fold(word): bare(meaning) for word, meaning in (pair.split("=") for pair in pairs.split("|"))
        }
        found = meanings_in(text)
        wrong = [word for word in truth if word not in found or bare(found[word]) != truth[word]]
        spurious = [word for word in found if word not in truth]
        tally.update(
            pairs=len(truth), wrong=len(wrong), spurious=len(spurious), faulty=bool(wrong or spurious)
        )
        if wrong or spurious:
            print(f"{kind}:", {word: found.get(word) for word in wrong + spurious})
    print(
        f"{len(lists) - tally['faulty']} of {len(lists)} lists clean, "
        f"{tally['pairs'] - tally['wrong']} of {tally['pairs']} pairs exact, {tally['spurious']} spurious"
    )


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
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("path", nargs="?", type=Path)
    what.add_argument("--speed", action="store_true")
    arguments = parser.parse_args()
    if arguments.speed:
        speed(10_000)
        speed(50_000)
    elif arguments.path.is_dir():
        sys.exit(0 if accuracy(arguments.path) else 1)
    else:
        untidy(arguments.path)
