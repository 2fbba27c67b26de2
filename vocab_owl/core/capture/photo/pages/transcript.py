"""Writes a page out as the rows or lines that a learner would have typed, and has those read."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from statistics import median

from vocab_owl.core.capture.layout.cells import cut_into_rows
from vocab_owl.core.capture.layout.collector import Collector, with_examples
from vocab_owl.core.capture.layout.tables.blocks import read_rows
from vocab_owl.core.capture.layout.tables.rival_columns import better_columns
from vocab_owl.core.capture.notation.headers import Role, hint, is_header, is_label
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.tokens import TokenKind
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.pieces import PagePiece, in_rows, level, piece_of, text_of
from vocab_owl.core.capture.photo.geometry.table_rows import Lines, cut_cells, rows_of, text_columns
from vocab_owl.core.capture.rows import MAJORITY, Row
from vocab_owl.core.draft import Choice, Draft
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import has_chinese

Grid = list[list[str]]

ENTRY_LINES = 1 / 4  # of a column's lines open an entry, if it is a list of lines
PARAGRAPH_GAP = 1.6  # times the distance of the closest two rows
HEAD_WORDS = 2  # in the usual headword, at most; two Chinese characters count as one

_NUMBER = re.compile(r"\W*\d*\W*")


def transcribe(
    boxes: list[Box],
    *,
    has_entries: Callable[[Lines], bool],
    entry_lines: Callable[[Lines], list[str]],
    is_sound: Callable[[str], bool],
) -> list[Grid]:
    """One table for each list on the page. A list of lines is a table of one column."""
    tables = []
    for columns in _lists(text_columns(_from_header_on(boxes)), has_entries, is_sound):
        if len(columns) == 1:
            tables.append([[line] for line in entry_lines(columns[0])])
        else:
            tables.append(_with_header(rows_of(columns), is_sound))
    return tables


def read_as_lines(boxes: list[Box]) -> Draft:
    """As if each row had been typed, with an empty line wherever the page leaves room for one."""
    if header_rows(boxes):
        return Draft()
    rows = in_rows(piece_of(box, TokenKind.MEANING, 0, len(box.text)) for box in boxes)
    gaps = [level(below) - level(above) for above, below in pairwise(rows)]
    pitch = min(gaps, default=0)
    breaks = ["\n\n" if gap > PARAGRAPH_GAP * pitch else "\n" for gap in gaps]
    lines = map(_typed, rows)
    return _read([cut_into_rows("".join(map(str.__add__, lines, [*breaks, ""])))])


def _typed(row: list[PagePiece]) -> str:
    """Three spaces part a word from what follows, whatever that is."""
    gaps = (" " if 0 < piece.left - last.right < piece.height else "   " for last, piece in pairwise(row))
    return "".join(gap + piece.text for gap, piece in zip(["", *gaps], row, strict=True))


def read_as_table(boxes: list[Box], lexicon: Lexicon) -> Draft:
    """As if each cell had been filled in on a sheet."""
    columns = text_columns(_from_header_on(boxes))
    if len(columns) < 2:
        return Draft()
    rows = list(enumerate(rows_of(columns), 1))
    return _read([rows], better_columns(rows, lexicon))


def read_tables(tables: list[Grid]) -> Draft:
    return _read([list(enumerate(table, 1)) for table in tables])


def _read(tables: list[list[Row]], choice: Choice | None = None) -> Draft:
    """The readers' notes and places name a sheet's rows and columns, which a photo does not have."""
    collector = Collector()
    for rows in filter(None, tables):
        read_rows(rows, collector, choice)
    draft = collector.draft()
    failures = [replace(failure, where="图中有一行") for failure in draft.failures]
    return Draft(list(map(with_examples, draft.candidates)), failures, title=draft.title)


def header_rows(boxes: list[Box]) -> list[list[PagePiece]]:
    rows = in_rows(cut_cells(boxes))
    named = ((row, text_of(row).split()) for row in rows if len(row) > 1)
    return [row for row, names in named if is_header(names, on_top=False)]


def joined_under_header(columns: list[Lines], header: PagePiece) -> list[Lines]:
    """A centred name may stand clear of the short cells on its left, and seem a column of its own."""
    joined: list[Lines] = []
    for column in columns:
        if joined and len(column) == 1 and joined[-1][0].y > header.y + header.height / 2 > column[0].y:
            joined[-1] = column + joined[-1]
        else:
            joined.append(column)
    return joined


def _from_header_on(boxes: list[Box]) -> list[Box]:
    """Without the titles above a table, which would cross its columns."""
    top = next((row[0].y - row[0].height / 2 for row in header_rows(boxes)), float("-inf"))
    return [box for box in boxes if box.y > top]


def _lists(
    columns: list[Lines], has_entries: Callable[[Lines], bool], is_sound: Callable[[str], bool]
) -> list[list[Lines]]:
    """Groups the columns into lists that stand side by side."""
    if columns and hint((first := columns[0][0]).text):
        columns = joined_under_header(columns, first)
    fullest = max(map(len, columns), default=0)
    lists: list[list[Lines]] = []
    explained = True  # the last list has its meanings, so another may begin
    for column in columns:
        texts = [line.text for line in column]
        role = hint(texts[0])
        if _mostly(texts, _NUMBER.fullmatch) or (len(column) == 1 and fullest > 2):
            continue
        whole = not role and has_entries(column)
        if not lists or (explained and (whole or role is Role.WORD or (not role and _are_heads(texts)))):
            lists.append([column])
            explained = whole
        else:
            lists[-1].append(column)
            explained = explained or not (_mostly(texts, is_sound) or _mostly(texts, is_part_of_speech))
    return lists


def _are_heads(texts: list[str]) -> bool:
    words = map(strip_numbering, texts)
    return median(len(word) / 2 if has_chinese(word) else len(word.split()) for word in words) <= HEAD_WORDS


def _with_header(rows: Grid, is_sound: Callable[[str], bool]) -> Grid:
    """Names the columns of a table that has no header: left to guess, the reader takes pinyin for words."""
    if is_header(rows[0], on_top=True):
        return rows
    spare = iter(["释义", "例句"])
    header = ["词语"]
    for cells in list(zip(*rows, strict=True))[1:]:
        texts = list(filter(None, cells))
        part, sound = _mostly(texts, is_part_of_speech), _mostly(texts, is_sound)
        header.append("词性" if part else "读音" if sound else next(spare, "备注"))
    first = next((at for at, row in enumerate(rows) if row[0] and any(row[1:]) and not is_label(row[0])), 0)
    return [header, *rows[first:]]


def _mostly(texts: list[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(text)) for text in texts) > MAJORITY * len(texts)
