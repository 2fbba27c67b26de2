"""Rows of text cells, which is all that a list is once its file format is gone."""

from collections.abc import Container

MAX_ROWS = 50_000
MAX_COLUMNS = 500
TOO_MANY_ROWS = "超过了 50,000 行的上限，拆成几份再发吧。"

# The shares of a list's rows that the readers speak of.
ODD_SHARE, MANY, HALF, MAJORITY, NEARLY_ALL = 0.2, 0.4, 0.5, 0.6, 0.8
MIN_RECORDS = 3  # that are written alike, for that to be a habit

Row = tuple[int, list[str]]  # its number as the learner sees it, and its cells
Texts = list[tuple[int, str]]  # lines, each with its number


def joined(cells: list[str]) -> str:
    return " ".join(filter(None, cells))


def blank_columns(rows: list[Row], columns: Container[int]) -> None:
    for _, cells in rows:
        cells[:] = ["" if index in columns else cell for index, cell in enumerate(cells)]
