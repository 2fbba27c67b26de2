"""A text file's rows, cut as its own directives say if it is an Anki export."""

import re

from vocab_owl.core.capture.layout.cells import cut_into_rows, likeliest_delimiter, split_rows
from vocab_owl.core.capture.notation.headers import is_header
from vocab_owl.core.capture.rows import MAX_ROWS, TOO_MANY_ROWS, Row, blank_columns
from vocab_owl.core.capture.sources.anki_text import read_directives
from vocab_owl.core.draft import UnreadableError


def check_size(rows: list[Row]) -> None:
    if len(rows) > MAX_ROWS and len(rows) - is_header(rows[0][1], on_top=True) > MAX_ROWS:
        raise UnreadableError(TOO_MANY_ROWS)


def rows_of_text(text: str) -> list[Row]:
    text = re.sub(r"\r\n?", "\n", text)
    anki = read_directives(text)
    if not anki.lines:
        check_size(rows := cut_into_rows(text))
        return rows
    rows = split_rows(text, anki.delimiter or likeliest_delimiter(text) or "\t", MAX_ROWS + 2 + anki.lines)
    check_size(rows[anki.lines :])
    blank_columns(rows[anki.lines :], anki.bookkeeping)
    return [(number, cells) for number, cells in rows if any(cells)]
