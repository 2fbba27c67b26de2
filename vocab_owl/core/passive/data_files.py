"""Reading the model-written lists in data/."""

import csv
from pathlib import Path

DATA = Path(__file__).parent / "data"


def rows_of(name: str) -> list[dict[str, str]]:
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", restval=""))


def words_of(name: str) -> frozenset[str]:
    return frozenset((DATA / name).read_text(encoding="utf-8").split())
