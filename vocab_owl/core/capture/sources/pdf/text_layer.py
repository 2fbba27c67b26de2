"""A page's text layer as placed characters, and those as the boxes that OCR would give."""

import ctypes
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees, hypot, pi
from typing import Any

import pypdfium2.raw as pdfium

from vocab_owl.core.capture.notation.markup import tidy
from vocab_owl.core.capture.photo.geometry.boxes import LINE_HEIGHT, Box
from vocab_owl.core.capture.photo.images import PAGE_SIDE
from vocab_owl.core.text import storable

MAX_SLANT = 5  # degrees; more is a watermark
MAX_LINE_LENGTH = 300  # characters; no page holds more, and this bounds the time that patterns take
MIN_COLUMN = 8  # lines that start at one place

# In units of the font's size.
KERNING = 0.08
WORD_GAP = 0.17
CELL_GAP = 0.8
BASELINE_SHIFT = 0.45
ABOVE_BASELINE = 0.35  # the middle of a line


@dataclass(slots=True)
class Glyph:
    """Placed in points, as it lies when the text is upright, with y downwards."""

    text: str
    font: bytes
    left: float
    right: float
    baseline: float
    size: float
    turns: int  # quarter turns anticlockwise from the page's own axes
    spaced: bool  # the file has a space before it


def glyphs_of(page: Any, layer: Any) -> list[Glyph]:
    """Those on the page that run the way most do."""
    glyphs = list(_glyphs(page, layer))
    usual = Counter(glyph.turns for glyph in glyphs).most_common(1)
    return [glyph for glyph in glyphs if glyph.turns == usual[0][0]]


def upright(x: float, y: float, turns: int) -> tuple[float, float]:
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turns]


def boxes_of(glyphs: list[Glyph], page_side: float) -> list[Box]:
    # A full cell runs into the next, which shows only once the columns are known.
    lines = _lines(glyphs)
    starts = Counter(round(line[0].left, 1) for line in lines)
    edges = {left for left, count in starts.items() if count >= MIN_COLUMN}
    return [
        box for line in lines for cell in _cells(line, edges) if (box := _box(cell, PAGE_SIDE / page_side))
    ]


def _lines(glyphs: list[Glyph]) -> list[list[Glyph]]:
    lines = [[glyph] for glyph in glyphs[:1]]
    for last, glyph in pairwise(glyphs):
        if _follows(last, glyph) and len(lines[-1]) < MAX_LINE_LENGTH:
            lines[-1].append(glyph)
        else:
            lines.append([glyph])
    return lines


def _cells(line: list[Glyph], edges: set[float]) -> Iterator[list[Glyph]]:
    start = 0
    for at, (last, glyph) in enumerate(pairwise(line), 1):
        placed_anew = not glyph.spaced and abs(glyph.left - last.right) > KERNING * glyph.size
        if placed_anew and round(glyph.left, 1) in edges:
            yield line[start:at]
            start = at
    yield line[start:]


def _glyphs(page: Any, layer: Any) -> Iterator[Glyph]:
    left, bottom, right, top = page.get_bbox()
    frame, x, y = pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    spaced, handle, run = False, layer.raw, b""
    font, size, turns = b"", 0.0, 0
    for index in range(layer.count_chars()):
        text = chr(min(pdfium.FPDFText_GetUnicode(handle, index), 0x10FFFF))
        if text.isspace():
            # pdfium adds spaces of its own, and some fall inside words.
            spaced = spaced or not pdfium.FPDFText_IsGenerated(handle, index)
            continue
        if run != (run := bytes(pdfium.FPDFText_GetTextObject(handle, index))):
            font, size, turns = _type_at(handle, index)
        pdfium.FPDFText_GetCharOrigin(handle, index, x, y)
        if left <= x.value <= right and bottom <= y.value <= top and 0 < size < top - bottom:
            pdfium.FPDFText_GetLooseCharBox(handle, index, frame)
            start, baseline = upright(x.value, y.value, turns)
            width = min(frame.top - frame.bottom if turns % 2 else frame.right - frame.left, 3 * size)
            text = "-" if text == "\x02" else text  # pdfium's mark for a hyphen that ends a line
            yield Glyph(text, font, start, start + width, baseline, size, turns, spaced)
        spaced = False


def _type_at(handle: Any, index: int) -> tuple[bytes, float, int]:
    """The font, size and turns that a whole run of text shares. A watermark's size is given as 0."""
    matrix, font = pdfium.FS_MATRIX(), ctypes.create_string_buffer(128)
    pdfium.FPDFText_GetMatrix(handle, index, matrix)
    pdfium.FPDFText_GetFontInfo(handle, index, font, len(font), None)
    angle = atan2(matrix.b, matrix.a)
    turns = round(angle / (pi / 2))
    size = abs(pdfium.FPDFText_GetFontSize(handle, index)) * hypot(matrix.c, matrix.d)
    return font.value, size if abs(degrees(angle) - 90 * turns) < MAX_SLANT else 0, turns % 4


def _follows(last: Glyph, glyph: Glyph) -> bool:
    size = min(last.size, glyph.size)
    level = abs(glyph.baseline - last.baseline) < BASELINE_SHIFT * size
    return level and glyph.left > last.left - WORD_GAP * size and glyph.left - last.right < CELL_GAP * size


def _box(line: list[Glyph], scale: float) -> Box | None:
    left, right = line[0].left, max(glyph.right for glyph in line)
    placed: list[tuple[str, float]] = []
    for last, glyph in zip([line[0], *line], line, strict=False):
        if placed and unicodedata.combining(glyph.text):  # e and ´ are é
            letter, x = placed.pop()
            placed += [(each, x) for each in unicodedata.normalize("NFC", letter + glyph.text)]
            continue
        gap = (glyph.left - last.right) / glyph.size
        # Chinese is often set loose, so between two of its characters only a wider gap is a space.
        least = WORD_GAP if last.text.isascii() or glyph.text.isascii() else 2 * WORD_GAP
        if placed and (gap > least or (glyph.spaced and gap > 0)):
            placed.append((" ", (last.right + glyph.left) / 2))
        for letter in _plain(glyph.text):
            placed.append((letter, (glyph.left + glyph.right) / 2))
    text = "".join(letter for letter, _ in placed)
    if not text.strip() or right <= left:
        return None
    middle = sorted(line, key=lambda glyph: glyph.size)[len(line) // 2]
    return Box(
        text,
        left * scale,
        right * scale,
        y=(middle.baseline - ABOVE_BASELINE * middle.size) * scale,
        height=LINE_HEIGHT * middle.size * scale,
        places=tuple(max(0, x - left) / (right - left) for _, x in placed),
        scores=(1.0,) * len(text),
    )


def is_radical(text: str) -> bool:
    """Browsers and Macs write ⼈, the Kangxi radical, for 人."""
    return "\u2f00" <= text <= "\u2fd5"


@lru_cache(maxsize=8192)
def _plain(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    if is_radical(text) or "\uf900" <= text <= "\ufaff":
        return unicodedata.normalize("NFKC", text)
    return tidy(storable(text)).replace("ә", "ə")  # typists take the Cyrillic letter for the IPA one
