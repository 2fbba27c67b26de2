"""Shares the lines of a table's column among the headwords beside it."""

from bisect import bisect
from collections.abc import Callable
from itertools import accumulate, pairwise

from vocab_owl.core.capture.photo.geometry.fragments import PieceRow, level

MAX_LINES = 12  # on one side of a headword
LINE_SPACING = 1.7  # line heights; lines further apart are not in one cell

# What a way of sharing costs, in line heights between a word and where its cell would put it.
SLACK, WORST_OFFSET = 0.2, 2
EMPTY_CELL = 1.0
BROKEN_CELL = 0.5  # it has a hole, or starts in the middle of a sense
CROPPED = 0.1
LINE_LEFT_OUT = 0.05


def _middle(top: float, bottom: float) -> float:
    return (top + bottom) / 2


# Where a cell's first and last line put its headword, and a small cost that settles ties.
_ALIGNMENTS: list[tuple[Callable[[float, float], float], float]] = [
    (_middle, 0.0),
    (lambda top, bottom: top, 0.1),
    (lambda top, bottom: bottom, 1.0),
]


def share_lines(
    heads: list[tuple[float, float]], lines: list[PieceRow], height: float
) -> list[list[PieceRow]]:
    """The cell beside each head, given as the y of its first and last line.

    Tries centred, top and bottom alignment, and keeps the best fit.
    """
    levels = [level(line) for line in lines]
    senses_open_cells = sum(line[0].opens_sense for line in lines) > len(heads) / 2
    if len(levels) == len(heads) and all(
        abs(y - top) < SLACK * height for y, (top, _) in zip(levels, heads, strict=True)
    ):
        return [[line] for line in lines]
    holes_above = list(accumulate((b - a > LINE_SPACING * height for a, b in pairwise(levels)), initial=0))
    # A cut before line i lies between two headwords, so few cuts are possible for each.
    places = [bisect(levels, y) for y, _ in heads]
    bounds = [max(0, places[0] - MAX_LINES), *places, places[-1] + MAX_LINES]
    choices = [range(max(0, low - 1), min(len(lines), high + 1) + 1) for low, high in pairwise(bounds)]

    def misfit(y: float, start: int, end: int, anchor: Callable[[float, float], float]) -> float:
        if start == end:
            return EMPTY_CELL
        offset = abs(anchor(levels[start], levels[end - 1]) - y) / height
        if (start == 0 and y < levels[end - 1]) or (end == len(lines) and y > levels[start]):
            # The picture's edge may have cut off the cell's other end.
            cropped = (
                (y < (levels[0] + levels[end - 1]) / 2)
                if start == 0
                else y > (levels[start] + levels[-1]) / 2
            )
            offset = min(offset, SLACK + CROPPED) if cropped and anchor is _middle else offset
        holes = holes_above[end - 1] - holes_above[start]
        midway = senses_open_cells and not lines[start][0].opens_sense
        return min(WORST_OFFSET, max(0, offset - SLACK)) + BROKEN_CELL * (holes + midway)

    def fit(anchor: Callable[[float, float], float], tie: float) -> tuple[float, list[int]]:
        # Leaving out a line above or below the table costs a little, or a cell would lose its ends.
        paths = {cut: (tie + LINE_LEFT_OUT * cut, [cut]) for cut in choices[0]}
        for head, ends in zip(heads, choices[1:], strict=True):
            paths = {
                end: min(
                    (cost + misfit(anchor(*head), start, end, anchor), [*cuts, end])
                    for start, (cost, cuts) in paths.items()
                    if start <= end
                )
                for end in ends
            }
        return min((cost + LINE_LEFT_OUT * (len(lines) - end), cuts) for end, (cost, cuts) in paths.items())

    best = fit(*_ALIGNMENTS[0])
    for anchor, tie in _ALIGNMENTS[1:]:
        if tie < best[0]:
            best = min(best, fit(anchor, tie))
    return [lines[start:end] for start, end in pairwise(best[1])]
