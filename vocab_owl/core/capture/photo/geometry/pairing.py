"""Gives each headword of a list its meaning and its example."""

from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from vocab_owl.core.capture.notation.tokens import Kind
from vocab_owl.core.capture.photo.geometry.fragments import (
    Piece,
    PieceRow,
    in_rows,
    level,
    line_height,
    lines_apart,
)
from vocab_owl.core.capture.photo.geometry.page_columns import FILLED, SMALLER, PageColumn, WordList
from vocab_owl.core.capture.photo.geometry.shared_lines import LINE_SPACING, share_lines

# How far below the last line, in line heights, an entry may go on.
TO_MEANING_OR_EXAMPLE = 3.5
TO_NEXT_SENSE = 2.5
TO_INDENTED_LINE = 1.3
LEVEL = 0.6  # two pieces this close are in one row
OFF_ROW = 0.8
NEAR_WORD = 1.2  # a cell has a line this near its word, or well within its row

TIGHT = 0.85  # of the distance between two rows: lines this close are in one cell
WITHIN_ROW = 0.4  # likewise
MOSTLY_GLOSSED = 0.7
GLOSS_WORDS = 3  # a phrase this long, between a word and its Chinese, explains the word

UNFINISHED = tuple("，,；;、（(")


@dataclass(eq=False, slots=True)
class Item:
    word: Piece
    meaning: list[Piece] = field(default_factory=list)
    example: list[Piece] = field(default_factory=list)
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


def pair(word_list: WordList) -> tuple[list[Item], list[PieceRow]]:
    """The list's items from the top, and the lines of Chinese that no word claimed."""
    own, columns = word_list.words, word_list.columns
    items, unclaimed = (
        _read_backwards(own) if word_list.meaning_first else _read_forwards(own, word_list.words_only)
    )
    if not items:
        return [], unclaimed
    if own.meanings < FILLED * len(items):
        # Chinese on a line of its own is a heading here, not a meaning.
        unclaimed = []
        for item in items:
            item.meaning = [piece for piece in item.meaning if _level_with(item.word, piece)]

    place = columns.index(own)
    beside = columns[place + 1 :] + columns[:place][::-1]
    if word_list.meaning_first:
        beside = columns[:place] + columns[place + 1 :]
    wordless = _wordless_levels(word_list, items)
    # Columns with parts of speech come first and the fullest Chinese next; notes never replace a meaning.
    for column in sorted(beside, key=lambda c: (not _only_parts(c), c.meanings < len(items) / 2)):
        far_side = (columns.index(column) < place) != word_list.meaning_first
        unclaimed += _read_beside(items, column, wordless, with_meanings=not far_side or _only_parts(column))
    return items, unclaimed


def _read_forwards(column: PageColumn, words_only: bool) -> tuple[list[Item], list[PieceRow]]:
    """A column in which each word is followed by what belongs to it, on its line or below."""
    items: list[Item] = []
    unclaimed: list[PieceRow] = []
    above: PieceRow = []
    closed = False  # after an example or a note, plain Chinese is its translation
    run_on = sum(len(_headwords(row, run_on=True)) > 1 for row in column.rows) > max(1, column.words / 4)
    for row, below in pairwise([*column.rows, []]):
        heads = _headwords(row, run_on)
        if words_only and all(piece.kind in (Kind.WORD, Kind.NUMBER) for piece in row):
            heads = [piece for piece in row if piece.kind is Kind.WORD and len(piece.text) > 1]
        if items and len(heads) == 1 and _is_gloss(row, below, items[-1], column):
            above = row
            continue
        numbered = row[0].kind is Kind.NUMBER
        row = [piece for piece in row if piece.kind is not Kind.NUMBER]
        if not row:
            continue
        if not heads and not (items and _belongs(items[-1], row, above, column)):
            if not closed and any(piece.is_chinese for piece in row):
                unclaimed.append(row)
            above = []
            continue
        if not heads and numbered:
            _end_meaning(above)
        if heads and row[0].opens_sense and not row[0].is_chinese and row[1] is heads[0]:  # v. erode 侵蚀
            row = [row[1], row[0], *row[2:]]
        noted, wrapped = False, run_on and bool(above) and _belongs(items[-1], row, above, column)
        for piece in row:
            if piece in heads:
                items.append(Item(piece))
                closed = False
            elif not items or (heads and items[-1].word not in heads and not (piece.opens_sense or wrapped)):
                continue
            elif piece.kind is Kind.PHONETIC:
                items[-1].phonetic = items[-1].phonetic or piece.text
                items[-1].depth = piece.y - items[-1].word.y
            elif piece.kind in (Kind.SENTENCE, Kind.ASIDE):
                items[-1].example.append(piece)
                closed, noted = True, piece.kind is Kind.ASIDE
            elif piece.kind is Kind.MEANING and not noted:
                if not closed or piece.opens_sense or not items[-1].has_meaning:
                    items[-1].meaning.append(piece)
            elif piece.kind is Kind.WORD and items[-1].has_meaning and not closed and piece is not row[-1]:
                items[-1].meaning.append(piece)
        above = row
    return items, unclaimed


def _is_gloss(row: PieceRow, below: PieceRow, item: Item, column: PageColumn) -> bool:
    """Whether a phrase alone on its line explains the word above it, in a list that has Chinese."""
    words = len(row[0].text.split())
    if len(row) > 1 or words == 1 or column.meanings <= FILLED * column.words:
        return False
    if not item.has_meaning:
        return words >= GLOSS_WORDS and " " not in item.word.text
    return bool(below) and below[0].kind not in (Kind.MEANING, Kind.PHONETIC)


def _headwords(row: PieceRow, run_on: bool) -> list[Piece]:
    """A word that opens its line, or one after a meaning that starts another entry."""
    heads: list[Piece] = []
    glossed = False
    for piece, following in zip(row, [*row[1:], None], strict=True):
        if piece.kind is Kind.ASIDE:
            break
        if piece.kind is Kind.WORD and (len(piece.text) > 1 or following):
            announced = following is not None and (following.kind is Kind.PHONETIC or following.opens_sense)
            explained = run_on and (following is None or following.is_chinese) and len(piece.text) > 2
            if announced or explained if glossed else not heads:
                heads.append(piece)
                glossed = False
        glossed = glossed or piece.is_chinese or piece.kind is Kind.SENTENCE
    return heads


def _belongs(item: Item, row: PieceRow, above: PieceRow, column: PageColumn) -> bool:
    """Whether a line without a headword carries on the entry above it."""
    if not above:
        return False
    distance = lines_apart(above, row)
    if not item.has_meaning or row[0].kind in (Kind.SENTENCE, Kind.ASIDE):
        return distance < TO_MEANING_OR_EXAMPLE
    if row[0].kind is Kind.PHONETIC:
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
            if row[0].kind is Kind.NUMBER or distant or not column.fills(above):
                unclaimed.append(waiting)
                waiting = []
        for piece in row:
            just_ended = bool(items) and items[-1].word in row and not waiting
            if piece.kind is Kind.WORD and not just_ended:
                items.append(Item(piece, waiting))
                waiting = []
            elif piece.kind is Kind.MEANING:
                (items[-1].meaning if just_ended and not piece.is_chinese else waiting).append(piece)
    return items, [*unclaimed, waiting] if waiting else unclaimed


def _read_beside(
    items: list[Item], column: PageColumn, wordless: list[float], with_meanings: bool
) -> list[PieceRow]:
    height = line_height(column.pieces)
    for item, cell in _cells(items, column, {Kind.SENTENCE}, height):
        item.example += [piece for line in cell for piece in line]
    for item, cell in _cells(items, column, {Kind.PHONETIC}, height):
        if sound := next((line[0] for line in cell if _level_with(item.word, line[0])), None):
            item.phonetic = item.phonetic or sound.text
    # Once the words have meanings, another full column of Chinese translates examples or holds notes.
    full = column.meanings >= len(items) / 2
    if not with_meanings or (full and sum(item.has_meaning for item in items) > MOSTLY_GLOSSED * len(items)):
        return []
    reports = full and column.count(Kind.SENTENCE) < len(items) / 2
    unclaimed: list[PieceRow] = []
    # A cell's English and notes take up its lines too, and show where it begins and ends.
    kinds = {Kind.MEANING, Kind.WORD, Kind.SENTENCE, Kind.ASIDE} if full else {Kind.MEANING}
    for item, cell in _cells(items, column, kinds, height):
        kept = _joined_lines(item, cell, column, _pitch(items), wordless)
        for line in kept[:-1]:
            if line[-1].right - column.left < (column.right - column.left) / 2:
                _end_meaning(line)
        if not item.has_meaning:
            item.meaning += _meaning_in(kept)
        unclaimed += [line for line in cell if reports and line not in kept]
    return unclaimed


def _meaning_in(cell: list[PieceRow]) -> list[Piece]:
    """After the meaning, an example, a note or another word ends it, until the next sense opens."""
    meaning: list[Piece] = []
    closed = False
    for line in cell:
        closed = closed and not line[0].opens_sense
        for piece in line:
            if piece.kind is Kind.MEANING and not closed:
                meaning.append(piece)
            elif piece.kind is not Kind.WORD or (piece is line[0] and not _in_brackets(meaning)):
                closed = closed or (bool(meaning) and meaning[-1].is_chinese)
    return meaning


def _in_brackets(meaning: list[Piece]) -> bool:
    text = "".join(piece.text for piece in meaning)
    return sum(map(text.count, "(（")) > sum(map(text.count, ")）"))


def _cells(
    items: list[Item], column: PageColumn, kinds: set[Kind], height: float
) -> list[tuple[Item, list[PieceRow]]]:
    lines = in_rows(piece for piece in column.pieces if piece.kind in kinds)
    if not lines:
        return []
    ordered = sorted(items, key=lambda item: item.word.y)
    heads = [(item.word.y, item.word.y + item.depth) for item in ordered]
    return list(zip(ordered, share_lines(heads, lines, height), strict=True))


def _joined_lines(
    item: Item, cell: list[PieceRow], column: PageColumn, pitch: float, wordless: list[float]
) -> list[PieceRow]:
    """The lines that hang together with the one nearest the word. Others belong to a word that was missed."""
    cell = [line for line in cell if all(abs(level(line) - y) > line[0].height / 2 for y in wordless)]
    runs: list[list[PieceRow]] = []
    for above, line in pairwise([[], *cell]):
        gap = level(line) - level(above) if above else 0
        tight = gap < TIGHT * pitch or line[0].opens_sense or column.fills(above)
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
    return measured and not line[0].opens_sense and line[0].size < SMALLER * above[0].size


def _wordless_levels(word_list: WordList, items: list[Item]) -> list[float]:
    """Rows with a number or a phonetic but no word, in a table where these stand level with the words."""
    levels = []
    for column in word_list.columns:
        marks = [
            row[0] for row in column.rows if len(row) == 1 and row[0].kind in (Kind.NUMBER, Kind.PHONETIC)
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
    return column.meanings < column.count(Kind.MEANING) / 2


def _pitch(items: list[Item]) -> float:
    gaps = [below.word.y - above.word.y for above, below in pairwise(items)]
    return median(gaps) if gaps else 3 * items[0].word.height


def _level_with(word: Piece, piece: Piece) -> bool:
    return abs(word.y - piece.y) < LEVEL * max(word.height, piece.height)
