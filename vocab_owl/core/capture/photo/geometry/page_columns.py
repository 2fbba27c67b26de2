"""Finds the page's columns, and groups them into lists that stand side by side."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median

import numpy as np

from vocab_owl.core.capture.notation.examples import is_sentence
from vocab_owl.core.capture.notation.headers import ASIDE_ROLES, Role, hint
from vocab_owl.core.capture.notation.tokens import TokenKind
from vocab_owl.core.capture.photo.geometry.pieces import PagePiece, PieceRow, in_rows, level, line_height

MAX_CROSSING_SHARE = 0.3  # the share of a column's lines that may cross its edge, as titles do
MIN_FILLED_SHARE = 0.3  # the share of the fullest column that makes a column count
FULL_LINE = 0.7  # of its column's width
MAX_OVERLONG_SHARE = 0.06  # the share of its lines that may overshoot it
SMALL_PRINT = 0.82  # type of this size, against the headwords', is for something else
MIN_HEADWORDS = 0.2  # the share of a column's English that its large type must make up
MIN_SERIES_SHARE = 0.3  # the share of a column's cells with several words in a row that makes it synonyms
MIN_EXCESS, MIN_WORDS = 1.5, 5
SENTENCE_SPACING = 1.5  # line heights


@dataclass(eq=False)
class PageColumn:
    pieces: list[PagePiece]

    @cached_property
    def rows(self) -> list[PieceRow]:
        return in_rows(self.pieces)

    @cached_property
    def meanings(self) -> int:
        return sum(any(piece.is_chinese for piece in row) for row in self.rows)

    @cached_property
    def words(self) -> int:
        return self.count(TokenKind.WORD)

    @cached_property
    def left(self) -> float:
        return median(row[0].left for row in self.rows)

    @cached_property
    def right(self) -> float:
        """Not counting a title, or a line that the engine ran into the next column."""
        ends = sorted((row[-1].right for row in self.rows), reverse=True)
        return ends[int(MAX_OVERLONG_SHARE * len(ends))]

    @property
    def is_numbering(self) -> bool:
        return self.count(TokenKind.NUMBER) > len(self.rows) / 2

    def count(self, kind: TokenKind) -> int:
        return sum(any(piece.kind is kind for piece in row) for row in self.rows)

    def fills(self, row: PieceRow) -> bool:
        """Whether a line is long enough to have wrapped."""
        reach = row[-1].right - min(self.left, row[0].left)
        return reach > max(FULL_LINE * (self.right - self.left), 3 * row[-1].height)


@dataclass(frozen=True, slots=True)
class PageList:
    columns: list[PageColumn]
    words: PageColumn  # the one that holds the headwords
    meaning_first: bool
    words_only: bool


def find_lists(pieces: list[PagePiece]) -> list[PageList]:
    headers = [piece for piece in pieces if piece.kind is TokenKind.HEADER]
    pieces = [piece for piece in pieces if piece.kind is not TokenKind.HEADER]
    columns = [c for c in (find_columns(pieces) if pieces else []) if not _is_named_unused(c, headers)]
    for column in columns:
        _mark_sentence_ends(column)
        _mark_small_print(column)
    _mark_synonyms(columns)
    most = max((column.words for column in columns), default=0)
    if not most:
        return []
    of_words = [column for column in columns if _holds_words(column, columns, most)]
    of_meanings = [column for column in columns if column.meanings >= MIN_FILLED_SHARE * most]
    meaning_first = _is_meaning_first(columns, of_words, of_meanings)
    return [
        PageList(group, words, meaning_first, words_only=not of_meanings)
        for group in _grouped(columns, of_words, of_meanings, meaning_first)
        if (words := max((c for c in group if c in of_words), key=lambda c: c.words > most / 2, default=None))
    ]


def _grouped(
    columns: list[PageColumn], of_words: list[PageColumn], of_meanings: list[PageColumn], meaning_first: bool
) -> list[list[PageColumn]]:
    """A list ends once it has words and meanings, at a column that can open another."""
    openers = of_meanings if meaning_first else of_words
    groups: list[list[PageColumn]] = [[]]
    for column in columns:
        group = groups[-1]
        is_complete = any(c in of_words for c in group) and (
            not of_meanings or any(c in of_meanings for c in group)
        )
        # A short last list, as at the end of a book's unit, has its meanings beside its words.
        if is_complete and (column in openers or (column in of_words and column.meanings)):
            numbers_next_list = group[-1].is_numbering and group[-1] not in of_words + of_meanings
            groups.append([group.pop()] if numbers_next_list else [])
        groups[-1].append(column)
    return groups


def find_columns(pieces: list[PagePiece], word_space: float = 1.0) -> list[PageColumn]:
    """Cuts at the emptiest place between two fuller ones, again and again."""
    start = min(piece.left for piece in pieces)
    cover = np.zeros(int(max(piece.right for piece in pieces) - start) + 2)
    for row in in_rows(pieces):
        for piece, following in zip(row, [*row[1:], None], strict=True):
            # The space between two words is no gutter, even if it falls alike in every row.
            reach = piece.right + word_space * piece.height
            joined = following and following.y == piece.y and following.left < reach
            end = following.left if following and joined else piece.right
            cover[int(piece.left - start) : int(end - start)] += 1
    walls = np.minimum(np.maximum.accumulate(cover), np.maximum.accumulate(cover[::-1])[::-1])
    depth = (cover + 0.1) / (walls + 0.1)
    gutter = start + len(depth) - 1 - int(np.argmin(depth[::-1]))
    # On a bent page, a word may start a little before its column does.
    starts = {piece: min(piece.x, piece.left + piece.height / 2) for piece in pieces}
    left = [piece for piece in pieces if starts[piece] < gutter]
    right = [piece for piece in pieces if starts[piece] >= gutter]
    if depth.min() > MAX_CROSSING_SHARE or not left or not right:
        return [PageColumn(pieces)]
    return find_columns(left, word_space) + find_columns(right, word_space)


def _is_named_unused(column: PageColumn, headers: list[PagePiece]) -> bool:
    """Whether its header says that it holds synonyms, notes or the like. Row numbers help, and stay."""
    roles = [hint(name.text) for name in headers if name.left < column.right and column.left < name.right]
    return bool(roles) and set(roles) <= {*ASIDE_ROLES, Role.NOTE} and not column.is_numbering


def _mark_small_print(column: PageColumn) -> None:
    """Where the headwords are set large, smaller English is glosses, phrases and buttons."""
    words = [piece for piece in column.pieces if piece.kind is TokenKind.WORD]
    words.sort(key=lambda word: word.size, reverse=True)
    for count, (last, following) in enumerate(pairwise(words), 1):
        plain = [word for word in words[:count] if word.text.islower()]
        enough = len(plain) > max(1, count / 2, MIN_HEADWORDS * len(words))
        if enough and following.size < SMALL_PRINT * last.size:
            if line_height(words[count:]) < line_height(plain):
                for word in words[count:]:
                    word.kind = TokenKind.SENTENCE
            return


def _mark_synonyms(columns: list[PageColumn]) -> None:
    """Beside a column of single words, one with cells such as `keep, hold` has no headwords."""
    english = [column for column in columns if column.words]
    series = [
        column for column in english if _series_share(column) > MIN_SERIES_SHARE and not column.meanings
    ]
    if any(column.meanings for column in columns):
        # In a narrow column they stand one on a line, and so outnumber the words to their left.
        series += [
            column
            for before, column in pairwise(english)
            if not any(
                each.meanings > 1 for each in columns[columns.index(before) : columns.index(column) + 1]
            )
            and column.words > MIN_EXCESS * before.words > MIN_EXCESS * MIN_WORDS
        ]
    most = max((column.words for column in english), default=0)
    if any(column.words > max(2, most / 5) for column in english if column not in series):
        for column in series:
            for piece in column.pieces:
                piece.kind = TokenKind.ASIDE if piece.kind is TokenKind.WORD else piece.kind
            column.words = 0


def _series_share(column: PageColumn) -> float:
    cells = ([piece.text for piece in row if piece.kind is TokenKind.WORD] for row in column.rows)
    return (
        sum(len(cell) > 1 or any("," in text or "/" in text for text in cell) for cell in cells)
        / column.words
    )


def _mark_sentence_ends(column: PageColumn) -> None:
    """The last words of a wrapped sentence or note look like a headword."""
    announced = sum(map(_is_announced, column.rows)) > column.words / 2
    for above, row in pairwise(column.rows):
        last, first = above[-1], row[0]
        if _runs_on(last, first):
            last.kind = first.kind = TokenKind.SENTENCE
        defines = (
            last.kind is TokenKind.WORD
            and len(above) > 2
            and above[-2].opens_sense
            and not above[-2].is_chinese
        )
        wrapped = column.fills(above) and first.y - last.y < SENTENCE_SPACING * last.height
        if not wrapped or last.text[-1] in '.!?"。0123456789' or _is_announced(row):
            continue
        if last.kind is TokenKind.ASIDE and announced:
            for piece in row:
                piece.kind = TokenKind.ASIDE
        elif first.kind is TokenKind.WORD and last.text[-1].isascii():
            first.kind = (
                TokenKind.SENTENCE
                if defines or last.kind in (TokenKind.SENTENCE, TokenKind.ASIDE)
                else first.kind
            )


def _is_announced(row: PieceRow) -> bool:
    return any(piece.kind is TokenKind.PHONETIC or piece.opens_sense for piece in row)


def _runs_on(start: PagePiece, end: PagePiece) -> bool:
    """A capital opens the one line, and a full stop closes the other."""
    english = {start.kind, end.kind} <= {TokenKind.WORD, TokenKind.SENTENCE}
    opens = start.text[0].isupper() and " " in start.text and start.text[-1] not in ".!?"
    closes = end.text[0].islower() and end.text[-1] in ".!?"
    return english and opens and closes and is_sentence(f"{start.text} {end.text}")


def _holds_words(column: PageColumn, columns: list[PageColumn], most: int) -> bool:
    if column.words < MIN_FILLED_SHARE * most and not _is_short_list(column, columns, most):
        return False
    place = columns.index(column)
    return not place or not _holds_sounds(column, columns[place - 1])


def _is_short_list(column: PageColumn, columns: list[PageColumn], most: int) -> bool:
    """Few words make a list only if they are much of their column, and start no higher than the longest."""
    if column.words < len(column.rows) / 4 or column.words <= column.count(TokenKind.SENTENCE):
        return False
    top = next(piece for row in column.rows for piece in row if piece.kind is TokenKind.WORD)
    start = min(
        p.y for other in columns if other.words == most for p in other.pieces if p.kind is TokenKind.WORD
    )
    return top.y >= start - top.height and column.words + column.meanings > 1


def _holds_sounds(column: PageColumn, before: PageColumn) -> bool:
    """Phonetics without brackets may come out in plain letters, but not all of them."""
    sounds = sum(row[0].kind is TokenKind.PHONETIC for row in column.rows)
    return sounds > column.words / 3 and before.words > max(column.words, before.meanings)


def _is_meaning_first(
    columns: list[PageColumn], of_words: list[PageColumn], of_meanings: list[PageColumn]
) -> bool:
    if mixed := [column for column in of_words if column in of_meanings]:
        return _has_meaning_before_word(mixed)
    order = [column for column in columns if column in of_words + of_meanings]
    return bool(order) and order[0] in of_meanings and order[-1] in of_words


def _has_meaning_before_word(columns: list[PageColumn]) -> bool:
    """In columns that hold both."""
    votes = 0
    gaps_to_word: list[float] = []
    gaps_to_meaning: list[float] = []
    for column in columns:
        kept = (
            [piece for piece in row if piece.kind is TokenKind.WORD or piece.is_chinese]
            for row in column.rows
        )
        rows = list(filter(None, kept))
        votes += sum(row[0].is_chinese - row[-1].is_chinese for row in rows)
        for row, following in pairwise(rows):
            if row[-1].is_chinese != following[0].is_chinese:
                (gaps_to_word if row[-1].is_chinese else gaps_to_meaning).append(
                    level(following) - level(row)
                )
    if abs(votes) > sum(column.words for column in columns) / 4:
        return votes > 0
    # Word and meaning are on separate lines: a meaning belongs to the nearer word.
    if min(len(gaps_to_word), len(gaps_to_meaning)) < 2:
        return False
    return median(gaps_to_word) < median(gaps_to_meaning) - line_height(columns[0].pieces) / 3
