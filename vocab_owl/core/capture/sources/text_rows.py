"""Rows of text cells, which is all that a table is once its file format is gone."""

import csv
import io
import re
from collections import Counter
from collections.abc import Container, Iterable
from itertools import islice

from vocab_owl.core.capture.layout.headers import is_header, is_label
from vocab_owl.core.capture.layout.run_on_lines import runs_on
from vocab_owl.core.capture.notation import entry_line
from vocab_owl.core.capture.notation.markup import plain as plain
from vocab_owl.core.capture.sources.anki_text import read_directives
from vocab_owl.core.draft import UnreadableError
from vocab_owl.core.text import has_chinese

MOST_ROWS = 50_000
TOO_MANY_ROWS = "超过了 50,000 行的上限，拆成几份再发吧。"

Row = tuple[int, list[str]]  # its number as the learner sees it, and its cells


def check_size(rows: list[Row]) -> None:
    if len(rows) > MOST_ROWS and len(rows) - is_header(rows[0][1], on_top=True) > MOST_ROWS:
        raise UnreadableError(TOO_MANY_ROWS)


def rows_of_text(text: str) -> list[Row]:
    """The filled rows of a text: cells if it is a table, else each line as one cell."""
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))
    anki = read_directives(text)
    delimiter = anki.delimiter or _likeliest_delimiter(text)
    rows = _split(text, delimiter, MOST_ROWS + 2 + anki.lines) if delimiter else _lines(text)
    check_size(rows[anki.lines :])
    if not anki.lines:
        return _unaligned(rows) if delimiter == "\t" else rows
    blank_columns(rows[anki.lines :], anki.bookkeeping)
    return [(number, cells) for number, cells in rows if any(cells)]


def blank_columns(rows: list[Row], columns: Container[int]) -> None:
    for _, cells in rows:
        cells[:] = ["" if index in columns else cell for index, cell in enumerate(cells)]


def _likeliest_delimiter(text: str) -> str | None:
    score, delimiter = max(((_table_score(text, mark), mark) for mark in "\t,;|，"), key=lambda pair: pair[0])
    return delimiter if score >= 0.5 and not runs_on(text, delimiter) else None


def _unaligned(rows: list[Row]) -> list[Row]:
    """Where runs of tabs only line the cells up, the blanks between them are no columns."""
    counts = Counter(sum(map(bool, cells)) for _, cells in rows)
    widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
    even = len(widths) > 1 and max(counts.values()) > max(max(widths.values()), len(rows) * 0.8)
    aligned = even and all(cells[0] for _, cells in rows) and not is_header(rows[0][1], on_top=True)
    return [(number, list(filter(None, cells))) for number, cells in rows] if aligned else rows


def _lines(text: str) -> list[Row]:
    unquoted = (
        line[1:-1] if line.count('"') == 2 and line[0] == line[-1] == '"' else line
        for line in text.split("\n")
    )
    return _filled(([line.strip()] for line in unquoted), MOST_ROWS + 2)


def _split(text: str, delimiter: str, limit: int) -> list[Row]:
    def read(quoting: bool) -> list[Row]:
        records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        cells = records if quoting else (line.split(delimiter) for line in text.split("\n"))
        return _filled(([cell.strip() for cell in record] for record in cells), limit)

    try:
        return read(quoting=True)
    except csv.Error:  # a stray quotation mark must not swallow the rows after it
        return [(number, [_unquoted(cell) for cell in cells]) for number, cells in read(quoting=False)]


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _filled(records: Iterable[list[str]], limit: int) -> list[Row]:
    return list(islice(((number, cells) for number, cells in enumerate(records, 1) if any(cells)), limit))


def _table_score(text: str, delimiter: str) -> float:
    """The share of rows that the delimiter cuts into cells, of which one is a bare word."""
    if delimiter not in text:
        return 0
    rows = [cells for _, cells in _split(text, delimiter, 100) if len(cells) > 1 or not is_label(cells[0])]
    cut = [cells for cells in rows if len(cells) > 1]
    if any(is_header(cells, on_top=True) and sum(map(bool, cells)) > 1 for cells in cut[:5]):
        return 2
    if delimiter == "\t":
        return 1.1 * sum(any(cells[1:]) and any(cells[:-1]) for cells in cut) / max(1, len(rows))
    chinese = any(has_chinese(cell) for cells in cut for cell in cells)
    if not chinese and (len(cut) < 2 or len({len(cells) for cells in cut}) > 1):
        return 0  # words with commas between them
    padded = len(cut) > 2 and all(not cells[-1] for cells in cut) and len({len(cells) for cells in cut}) == 1
    return (len(cut) if padded else sum(map(_has_bare_word, cut))) / max(1, len(rows))


def _has_bare_word(cells: list[str]) -> bool:
    for cell in map(plain, cells):
        entry = entry_line.parse_line(cell)
        if entry and entry.definitions and not entry_line.opens_with_part(cell):
            return False  # a whole line, whose meaning has commas
        if entry and not entry.definitions:
            return True
    return len(cells[0]) <= 4 and has_chinese(cells[0]) and not re.search(r"[:：\s]", cells[0])
