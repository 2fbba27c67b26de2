"""Puts together the meanings that line breaks have cut up, inside their cells or across rows."""

import re
from itertools import pairwise

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.layout.lines.wrapped_lines import (
    FULL_SHARE,
    MIN_PAGE_WIDTH,
    WRAPPED,
    may_be_wordings,
    printed_width,
)
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.capture.rows import HALF, Row, joined
from vocab_owl.core.text import HAN

_SAMPLED_CELLS = 200
_MIN_WRAPS = 10

_BREAK_IN_CHINESE = re.compile(rf"(?<=[{HAN}，、])\n(?=[{HAN}，、])")
_WORDINGS = re.compile("[，,；;、]|[的地]$")


def unwrapped_cells(cells: list[str]) -> list[str]:
    """A table converted from a PDF keeps its line breaks, most of which come at one width."""
    sample = [list(map(printed_width, cell.split("\n"))) for cell in cells[:_SAMPLED_CELLS] if "\n" in cell]
    full_width = max([MIN_PAGE_WIDTH, *map(max, sample)]) * FULL_SHARE
    ended = [width for widths in sample for width in widths[:-1]]
    if sum(width >= full_width for width in ended) < max(_MIN_WRAPS, len(ended) * HALF):
        return cells
    return [_BREAK_IN_CHINESE.sub("", cell) for cell in cells]


def join_spilt_meanings(rows: list[Row], word: int, meaning: int, collector: Collector) -> None:
    """An unquoted line break in a meaning puts the rest at the start of a row of its own."""
    spilt: list[tuple[Row, list[str]]] = []
    owner = rows[0]
    for (above, _), (number, cells) in pairwise(rows):
        text = cells[0] or cells[word]
        is_alone = not cells[meaning] and number == above + 1 and text == joined(cells)
        if is_alone and owner[1][meaning] and (opens_with_part(text) or may_be_wordings(text)):
            spilt.append((owner, cells))
        else:
            owner = number, cells
    # A single one, or one like the list's first row, is likelier the name of a section.
    is_habit = len(spilt) > 1 and not may_be_wordings(joined(rows[0][1]))
    for (number, entry), rest in spilt:
        text = joined(rest)
        is_sure = opens_with_part(text) or _WORDINGS.search(text)
        if is_sure or is_habit:
            entry[meaning], rest[:] = f"{entry[meaning]}\n{text}", [""] * len(rest)
            if not is_sure:
                collector.doubt(number, WRAPPED)


def join_meanings_round_words(rows: list[Row], word: int, meaning: int) -> None:
    """Copied from a page, a wrapped meaning may start on the row above its word, and end on the row below."""
    numbered, blank = dict(rows), [""] * len(rows[0][1])
    for number, row in rows:
        above, below = numbered.get(number - 1, blank), numbered.get(number + 1, blank)
        if not row[word] or above[word] or not above[meaning]:
            continue
        if not row[meaning] and not below[word] and below[meaning]:
            row[meaning], above[meaning], below[meaning] = above[meaning] + below[meaning], "", ""
        elif opens_with_part(above[meaning]) and not opens_with_part(row[meaning]):
            row[meaning], above[meaning] = above[meaning] + row[meaning], ""
