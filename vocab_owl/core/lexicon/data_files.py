"""Reading the tab-separated files in data/."""

import csv
from collections.abc import Iterator
from pathlib import Path

DATA = Path(__file__).parent / "data"


def rows_of(pattern: str) -> Iterator[dict[str, str]]:
    """The rows of every matching file, by their header's names. "topic" is the file's, as in 05-animals."""
    for path in sorted(DATA.glob(pattern)):
        with path.open(encoding="utf-8", newline="") as file:
            topic = path.stem.partition("-")[2]
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""):
                row["topic"] = topic
                yield row


def english_items(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(", ")) if cell else ()


def chinese_items(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("；")) if cell else ()
