"""Shares the lines of a table's column among the headwords beside it."""

from bisect import bisect
from itertools import accumulate, pairwise
from math import inf

from vocab_owl.core.capture.photo.geometry.pieces import PieceRow, level

MAX_LINES = 12  # on one side of a headword
LINE_SPACING = 1.7  # line heights; lines further apart are not in one cell

# What a way of sharing costs, in line heights between a word and where its cell would put it.
SLACK, MAX_OFFSET = 0.2, 2
EMPTY_CELL = 1.0
BROKEN_CELL = 0.5  # it has a hole, or starts in the middle of a sense
CROPPED = 0.1
LINE_LEFT_OUT = 0.05


# Where a headword stands, from its cell's first line (0) to its last (1), and a small cost that settles ties.
_CENTRED = 0.5
_ALIGNMENTS = ((_CENTRED, 0.0), (0.0, 0.1), (1.0, 1.0))

Head = tuple[float, float]  # the y of its first and last line


def share_lines(heads: list[Head], lines: list[PieceRow], height: float) -> list[list[PieceRow]]:
    """The cell beside each head. Tries centred, top and bottom alignment, and keeps the best fit."""
    sharing = _Sharing(heads, lines, height)
    if sharing.is_line_for_line:
        return [[line] for line in lines]
    best: tuple[float, list[int]] = inf, []
    for alignment, cost in _ALIGNMENTS:
        if cost < best[0]:
            best = min(best, sharing.cheapest_cuts(alignment, cost))
    return [lines[start:end] for start, end in pairwise(best[1])]


class _Sharing:
    def __init__(self, heads: list[Head], lines: list[PieceRow], height: float) -> None:
        self._heads, self._height = heads, height
        self._levels = [level(line) for line in lines]
        opens = [line[0].opens_sense for line in lines]
        senses_open_cells = sum(opens) > len(heads) / 2
        self._is_midway = [senses_open_cells and not each for each in opens]
        holes = (below - above > LINE_SPACING * height for above, below in pairwise(self._levels))
        self._holes_above = list(accumulate(holes, initial=0))

    @property
    def is_line_for_line(self) -> bool:
        offsets = (abs(y - top) for y, (top, _) in zip(self._levels, self._heads, strict=True))
        return len(self._levels) == len(self._heads) and max(offsets) < SLACK * self._height

    def cheapest_cuts(self, alignment: float, base_cost: float) -> tuple[float, list[int]]:
        # A cut lies between two headwords, so few are possible for each.
        count, places = len(self._levels), [bisect(self._levels, y) for y, _ in self._heads]
        bounds = [max(0, places[0] - MAX_LINES), *places, places[-1] + MAX_LINES]
        starts, *choices = (
            range(max(0, low - 1), min(count, high + 1) + 1) for low, high in pairwise(bounds)
        )
        # Leaving out a line above or below the table costs a little, or a cell would lose its ends.
        paths = {cut: (base_cost + LINE_LEFT_OUT * cut, [cut]) for cut in starts}
        for (top, bottom), ends in zip(self._heads, choices, strict=True):
            y = top + alignment * (bottom - top)
            steps = {
                end: min(
                    (cost + self._misfit(y, start, end, alignment), cuts)
                    for start, (cost, cuts) in paths.items()
                    if start <= end
                )
                for end in ends
            }
            paths = {end: (cost, [*cuts, end]) for end, (cost, cuts) in steps.items()}
        return min((cost + LINE_LEFT_OUT * (count - end), cuts) for end, (cost, cuts) in paths.items())

    def _misfit(self, y: float, start: int, end: int, alignment: float) -> float:
        if start == end:
            return EMPTY_CELL
        top, bottom = self._levels[start], self._levels[end - 1]
        anchor = top + alignment * (bottom - top)
        offset = abs(anchor - y) / self._height
        # The picture's edge may have cut off the other end of the first or the last cell.
        may_be_cropped = y < anchor if start == 0 and y < bottom else end == len(self._levels) and y > anchor
        if may_be_cropped and alignment == _CENTRED:
            offset = min(offset, SLACK + CROPPED)
        breaks = self._holes_above[end - 1] - self._holes_above[start] + self._is_midway[start]
        return min(MAX_OFFSET, max(0, offset - SLACK)) + BROKEN_CELL * breaks
