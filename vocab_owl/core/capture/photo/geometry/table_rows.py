"""Puts a photographed table back into rows of cells, as a spreadsheet would hold them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import fmean, median_high

from vocab_owl.core.capture.notation.tokens import TokenKind
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.page_columns import FULL_LINE, find_columns
from vocab_owl.core.capture.photo.geometry.pieces import (
    WIDE_GAP,
    PagePiece,
    in_rows,
    line_height,
    piece_of,
    text_of,
)
from vocab_owl.core.text import has_chinese

Lines = list[PagePiece]  # one column, from the top

# In line heights.
CELL_SPACING = 1.6  # two lines of one cell lie closer
CENTRED = 0.4  # a merged cell is this near the middle of its rows
OVERLAP = 0.6

PARAGRAPH_SLACK = 1.25  # times the closest two lines of the page
FULL_CHINESE, FULL_LATIN = 4, 14  # the fewest characters in a line that wrapped
# A step from one Chinese character to the next, against the usual one.
PLAIN_STEP, SPACED_STEP = 1.35, 1.45

_FILLERS = "|☑□"  # what the engine makes of a rule or a gap between two cells


@dataclass(slots=True)
class _Span:
    top: float  # the y of its first line
    bottom: float  # and of its last
    cells: dict[int, str]  # by column

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


def cut_cells(boxes: list[Box], edges: Sequence[float] = ()) -> list[PagePiece]:
    """Whole cells, whatever they say. A space just before one of the columns' `edges` ends a cell too."""
    return [piece_of(box, TokenKind.MEANING, start, end) for box in boxes for start, end in _cuts(box, edges)]


def text_columns(boxes: list[Box]) -> list[Lines]:
    if not (pieces := cut_cells(boxes)):
        return []
    # The engine may run a full cell into the next, which shows only once the columns are known.
    edges = [column.left for column in find_columns(pieces, word_space=0)[1:]]
    pieces = cut_cells(boxes, edges)
    for piece in pieces:
        piece.left = next((edge for edge in edges if 0 < edge - piece.left < piece.height / 2), piece.left)
    return [lines_of(column.pieces) for column in find_columns(pieces, word_space=0)]


def lines_of(pieces: list[PagePiece]) -> Lines:
    return [replace(row[0], text=text_of(row), right=row[-1].right) for row in in_rows(pieces)]


def rows_of(columns: list[Lines]) -> list[list[str]]:
    """Wrapped lines make one cell, and a cell merged downwards stands in the first of its rows."""
    height = line_height(line for column in columns for line in column)
    tight = tight_gap(columns)
    rows: list[_Span] = []
    for cells in sorted((_cells(columns, at, tight) for at in range(len(columns))), key=len, reverse=True):
        homes = _merged_homes(cells, rows, height) or [_home(cell, rows, height) for cell in cells]
        for cell, home in zip(cells, homes, strict=True):
            if home is None or home.cells.keys() & cell.cells.keys():
                rows.append(cell)
            else:
                home.cells |= cell.cells
        rows.sort(key=lambda row: row.top)
    return [[row.cells.get(at, "") for at in range(len(columns))] for row in rows]


def tight_gap(columns: list[Lines]) -> float:
    """The most that the lines of one paragraph lie apart."""
    gaps = (below.y - above.y for column in columns for above, below in pairwise(column))
    return PARAGRAPH_SLACK * min(gaps, default=0)


def is_full(line: PagePiece, column: Lines) -> bool:
    """Whether a line is long enough to have wrapped."""
    widest = max(other.right - other.left for other in column)
    least = FULL_CHINESE if has_chinese(line.text) else FULL_LATIN
    return line.right - line.left > FULL_LINE * widest and len(line.text) >= least


def unwrapped(start: str, rest: str) -> str:
    glued = has_chinese(start + rest) or (start[-1] == "-" and start[-2:-1].isalpha())
    return start + ("" if glued else " ") + rest


def _cuts(box: Box, edges: Sequence[float]) -> list[tuple[int, int]]:
    text = box.text
    xs = {at: box.left + box.places[at] * box.width for at, c in enumerate(text) if c.strip(_FILLERS).strip()}
    spaced = _after_chinese_gaps(text, xs)
    cuts = [(at, at + 1) for at in list(xs)[:1]]
    for last, at in pairwise(xs):
        at_edge = at > last + 1 and any(abs(xs[at] - edge) < box.height / 2 for edge in edges)
        if at in spaced or at_edge or xs[at] - xs[last] > WIDE_GAP * box.height or "|" in text[last:at]:
            cuts.append((at, at + 1))
        else:
            cuts[-1] = cuts[-1][0], at + 1
    return cuts


def _after_chinese_gaps(text: str, xs: dict[int, float]) -> set[int]:
    """The engine drops the spaces between Chinese characters, but as these are equally wide, gaps show."""
    steps = {
        at: xs[at] - xs[last]
        for last, at in pairwise(xs)
        if has_chinese(text[last]) and has_chinese(text[at])
    }
    if len(steps) < 3:
        return set()
    usual = median_high(steps.values())
    width = fmean(step for step in steps.values() if step < PLAIN_STEP * usual) if usual else 0
    return {at for at, step in steps.items() if step > SPACED_STEP * width}


def _cells(columns: list[Lines], at: int, tight: float) -> list[_Span]:
    column, others = columns[at], columns[:at] + columns[at + 1 :]
    cells = [_Span(column[0].y, column[0].y, {at: column[0].text})]
    for above, line in pairwise(column):
        close = line.y - above.y < min(tight, CELL_SPACING * line.height)
        runs_on = is_full(above, column) or line.text[0] in "(（"
        if close and runs_on and not any(_parts(other, above, line) for other in others):
            cells[-1].cells[at] = unwrapped(cells[-1].cells[at], line.text)
            cells[-1].bottom = line.y
        else:
            cells.append(_Span(line.y, line.y, {at: line.text}))
    return cells


def _parts(column: Lines, upper: PagePiece, lower: PagePiece) -> bool:
    """Whether a column shows two lines to be in different rows, by a cell that ends beside the upper."""
    reach = (lower.y - upper.y) / 3
    return any(
        abs(above.y - upper.y) < reach and abs(below.y - lower.y) < reach and not is_full(above, column)
        for above, below in pairwise(column)
    )


def _merged_homes(cells: list[_Span], rows: list[_Span], height: float) -> list[_Span | None]:
    """The first row of each cell, if the cells are centred on runs of rows that leave none over."""
    homes: list[_Span | None] = []
    start = 0
    for cell in cells:
        misses = [abs((rows[start].top + row.bottom) / 2 - cell.middle) for row in rows[start:]]
        if not misses or min(misses) > CENTRED * height:
            return []
        homes.append(rows[start])
        start += misses.index(min(misses)) + 1
    return homes if start == len(rows) else []


def _home(cell: _Span, rows: list[_Span], height: float) -> _Span | None:
    beside = (row for row in rows if max(row.top, cell.top) - min(row.bottom, cell.bottom) < OVERLAP * height)
    return next(beside, None)
