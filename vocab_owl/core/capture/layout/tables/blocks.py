"""Reads rows of cells: blocks under their headers, groups side by side, classical tables."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from vocab_owl.core.capture.layout.collector import TITLE, Collector
from vocab_owl.core.capture.layout.furniture import blank_long_repeats, blank_row_labels
from vocab_owl.core.capture.layout.lines.line_records import read_lines
from vocab_owl.core.capture.layout.tables.column_roles import Group, chosen_group, describe, infer_groups
from vocab_owl.core.capture.layout.tables.column_survey import CellKind, Column, survey
from vocab_owl.core.capture.layout.tables.entry_row import is_standard
from vocab_owl.core.capture.layout.tables.group_rows import Block, GroupReader
from vocab_owl.core.capture.notation.chinese_headwords import (
    as_classical_table,
    parse_chinese_line,
    parse_title,
)
from vocab_owl.core.capture.notation.entry_line import is_word, parse_line
from vocab_owl.core.capture.notation.german import has_article, joined_cells
from vocab_owl.core.capture.notation.headers import Role, hint, is_header, is_label
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.capture.rows import HALF, MAJORITY, MAX_COLUMNS, MIN_RECORDS, ODD_SHARE, Row, joined
from vocab_owl.core.draft import Choice
from vocab_owl.core.text import has_chinese

_MAX_CELLS = 5_000_000  # one stray cell far to the right must not fill the memory
_TITLE_ROWS = 8  # how far down the first header may be


def read_rows(rows: list[Row], collector: Collector, choice: Choice | None = None) -> Choice:
    """Reads with the learner's choice of columns, if any. Gives those taken in the longest block."""
    taken = [(0, Choice())]
    if all(not any(cells[1:]) for _, cells in rows):
        rows = as_classical_table(rows) or rows
    if any(has_article(cells) for _, cells in rows[:_TITLE_ROWS]):
        rows = [(number, joined_cells(cells)) for number, cells in rows]
    rows = _upright(rows, collector)
    blank_row_labels(rows, collector)
    blank_long_repeats(rows, collector)
    for block in _blocks(rows, collector):
        width = max(len(block.header), *(len(cells) for _, cells in block.rows))
        if width > (widest := min(MAX_COLUMNS, _MAX_CELLS // len(block.rows))):
            width = widest
            collector.note(f"表格太宽，只读了前 {width} 列")
        for _, cells in block.rows:
            cells[width:] = [""] * (width - len(cells))
        taken.append((len(block.rows), _read_block(block, collector, choice or Choice())))
    return max(taken, key=lambda each: each[0])[1]


def _upright(rows: list[Row], collector: Collector) -> list[Row]:
    """A table on its side has its header down the first column, and a word in each of the others."""
    if not 1 < len(rows) <= _TITLE_ROWS or len(rows[0][1]) <= len(rows):
        return rows
    header, *records = map(list, zip_longest(*(cells for _, cells in rows), fillvalue=""))
    if len(set(header)) < len(header) or not all(map(hint, header)) or not is_header(header, on_top=True):
        return rows
    if is_header(rows[0][1], on_top=True):
        return rows
    collector.note("表格是横着排的，下面说的行是原表的列，列是原表的行")
    return [(number, cells) for number, cells in enumerate([header, *records], 1) if any(cells)]


def _blocks(rows: list[Row], collector: Collector) -> Iterator[Block]:
    """Cuts at each new header. The row above a header goes with it, if it is a classical title."""
    block, on_top = Block([], [], set()), True
    for at, (number, cells) in enumerate(rows):
        if not is_header(cells, on_top=on_top and at < _TITLE_ROWS):
            block.rows.append((number, cells))
            on_top = on_top and not _holds_word(cells, first=at == 0)
            continue
        collector.mention(number, TITLE, joined(cells))
        if not any(cells[1:]):
            collector.announce(cells[0])
        block.above_header.update(row for row, _ in block.rows[-1:])
        title = (
            block.rows[-1:]
            if block.rows and parse_title(joined(block.rows[-1][1]), above_header=True)
            else []
        )
        if joined(cells) != joined(block.header):
            earlier = block.rows[: len(block.rows) - len(title)]
            if on_top:
                for row, texts in earlier:
                    collector.title(row, joined(texts))
            elif earlier:
                yield replace(block, rows=earlier)
            block = Block(cells, title, set())
        block.above_header.update(row for row, _ in title)
        on_top = False
    if block.rows:
        yield block


def _holds_word(cells: list[str], *, first: bool) -> bool:
    """Whether the list has begun. Until then, rows above a header are titles."""
    filled = [cell for cell in cells if cell and not is_label(cell)]
    if len(filled) == 1:
        entry = parse_line(filled[0]) or parse_chinese_line(filled[0])
        if entry and has_chinese(entry.meaning) and (not first or filled[0][0].islower()) and len(cells) == 1:
            return True
        return filled[0].isascii() and filled[0].isalpha() and (filled[0].islower() or not first)
    words = [cell for cell in filled if cell.isascii() and cell.isalpha()]
    return any(map(str.islower, words)) or (len(words) >= MIN_RECORDS and not first)


def _read_block(block: Block, collector: Collector, choice: Choice) -> Choice:
    columns = _surveyed(block)
    names_language = any(column.hint is Role.LANGUAGE for column in columns)
    if not (names_language or is_standard(block.header)) and _put_words_first(
        columns, [cells for _, cells in block.rows]
    ):
        columns = _surveyed(block)
    chosen = choice.word is not None or choice.meaning is not None
    groups = [chosen_group(columns, choice)] if chosen else infer_groups(columns)
    first = groups[0]
    if first.word is None and not first.has(Role.MEANING):
        read_lines([(number, joined(cells)) for number, cells in block.rows], collector)
    elif all(column.role is Role.UNUSED for group in groups for column in group.columns):
        _read_lists(block, columns, collector)
    else:
        collector.note(describe(columns))
        _read_groups([group for group in groups if not group.word or group.word.filled], block, collector)
    meaning = next((column.index for column in first.columns if column.role is Role.MEANING), None)
    return Choice(first.word.index if first.word else None, meaning)


def _surveyed(block: Block) -> list[Column]:
    """Titles and section labels say nothing about the columns."""
    body = [cells for _, cells in block.rows]
    top = [cells for cells in body[:_TITLE_ROWS] if len(set(cells) - {""}) > 1 or not is_label(joined(cells))]
    return survey(block.header, top + body[_TITLE_ROWS:] or body)


def _put_words_first(columns: list[Column], body: list[list[str]]) -> bool:
    """Under 中译英, the word and its meaning change places. True if any row did."""
    full = (column for column in columns if column.filled > len(body) * HALF)
    mixed = [c.index for c in full if min(c.share(CellKind.WORD), c.share(CellKind.CHINESE)) > ODD_SHARE]
    if len(mixed) != 2:
        return False
    left, right = mixed
    filled = [cells for cells in body if cells[right]]
    pairs = [cells for cells in filled if has_chinese(cells[left]) != has_chinese(cells[right])]
    if len(pairs) <= len(filled) * MAJORITY:
        return False
    owner: list[str] = []  # the row below, if its meaning stood first, and so may have begun further up
    for cells in reversed(body):
        if cells[right]:
            owner = cells if has_chinese(cells[left]) and not has_chinese(cells[right]) else []
            if owner:
                cells[left], cells[right] = cells[right], cells[left]
        elif owner and opens_with_part(cells[left]) and opens_with_part(owner[right]):
            owner[right], cells[left] = f"{cells[left]}\n{owner[right]}", ""
    return True


def _read_groups(groups: list[Group], block: Block, collector: Collector) -> None:
    readers = [GroupReader(group, block, collector) for group in groups]
    for number, cells in block.rows:
        was_read = [reader.read(number, cells) for reader in readers]
        if any(cells) and not any(was_read):
            _report_unread(number, cells, collector)


def _read_lists(block: Block, columns: list[Column], collector: Collector) -> None:
    """Each word column is a list of its own, whose cells are lines."""
    words = [column.index for column in columns if column.role is Role.WORD]
    if len(columns) > 1:
        collector.note(describe(columns))
    for index in words:
        read_lines([(number, cells[index]) for number, cells in block.rows if cells[index]], collector)
    for number, cells in block.rows:
        if not any(cells[index] for index in words):
            _report_unread(number, cells, collector)


def _report_unread(number: int, cells: list[str], collector: Collector) -> None:
    text = joined(cells)
    if all(cell.lower() in ("", "true", "false") for cell in cells):  # tick boxes, set out below the list
        return
    if is_label(text) or (len(set(cells) - {""}) == 1 and not is_word(text)):
        collector.title(number, text)
    else:
        collector.fail(number, "没有单词", text)
