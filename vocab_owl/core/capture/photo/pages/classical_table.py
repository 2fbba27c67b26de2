"""The classical table: blocks of 词性, 词义, 例句 and 篇名, each under a title such as `62. 错 (cuò)`."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from vocab_owl.core.capture.notation.chinese_headwords import parse_title
from vocab_owl.core.capture.notation.headers import Role, hint, is_label
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.pieces import PieceRow, in_rows, level, text_of
from vocab_owl.core.capture.photo.geometry.table_rows import cut_cells, rows_of, text_columns
from vocab_owl.core.capture.photo.pages.transcript import Grid, header_rows, joined_under_header, read_tables
from vocab_owl.core.draft import Draft, Failure
from vocab_owl.core.text import HAN

_READING = re.compile(rf"[(（][^{HAN}]*$")


@dataclass(slots=True)
class _WordBlock:
    title: str  # empty where it was cut off or not read
    header: PieceRow
    rows: list[PieceRow] = field(default_factory=list)


def read_classical(boxes: list[Box]) -> Draft:
    headers = [row for row in header_rows(boxes) if all(hint(cell.text) is not Role.WORD for cell in row)]
    blocks = _blocks(in_rows(cut_cells(boxes)), headers) if headers else []
    draft = read_tables([_table(block, boxes) for block in blocks if block.title and block.rows])
    draft.failures += [
        Failure.in_photo(text_of(row), "没认出它是哪个字的义项")
        for block in blocks
        for row in block.rows
        if not block.title and len(row) > 1
    ]
    return draft


def _blocks(rows: list[PieceRow], headers: list[PieceRow]) -> list[_WordBlock]:
    """A block without a header of its own has that of the block above, or else the page's first."""
    levels = set(map(level, headers))
    blocks = [_WordBlock("", headers[0])]
    for row, below in pairwise([*rows, []]):
        block, text = blocks[-1], text_of(row)
        above_header = bool(below) and level(below) in levels
        titles = (text, _READING.sub("", text))  # a garbled reading must not cost the word
        if level(row) in levels:
            if block.rows:
                blocks.append(_WordBlock("", row))
            blocks[-1].header = row
        elif title := next((t for t in titles if parse_title(t, above_header=above_header)), ""):
            blocks.append(_WordBlock(title, block.header))
        elif len(row) > 1 or not is_label(text):
            block.rows.append(row)
    return blocks


def _table(block: _WordBlock, boxes: list[Box]) -> Grid:
    names = {cell.y for cell in block.header}
    body = {cell.y for row in block.rows for cell in row}
    top = replace(block.header[0], y=min(body) - 2 * block.header[0].height)
    own = [replace(box, y=top.y) if box.y in names else box for box in boxes if box.y in names | body]
    return [[block.title], *rows_of(joined_under_header(text_columns(own), top))]
