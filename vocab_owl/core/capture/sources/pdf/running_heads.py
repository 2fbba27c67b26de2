"""What a document repeats on its pages: running heads, page numbers and watermarks."""

import re
from collections import Counter

from vocab_owl.core.capture.notation.headers import is_header
from vocab_owl.core.capture.photo.geometry.boxes import Box

EDGE_ROWS = 2  # at the top of a page, and at the bottom
RECURRING = 1 / 3  # of the pages; left and right pages may have different heads
MIN_STAMP = 6  # characters; `adj.` may stand in one place on many pages

_NUMBERS_AND_SIGNS = re.compile(r"[\W\d]+")


def without_running_heads(pages: dict[int, list[Box]]) -> dict[int, list[Box]]:
    edges = {number: _edge_rows(boxes) for number, boxes in pages.items()}
    # A page that comes twice counts once, or all of it would seem to be running heads.
    distinct = {_wording(boxes): number for number, boxes in pages.items()}.values()
    heads = Counter(text for number in distinct for text in set(map(_wording, edges[number])))
    stamps = Counter(stamp for number in distinct for stamp in set(map(_stamp, pages[number])))
    often = max(1, RECURRING * len(distinct))
    kept = {}
    for number, boxes in pages.items():
        running = [
            box
            for row in edges[number]
            if heads[_wording(row)] > often and not is_header([box.text for box in row], on_top=False)
            for box in row
        ]
        stamped = {stamp for stamp in map(_stamp, boxes) if stamps[stamp] > max(2, len(distinct) / 2)}
        kept[number] = [
            box
            for box in boxes
            if box not in running and not (len(box.text) >= MIN_STAMP and _stamp(box) in stamped)
        ]
    return kept


def _edge_rows(boxes: list[Box]) -> list[list[Box]]:
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.y):
        if rows and box.y - rows[-1][0].y < box.height / 2:
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.left) for row in rows[:EDGE_ROWS] + rows[-EDGE_ROWS:]]


def _wording(row: list[Box]) -> str:
    return _NUMBERS_AND_SIGNS.sub("", "".join(box.text for box in row))


def _stamp(box: Box) -> tuple[str, int, int]:
    return box.text, round(box.left), round(box.y)
