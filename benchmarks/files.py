"""How long hard files take to read or refuse, and how well published documents are read.

python -m benchmarks.files           generated files that are small and expand, or are malformed
python -m benchmarks.files FOLDER    the documents that FOLDER/truth.json describes, but for PDFs
"""

import argparse
import json
import sys
import time
from pathlib import Path

from tests.support.files import made_up_word, meanings, raw_row, raw_workbook
from vocab_owl.core.draft import UnreadableError

MAX_SECONDS = 2
COUNT_TOLERANCE = 0.05


def hard_files() -> dict[str, bytes]:
    first = raw_row(1, A="erode", B="侵蚀")
    return {
        "a 32,000-character meaning merged down 6,000 rows": raw_workbook(
            raw_row(1, A="erode", B="蚀" * 32_000)
            + "".join(raw_row(row, A=made_up_word(row)) for row in range(2, 6001)),
            '<mergeCells><mergeCell ref="B1:B6000"/></mergeCells>',
        ),
        "a row numbered 9999999999": raw_workbook(first + raw_row(9_999_999_999, A="arid", B="干旱的")),
        "40,000 cells with no </row>": raw_workbook("<row>" + "<c><v>1</v></c>" * 40_000),
        "10,000 rows with a cell in column XFD": raw_workbook(
            "".join(
                raw_row(row, A=made_up_word(row), B=chr(0x4E00 + row), XFD="x") for row in range(1, 10_001)
            )
        ),
        "one word on 5,000 rows with different examples": raw_workbook(
            raw_row(1, A="单词", B="释义", C="例句")
            + "".join(
                raw_row(row, A="erode", B="侵蚀", C=f"Waves erode {row} cliffs.") for row in range(2, 5002)
            )
        ),
        "5,000 lines in one meaning cell": raw_workbook(
            raw_row(1, A="erode", B="\n".join(chr(0x4E00 + line) for line in range(5000)))
        ),
    }


def speed() -> bool:
    slowest = 0.0
    for title, data in hard_files().items():
        start = time.process_time()
        try:
            outcome = f"{len(meanings(data))} words"
        except UnreadableError as error:
            outcome = str(error)
        seconds = time.process_time() - start
        slowest = max(slowest, seconds)
        print(f"{seconds:5.2f} s  {title}: {outcome}")
    return slowest <= MAX_SECONDS


def accuracy(folder: Path) -> bool:
    """truth.json is a list of {"file", "count", "samples": [[word, part of its meaning]]}."""
    passed = True
    for truth in json.loads((folder / "truth.json").read_text(encoding="utf-8")):
        if not truth["file"].endswith(".pdf"):
            found, samples = meanings((folder / truth["file"]).read_bytes()), truth["samples"]
            right = sum(part in found.get(word, "") for word, part in samples)
            passed &= abs(len(found) / truth["count"] - 1) <= COUNT_TOLERANCE and right == len(samples)
            print(f"{truth['file']:24} {len(found)}/{truth['count']} words, {right}/{len(samples)} samples")
    return passed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args().folder
    sys.exit(0 if (accuracy(folder) if folder else speed()) else 1)
