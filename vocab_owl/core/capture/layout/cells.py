"""Cuts a text into rows, and into cells if it is a table."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from vocab_owl.core.capture.layout.lines.run_on_lines import runs_on
from vocab_owl.core.capture.notation.entry_line import is_explained, parse_line
from vocab_owl.core.capture.notation.german import take_german_head
from vocab_owl.core.capture.notation.headers import is_header, is_label
from vocab_owl.core.capture.notation.markup import plain
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.capture.rows import MAX_ROWS, MIN_RECORDS, Row
from vocab_owl.core.text import has_chinese

_SAMPLED_ROWS, _HEADER_ROWS = 100, 5
_TABLE_SHARE = 0.5  # of the lines have cells
_MAX_SYNONYM_WORDS = 2
_MAX_CHINESE_WORD_LENGTH = 4


def cut_into_rows(text: str) -> list[Row]:
    """The filled rows of a text, up to just past the limit: cells if it is a table, else a cell a line."""
    text = _with_own_delimiters_as_tabs(text)
    delimiter = likeliest_delimiter(text)
    rows = split_rows(text, delimiter, MAX_ROWS + 2) if delimiter else _lines(text)
    return _unaligned(rows) if delimiter == "\t" else rows


def likeliest_delimiter(text: str) -> str | None:
    score, delimiter = max(((_table_score(text, mark), mark) for mark in "\t,;|，"), key=lambda pair: pair[0])
    return delimiter if score >= _TABLE_SHARE and not runs_on(text, delimiter) else None


def _with_own_delimiters_as_tabs(text: str) -> str:
    """A home-made program may part its fields with any mark, which then stands on every line."""
    sample = list(filter(None, text.split("\n", _SAMPLED_ROWS)[:_SAMPLED_ROWS]))
    if len(sample) < MIN_RECORDS or "<" in "".join(sample):
        return text
    marks = [mark for mark in "$>^%" if all(re.search(rf"[^\s=-] ?\{mark}", line) for line in sample)]
    if not marks:
        return text
    return re.sub(rf"""(?m)['"]?[{re.escape("".join(marks))}]['"]?|['"]$""", "\t", text)


def _unaligned(rows: list[Row]) -> list[Row]:
    """Where runs of tabs only line the cells up, more rows are alike without the blanks between them."""
    is_from_sheet = len({len(cells) for _, cells in rows}) == 1
    if is_from_sheet or is_header(rows[0][1], on_top=True) or all(all(cells) for _, cells in rows):
        return rows
    squeezed = [(number, list(filter(None, cells))) for number, cells in rows]
    return squeezed if _most_alike(squeezed) > _most_alike(rows) else rows


def _most_alike(rows: list[Row]) -> int:
    """How many rows have their first English and their first Chinese in the same two columns."""

    def places(cells: list[str]) -> tuple[int, ...]:
        firsts = {has_chinese(cell): at for at, cell in reversed(list(enumerate(cells))) if cell}
        return (firsts[False], firsts[True]) if len(firsts) == 2 else ()

    return max(Counter(filter(None, (places(cells) for _, cells in rows))).values(), default=0)


def _lines(text: str) -> list[Row]:
    unquoted = (
        line[1:-1] if line.count('"') == 2 and line[0] == line[-1] == '"' else line
        for line in text.split("\n")
    )
    return _filled(([line.strip()] for line in unquoted), MAX_ROWS + 2)


def split_rows(text: str, delimiter: str, limit: int) -> list[Row]:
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
    rows = [
        cells
        for _, cells in split_rows(text, delimiter, _SAMPLED_ROWS)
        if len(cells) > 1 or not is_label(cells[0])
    ]
    cut = [cells for cells in rows if len(cells) > 1]
    if delimiter != "\t" and any(_parts_german_forms(cells, delimiter) for cells in cut):
        return 0
    if any(is_header(cells, on_top=True) and sum(map(bool, cells)) > 1 for cells in cut[:_HEADER_ROWS]):
        return 2
    if delimiter == "\t":
        # A tab is seldom there by chance, so it wins a tie.
        return 1.1 * sum(any(cells[1:]) and any(cells[:-1]) for cells in cut) / max(1, len(rows))
    return _share_with_bare_word(rows, cut)


def _share_with_bare_word(rows: list[list[str]], cut: list[list[str]]) -> float:
    chinese = any(has_chinese(cell) for cells in cut for cell in cells)
    even = len(cut) > 1 and len({len(cells) for cells in cut}) == 1
    if not chinese and (not even or sum(has_chinese(cells[0]) for cells in rows) > 1):
        return 0  # words with commas between them
    padded = even and len(cut) > 2 and all(not cells[-1] for cells in cut)
    return (len(cut) if padded else sum(map(_has_bare_word, cut))) / max(1, len(rows))


def _parts_german_forms(cells: list[str], delimiter: str) -> bool:
    """The comma of `der Tisch, -e 桌子` is the dictionary's."""
    german = take_german_head(delimiter.join(cells))
    return german is not None and bool(german[1])


def _has_bare_word(cells: list[str]) -> bool:
    """Not where the first Chinese is in a whole line: its commas part wordings, or `arid, dry 干旱的`."""
    bare = False
    for cell in map(plain, cells):
        entry = parse_line(cell)
        if entry and is_explained(entry) and not opens_with_part(cell):
            return bare and (len(entry.word.split()) > _MAX_SYNONYM_WORDS or not cell[0].islower())
        bare = bare or (entry is not None and not entry.definitions)
        if bare and (entry is None or opens_with_part(cell)):
            return True
    return bare or (
        len(cells[0]) <= _MAX_CHINESE_WORD_LENGTH
        and has_chinese(cells[0])
        and not re.search(r"[:：\s]", cells[0])
    )
