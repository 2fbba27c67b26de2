"""Cuts the engine's lines into placed pieces of one kind each: a word, a phonetic, a meaning."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import median

from vocab_owl.core.capture.notation.examples import is_sentence
from vocab_owl.core.capture.notation.phonetics import has_ipa
from vocab_owl.core.capture.notation.tokens import TokenKind, opens_sense, scan
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.text import has_chinese

# In line heights.
WIDE_GAP = 1.9  # between two characters' middles
SAME_ROW = 0.5
HALF_LETTER = 0.2

MIN_HABIT_SHARE = 0.2  # the share of a page's lines from which bars, or Chinese, are part of its make-up
MIN_COPIES = 3


@dataclass(eq=False, slots=True)
class PagePiece:
    kind: TokenKind
    text: str
    left: float
    right: float
    y: float
    height: float
    score: float  # of its least certain character
    size: float = 0  # of its type

    def copy(self) -> "PagePiece":
        return PagePiece(
            self.kind, self.text, self.left, self.right, self.y, self.height, self.score, self.size
        )

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def is_chinese(self) -> bool:
        """名词 alone is a part of speech, but in `n. 名词` it is the meaning."""
        chinese = self.kind is TokenKind.MEANING and has_chinese(self.text)
        return chinese and (
            (self.text[0].isalpha() and self.text[0].isascii()) or not is_part_of_speech(self.text)
        )

    @property
    def opens_sense(self) -> bool:
        return self.kind is TokenKind.MEANING and opens_sense(self.text)

    @property
    def opens_example(self) -> bool:
        return _EXAMPLE_LABEL.match(self.text) is not None


PieceRow = list[PagePiece]

_SERIES = re.compile(
    r"(?:[\w'-]++(?: [\w'-]++)?[,，;；、] ?){2,}[\w' -]{0,25}\.?", re.ASCII
)  # apple, pear, ice cream
_EXAMPLE_LABEL = re.compile(r".{0,2}例|[eE]\.?g[.:]")
_FEW_COPIES = re.compile(  # a line of copies, which the engine cut short or through a word
    r"(?:[a-z] (?=\S++ \S\S))?(([a-z])[a-z]{3,}+)(?= )(?: \1)*+(?: \2)?"
)
_BAR = re.compile(r"(?<!\S)[Il1一丨](?!\S)")


def cut(boxes: list[Box]) -> list[PagePiece]:
    # In a table drawn with | the engine reads many of the bars as I or 1.
    barred = sum("|" in box.text for box in boxes) > MIN_HABIT_SHARE * len(boxes)
    english = sum(has_chinese(box.text) for box in boxes) <= max(1, MIN_HABIT_SHARE * len(boxes))
    pieces = []
    for box in boxes:
        text = _without_copies(_BAR.sub("|", box.text) if barred else box.text)
        if english and _SERIES.fullmatch(text):
            text = re.sub("[,，;；、]", "|", text)
        for start, end in _cells(box, text):
            tokens = scan(text[start:end], on_page=True)
            pieces += [piece_of(box, each.kind, start + each.start, start + each.end) for each in tokens]
    return [piece for piece in pieces if piece.kind is not TokenKind.FORMS]


def in_rows(pieces: Iterable[PagePiece]) -> list[PieceRow]:
    """Top to bottom, and each row from left to right."""
    rows: list[PieceRow] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        if rows and piece.y - level(rows[-1]) < SAME_ROW * max(piece.height, rows[-1][0].height):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def text_of(pieces: Iterable[PagePiece]) -> str:
    return " ".join(piece.text for piece in pieces)


def level(row: PieceRow) -> float:
    return sum(piece.y for piece in row) / len(row)


def line_height(pieces: Iterable[PagePiece]) -> float:
    return median(piece.height for piece in pieces)


def lines_apart(above: PieceRow, below: PieceRow) -> float:
    return (level(below) - level(above)) / max(above[0].height, below[0].height)


def aligned(one: PagePiece, other: PagePiece) -> bool:
    """On the left, or at their middles."""
    return abs(one.left - other.left) < one.height or abs(one.x - other.x) < one.height / 3


def piece_of(box: Box, kind: TokenKind, start: int, end: int) -> PagePiece:
    text = box.text[start:end]
    if kind is TokenKind.WORD and is_sentence(text):
        kind = TokenKind.SENTENCE
    margin = HALF_LETTER * box.height
    left, right = (box.left + box.places[index] * box.width for index in (start, end - 1))
    score, size = min(box.scores[start:end]), box.type_size(start, end)
    return PagePiece(kind, text, left - margin, right + margin, box.y, box.height, score, size)


def _without_copies(text: str) -> str:
    """In copying practice a word is written again and again along its line. The copies become blanks."""
    if few := _FEW_COPIES.fullmatch(text):
        return (" " * few.start(1) + few[1]).ljust(len(text))
    words = [] if has_ipa(text) else list(re.finditer("[A-Za-z]{2,}", text))
    for word, copies in Counter(found[0] for found in words).most_common(1):
        if copies >= MIN_COPIES and copies > len(words) / 2:
            first = next(found for found in words if found[0] == word)
            for found in words:
                if found is not first:
                    text = text[: found.start()] + " " * len(found[0]) + text[found.end() :]
    return text


def _cells(box: Box, text: str) -> Iterator[tuple[int, int]]:
    """The engine joins cells that lie close; a bar or a wide gap parts them again."""
    start = 0
    for index in range(1, len(text)):
        gap = (box.places[index] - box.places[index - 1]) * box.width
        if text[index] == "|" or gap > WIDE_GAP * box.height:
            yield start, index
            start = index
    yield start, len(text)
