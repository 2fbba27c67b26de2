"""Gives each headword of a list its meaning and its example."""

from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from vocab_owl.core.capture.notation.headers import cannot_be_meaning
from vocab_owl.core.capture.notation.tokens import TokenKind
from vocab_owl.core.capture.photo.geometry.page_columns import (
    MIN_FILLED_SHARE,
    SMALL_PRINT,
    PageColumn,
    PageList,
)
from vocab_owl.core.capture.photo.geometry.pieces import (
    PagePiece,
    PieceRow,
    in_rows,
    level,
    line_height,
    lines_apart,
    text_of,
)
from vocab_owl.core.capture.photo.geometry.shared_lines import LINE_SPACING, share_lines

# How far below the last line, in line heights, an entry may go on.
TO_MEANING_OR_EXAMPLE = 3.5
TO_NEXT_SENSE = 2.5
TO_INDENTED_LINE = 1.3
LEVEL = 0.6  # two pieces this close are in one row
OFF_ROW = 0.8
NEAR_WORD = 1.2  # a cell has a line this near its word, or well within its row

MAX_CELL_PITCH = 0.85  # of the distance between two rows: lines this close are in one cell
WITHIN_ROW = 0.4  # likewise
MIN_EXPLAINED_SHARE = 0.7
GLOSS_WORDS = 3  # a phrase this long, between a word and its Chinese, explains the word

SENSE_MARK = "①"  # any circled number opens a sense
UNFINISHED = tuple("，,；;、（(")


@dataclass(eq=False, slots=True)
class Item:
    word: PagePiece
    meaning: list[PagePiece] = field(default_factory=list)
    example: list[PagePiece] = field(default_factory=list)
    depth: float = 0  # down to a phonetic that stands under the word
    phonetic: str = ""

    @property
    def has_meaning(self) -> bool:
        return any(piece.is_chinese for piece in self.meaning)

    @property
    def has_part(self) -> bool:
        return any(piece.opens_sense for piece in self.meaning)

    @property
    def is_marked(self) -> bool:
        """By a phonetic or a part of speech, which no title or menu has."""
        return bool(self.phonetic) or self.has_part


def pair(page_list: PageList) -> tuple[list[Item], list[PieceRow]]:
    """The list's items from the top, and the lines of Chinese that no word claimed."""
    own, columns = page_list.words, page_list.columns
    items, unclaimed = (
        _read_backwards(own) if page_list.meaning_first else _read_forwards(own, page_list.words_only)
    )
    if not items:
        return [], unclaimed
    if own.meanings < MIN_FILLED_SHARE * len(items):
        # Chinese on a line of its own is a heading here, not a meaning.
        unclaimed = []
        for item in items:
            item.meaning = [piece for piece in item.meaning if _level_with(item.word, piece)]

    place = columns.index(own)
    beside = columns[place + 1 :] + columns[:place][::-1]
    if page_list.meaning_first:
        beside = columns[:place] + columns[place + 1 :]
    wordless = _wordless_levels(page_list, items)
    # Columns with parts of speech come first and the fullest Chinese next; notes never replace a meaning.
    for column in sorted(beside, key=lambda c: (not _only_parts(c), c.meanings < len(items) / 2)):
        far_side = (columns.index(column) < place) != page_list.meaning_first
        _take_examples_and_sounds(items, column)
        if not far_side or _only_parts(column):
            unclaimed += _take_meanings(items, column, wordless)
    return items, unclaimed


def _read_forwards(column: PageColumn, words_only: bool) -> tuple[list[Item], list[PieceRow]]:
    reader = _ForwardReader(column, words_only)
    for row, below in pairwise([*column.rows, []]):
        reader.read(row, below)
    return reader.items, reader.unclaimed


class _ForwardReader:
    """Reads a column in which each word is followed by what belongs to it, on its line or below."""

    def __init__(self, column: PageColumn, words_only: bool) -> None:
        self.items: list[Item] = []
        self.unclaimed: list[PieceRow] = []
        self._column, self._words_only = column, words_only
        self._above: PieceRow = []
        self._after_example = False  # or after a note: plain Chinese there is its translation
        shared_lines = sum(len(_headwords(row, run_on=True)) > 1 for row in column.rows)
        self._runs_on = shared_lines > max(1, column.words / 4)

    def read(self, row: PieceRow, below: PieceRow) -> None:
        heads = self._heads_in(row)
        if self.items and len(heads) == 1 and _is_gloss(row, below, self.items[-1], self._column):
            self._above = row
        elif pieces := [piece for piece in row if piece.kind is not TokenKind.NUMBER]:
            if heads:
                self._open_entries(pieces, heads)
            else:
                self._carry_on(pieces, is_numbered=row[0].kind is TokenKind.NUMBER)

    def _heads_in(self, row: PieceRow) -> list[PagePiece]:
        if self._words_only and all(piece.kind in (TokenKind.WORD, TokenKind.NUMBER) for piece in row):
            return [piece for piece in row if piece.kind is TokenKind.WORD and len(piece.text) > 1]
        return _headwords(row, self._runs_on)

    def _continues_entry(self, row: PieceRow) -> bool:
        return bool(self.items) and _belongs(self.items[-1], row, self._above, self._column)

    def _carry_on(self, row: PieceRow, *, is_numbered: bool) -> None:
        if is_numbered and self._after_example and _is_bare_sense(row[0]):
            row[0].text = SENSE_MARK + row[0].text  # or it would pass for the example's translation
        if self._continues_entry(row):
            if is_numbered:
                _end_meaning(self._above)
            self._add_details(row, row[-1])
            self._above = row
            return
        if not self._after_example and any(piece.is_chinese for piece in row):
            self.unclaimed.append(row)
        self._above = []

    def _open_entries(self, row: PieceRow, heads: list[PagePiece]) -> None:
        if row[0].opens_sense and not row[0].is_chinese and row[1] is heads[0]:  # v. erode 侵蚀
            row = [row[1], row[0], *row[2:]]
        starts = [row.index(head) for head in heads]
        if self.items:  # what stands before the first word may end the entry above
            has_wrapped = self._runs_on and self._continues_entry(row)
            self._add_details([each for each in row[: starts[0]] if has_wrapped or each.opens_sense], row[-1])
        for start, end in pairwise([*starts, len(row)]):
            self.items.append(Item(row[start]))
            self._after_example = False
            self._add_details(row[start + 1 : end], row[-1])
        self._above = row

    def _add_details(self, pieces: list[PagePiece], last_in_row: PagePiece) -> None:
        item, in_note = self.items[-1], False
        for piece in pieces:
            if piece.kind is TokenKind.PHONETIC:
                item.phonetic, item.depth = item.phonetic or piece.text, piece.y - item.word.y
            elif piece.kind in (TokenKind.SENTENCE, TokenKind.ASIDE):
                item.example.append(piece)
                self._after_example, in_note = True, piece.kind is TokenKind.ASIDE
            elif piece.kind is TokenKind.MEANING and not in_note:
                if not self._after_example or piece.opens_sense or not item.has_meaning:
                    item.meaning.append(piece)
            elif piece.kind is TokenKind.WORD and item.has_meaning and not self._after_example:
                item.meaning += [] if piece is last_in_row else [piece]  # 与 until 同义


def _is_bare_sense(piece: PagePiece) -> bool:
    return piece.is_chinese and not (piece.opens_sense or piece.text.endswith(tuple("。！？")))


def _is_gloss(row: PieceRow, below: PieceRow, item: Item, column: PageColumn) -> bool:
    """Whether a phrase alone on its line explains the word above it, in a list that has Chinese."""
    words = len(row[0].text.split())
    if len(row) > 1 or words == 1 or column.meanings <= MIN_FILLED_SHARE * column.words:
        return False
    if not item.has_meaning:
        return words >= GLOSS_WORDS and " " not in item.word.text
    return bool(below) and below[0].kind not in (TokenKind.MEANING, TokenKind.PHONETIC)


def _headwords(row: PieceRow, run_on: bool) -> list[PagePiece]:
    """A word that opens its line, or one after a meaning that starts another entry."""
    heads: list[PagePiece] = []
    after_meaning = False
    for piece, following in zip(row, [*row[1:], None], strict=True):
        if piece.kind is TokenKind.ASIDE:
            break
        if piece.kind is TokenKind.WORD and (len(piece.text) > 1 or following):
            is_head = _opens_further_entry(piece, following, run_on) if after_meaning else not heads
            if is_head:
                heads.append(piece)
                after_meaning = False
        after_meaning = after_meaning or piece.is_chinese or piece.kind is TokenKind.SENTENCE
    return heads


def _opens_further_entry(word: PagePiece, following: PagePiece | None, run_on: bool) -> bool:
    if following and (following.kind is TokenKind.PHONETIC or following.opens_sense):
        return True
    return run_on and (following is None or following.is_chinese) and len(word.text) > 2


def _belongs(item: Item, row: PieceRow, above: PieceRow, column: PageColumn) -> bool:
    """Whether a line without a headword carries on the entry above it."""
    if not above or cannot_be_meaning(text_of(row)):
        return False
    distance = lines_apart(above, row)
    if not item.has_meaning or row[0].kind in (TokenKind.SENTENCE, TokenKind.ASIDE):
        return distance < TO_MEANING_OR_EXAMPLE
    if row[0].kind is TokenKind.PHONETIC:
        return False
    if row[0].opens_sense:
        return distance < TO_NEXT_SENSE
    if above[-1].text.endswith(UNFINISHED):
        return distance < TO_NEXT_SENSE
    unfinished = column.fills(above)
    indented = row[0].left > item.word.left + row[0].height / 2 and distance < TO_INDENTED_LINE
    return distance < LINE_SPACING and (unfinished or indented or item.word not in above)


def _read_backwards(column: PageColumn) -> tuple[list[Item], list[PieceRow]]:
    """A column in which each word ends its entry."""
    items: list[Item] = []
    unclaimed: list[PieceRow] = []
    waiting: PieceRow = []
    for above, row in pairwise([[], *column.rows]):
        if waiting and any(piece.is_chinese for piece in row):
            distant = level(row) - level(above) > LINE_SPACING * row[0].height
            if row[0].kind is TokenKind.NUMBER or distant or not column.fills(above):
                unclaimed.append(waiting)
                waiting = []
        for piece in row:
            just_ended = bool(items) and items[-1].word in row and not waiting
            if piece.kind is TokenKind.WORD and not just_ended:
                items.append(Item(piece, waiting))
                waiting = []
            elif piece.kind is TokenKind.MEANING:
                is_afterthought = not piece.is_chinese or (piece is row[-1] and piece.text[0] in "(（")
                (items[-1].meaning if just_ended and is_afterthought else waiting).append(piece)
    return items, [*unclaimed, waiting] if waiting else unclaimed


def _take_examples_and_sounds(items: list[Item], column: PageColumn) -> None:
    for item, cell in _cells(items, column, {TokenKind.SENTENCE}):
        item.example += [piece for line in cell for piece in line]
    for item, cell in _cells(items, column, {TokenKind.PHONETIC}):
        if sound := next((line[0] for line in cell if _level_with(item.word, line[0])), None):
            item.phonetic = item.phonetic or sound.text


def _take_meanings(items: list[Item], column: PageColumn, wordless: list[float]) -> list[PieceRow]:
    """Returns the lines that no word claimed."""
    # Once the words have meanings, another full column of Chinese translates examples or holds notes.
    full = column.meanings >= len(items) / 2
    if full and sum(item.has_meaning for item in items) > MIN_EXPLAINED_SHARE * len(items):
        return []
    reports_lost_lines = full and column.count(TokenKind.SENTENCE) < len(items) / 2
    unclaimed: list[PieceRow] = []
    # A cell's English and notes take up its lines too, and show where it begins and ends.
    kinds = (
        {TokenKind.MEANING, TokenKind.WORD, TokenKind.SENTENCE, TokenKind.ASIDE}
        if full
        else {TokenKind.MEANING}
    )
    pitch = _pitch(items)
    for item, cell in _cells(items, column, kinds):
        kept = _joined_lines(item, cell, column, pitch, wordless)
        for line in kept[:-1]:
            if line[-1].right - column.left < (column.right - column.left) / 2:
                _end_meaning(line)
        if not item.has_meaning:
            item.meaning += _meaning_in(kept)
        unclaimed += [line for line in cell if reports_lost_lines and line not in kept]
    return unclaimed


def _meaning_in(cell: list[PieceRow]) -> list[PagePiece]:
    """After the meaning, an example, a note or another word ends it, until the next sense opens."""
    meaning: list[PagePiece] = []
    closed = False
    for line in cell:
        closed = closed and not line[0].opens_sense
        for piece in line:
            if piece.kind is TokenKind.MEANING and not closed:
                meaning.append(piece)
            elif piece.kind is not TokenKind.WORD or (piece is line[0] and not _in_brackets(meaning)):
                closed = closed or (bool(meaning) and meaning[-1].is_chinese)
    return meaning


def _in_brackets(meaning: list[PagePiece]) -> bool:
    text = "".join(piece.text for piece in meaning)
    return sum(map(text.count, "(（")) > sum(map(text.count, ")）"))


def _cells(items: list[Item], column: PageColumn, kinds: set[TokenKind]) -> list[tuple[Item, list[PieceRow]]]:
    lines = in_rows(piece for piece in column.pieces if piece.kind in kinds)
    if not lines:
        return []
    ordered = sorted(items, key=lambda item: item.word.y)
    heads = [(item.word.y, item.word.y + item.depth) for item in ordered]
    return list(zip(ordered, share_lines(heads, lines, line_height(column.pieces)), strict=True))


def _joined_lines(
    item: Item, cell: list[PieceRow], column: PageColumn, pitch: float, wordless: list[float]
) -> list[PieceRow]:
    """The lines that hang together with the one nearest the word. Others belong to a word that was missed."""
    cell = [line for line in cell if all(abs(level(line) - y) > line[0].height / 2 for y in wordless)]
    runs: list[list[PieceRow]] = []
    for above, line in pairwise([[], *cell]):
        gap = level(line) - level(above) if above else 0
        tight = gap < MAX_CELL_PITCH * pitch or line[0].opens_sense or column.fills(above)
        runs_on = (
            bool(above) and above[-1].text.endswith(UNFINISHED) and lines_apart(above, line) < TO_NEXT_SENSE
        )
        near = bool(above) and lines_apart(above, line) < LINE_SPACING and not _is_tag(line, above)
        if runs_on or (near and tight):
            runs[-1].append(line)
        else:
            runs.append([line])

    def distance(run: list[PieceRow]) -> float:
        return min(abs(level(line) - item.word.y) for line in run)

    nearest = min(runs, key=distance, default=[])
    if len(runs) > 1 and abs((level(cell[0]) + level(cell[-1])) / 2 - item.word.y) < distance(nearest) / 2:
        return cell  # widely spaced lines, with the word centred beside them
    return (
        nearest
        if nearest and distance(nearest) < max(NEAR_WORD * item.word.height, WITHIN_ROW * pitch)
        else []
    )


def _is_tag(line: PieceRow, above: PieceRow) -> bool:
    """Chinese in smaller type under a meaning. One or two characters are too few to measure."""
    measured = all(row[0].is_chinese and len(row[0].text) > 2 for row in (line, above))
    return measured and not line[0].opens_sense and line[0].size < SMALL_PRINT * above[0].size


def _wordless_levels(page_list: PageList, items: list[Item]) -> list[float]:
    """Rows with a number or a phonetic but no word, in a table where these stand level with the words."""
    levels = []
    for column in page_list.columns:
        marks = [
            row[0]
            for row in column.rows
            if len(row) == 1 and row[0].kind in (TokenKind.NUMBER, TokenKind.PHONETIC)
        ]
        alone = [
            mark.y
            for mark in marks
            if all(abs(mark.y - item.word.y) > OFF_ROW * mark.height for item in items)
        ]
        if len(alone) < len(marks) / 4:
            levels += alone
    return levels


def _end_meaning(line: PieceRow) -> None:
    """Keeps a line that did not wrap from running into the next."""
    if line[-1].is_chinese and line[-1].text[-1].isalpha():
        line[-1].text += "；"


def _only_parts(column: PageColumn) -> bool:
    return column.meanings < column.count(TokenKind.MEANING) / 2


def _pitch(items: list[Item]) -> float:
    gaps = [below.word.y - above.word.y for above, below in pairwise(items)]
    return median(gaps) if gaps else 3 * items[0].word.height


def _level_with(word: PagePiece, piece: PagePiece) -> bool:
    return abs(word.y - piece.y) < LEVEL * max(word.height, piece.height)
