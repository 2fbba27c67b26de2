"""Reads rows of cells: blocks under their headers, groups side by side, classical tables."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from vocab_owl.core.capture.layout.collector import TITLE, Collector
from vocab_owl.core.capture.layout.column_roles import Group, chosen_group, describe, infer_groups
from vocab_owl.core.capture.layout.column_survey import Column, Kind, survey
from vocab_owl.core.capture.layout.headers import Role, hint, is_header, is_label
from vocab_owl.core.capture.layout.line_records import read_lines
from vocab_owl.core.capture.notation import entry_line
from vocab_owl.core.capture.notation.chinese_headwords import as_classical_table, parse_title
from vocab_owl.core.capture.notation.entry_row import RowError, RowReader
from vocab_owl.core.capture.sources.text_rows import Row, blank_columns, plain
from vocab_owl.core.draft import Candidate, Choice
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry, Sense

_TOTALS = ("合计", "总计")
_MOST_CELLS = 5_000_000  # one stray cell far to the right must not fill the memory
_TITLE_ROWS = 8  # how far down the first header may be


@dataclass(slots=True)
class _Block:
    header: list[str]
    rows: list[Row]
    above_header: set[int]  # the numbers of the rows that stand right above a header


def read_rows(rows: list[Row], collector: Collector, choice: Choice | None = None) -> Choice:
    """Reads with the learner's choice of columns, if any. Gives those taken in the longest block."""
    taken = [(0, Choice())]
    if all(not any(cells[1:]) for _, cells in rows):
        rows = as_classical_table(rows) or rows
    _blank_row_labels(rows, collector)
    for block in _blocks(rows, collector):
        width = max(len(block.header), *(len(cells) for _, cells in block.rows))
        if width > (widest := _MOST_CELLS // len(block.rows)):
            width = widest
            collector.note(f"表格太宽，只读了前 {width} 列")
        for _, cells in block.rows:
            cells[width:] = [""] * (width - len(cells))
        taken.append((len(block.rows), _read_block(block, collector, choice or Choice())))
    return max(taken, key=lambda each: each[0])[1]


def _blank_row_labels(rows: list[Row], collector: Collector) -> None:
    """Google Translate opens every row with 英语, 中文. What all rows say is neither header nor entry."""
    sample = [cells for _, cells in rows[:50]]
    if len(sample) < 2:
        return
    common = {cell for cell in sample[0] if sum(cell in cells for cells in sample) > len(sample) * 0.8}
    labels = [cell for cell in sample[0] if cell in common and hint(cell)]
    rest = [cell for cell in sample[0] if cell and cell not in labels]
    if labels and len(rest) > 1 and not is_header(rest, on_top=True):
        collector.note(f"每行都有的「{'」「'.join(labels)}」没有用到")
        blank_columns(rows, {index for index, cell in enumerate(sample[0]) if cell in labels})


def _blocks(rows: list[Row], collector: Collector) -> Iterator[_Block]:
    """Cuts at each new header. The row above a header goes with it, if it is a classical title."""
    block, on_top = _Block([], [], set()), True
    for at, (number, cells) in enumerate(rows):
        if not is_header(cells, on_top=on_top and at < _TITLE_ROWS):
            block.rows.append((number, cells))
            on_top = on_top and not _holds_word(cells, first=at == 0)
            continue
        collector.mention(number, TITLE, _joined(cells))
        block.above_header.update(row for row, _ in block.rows[-1:])
        title = (
            block.rows[-1:]
            if block.rows and parse_title(_joined(block.rows[-1][1]), above_header=True)
            else []
        )
        if _joined(cells) != _joined(block.header):
            earlier = block.rows[: len(block.rows) - len(title)]
            if on_top:
                for row, texts in earlier:
                    collector.mention(row, TITLE, _joined(texts))
            elif earlier:
                yield replace(block, rows=earlier)
            block = _Block(cells, title, set())
        block.above_header.update(row for row, _ in title)
        on_top = False
    if block.rows:
        yield block


def _holds_word(cells: list[str], *, first: bool) -> bool:
    """Whether the list has begun. Until then, rows above a header are titles."""
    filled = [cell for cell in cells if cell and not is_label(cell)]
    if len(filled) == 1:
        return filled[0].isascii() and filled[0].isalpha() and (filled[0].islower() or not first)
    return any(cell.isascii() and cell.isalpha() and cell.islower() for cell in filled)


def _read_block(block: _Block, collector: Collector, choice: Choice) -> Choice:
    # Titles and section labels say nothing about the columns.
    body = [cells for _, cells in block.rows]
    head = [
        cells
        for cells in body[:_TITLE_ROWS]
        if not (len(set(cells) - {""}) == 1 and is_label(_joined(cells)))
    ]
    columns = survey(block.header, head + body[_TITLE_ROWS:] or body)
    chosen = choice.word is not None or choice.meaning is not None
    groups = [chosen_group(columns, choice)] if chosen else infer_groups(columns)
    described = any(column.role is not Role.UNUSED for group in groups for column in group.columns)
    if groups[0].word is None and not groups[0].has(Role.MEANING):
        read_lines([(number, _joined(cells)) for number, cells in block.rows], collector)
    elif not described:
        _read_lists(block, columns, collector)
    else:
        collector.note(describe(columns))
        readers = [
            _GroupReader(group, block, collector) for group in groups if not group.word or group.word.filled
        ]
        for number, cells in block.rows:
            if not [reader for reader in readers if reader.read(number, cells)]:
                _report_unread(number, cells, collector)
    word = groups[0].word
    meaning = next((column.index for column in groups[0].columns if column.role is Role.MEANING), None)
    return Choice(word.index if word else None, meaning)


def _read_lists(block: _Block, columns: list[Column], collector: Collector) -> None:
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
    text = _joined(cells)
    if is_label(text) or (len(set(cells) - {""}) == 1 and not entry_line.is_word(text)):
        collector.mention(number, TITLE, text)
    else:
        collector.fail(number, "没有单词", text)


class _GroupReader:
    """Reads one group row by row. A row without a word of its own may carry on the one above."""

    def __init__(self, group: Group, block: _Block, collector: Collector) -> None:
        self._group, self._block, self._collector = group, block, collector
        self._cells = RowReader(group, block.header)
        self._indexes = [c.index for c in group.columns if c.role is not Role.UNUSED]
        self._word = group.word.index if group.word else None
        self._head: Entry | None = None
        self._candidate: Candidate | None = None
        self._sense: Sense | None = None
        self._blanks_carry_on = self._leaves_words_blank()

    def read(self, number: int, cells: list[str]) -> bool:
        """False if the row has nothing in this group."""
        try:
            if pair := self._cells.plain_pair(cells):
                self._head = pair
                self._add(number, pair)
            elif self._word is not None and cells[self._word]:
                self._read_word(number, cells, cells[self._word])
            elif self._word is None and (title := self._title(number, cells)):
                self._head, self._sense = title, None
                self._candidate = self._collector.add(number, title)
            elif self._word is None and self._is_unread_title(number, cells):
                self._head = self._candidate = self._sense = None
                self._collector.fail(number, "认不出标题里的字，请写成「62. 错 (cuò)」", _joined(cells))
            elif any(cells[index] for index in self._indexes):
                self._carry_on(number, cells)
            else:
                return False
        except RowError as error:
            text = _joined(cells)
            unknown_header = (
                number == self._block.rows[0][0] and not self._block.header and not text.isascii()
            )
            if is_label(text) or (unknown_header and entry_line.parse_line(text) is None):
                self._collector.mention(number, TITLE, text)
            else:
                self._collector.fail(number, str(error), text)
            if self._word is not None:
                self._head = self._candidate = self._sense = None
        return True

    def _read_word(self, number: int, cells: list[str], word: str) -> None:
        if not any(map(cells.__getitem__, self._indexes)) and not self._cells.verbatim:
            text = plain(word)
            if self._is_section(text):
                return self._collector.mention(number, TITLE, text)
            if self._candidate and self._sense and entry_line.is_example(text, self._candidate.entry.word):
                return self._collector.add_examples(number, self._candidate, [text], self._sense)
        if word in _TOTALS and is_label(_joined(cells)):
            return self._collector.mention(number, TITLE, _joined(cells))
        entry, examples = self._cells.entry(cells)
        self._head = entry
        candidate = self._add(number, entry)
        if examples:
            self._collector.add_examples(number, candidate, examples, None)
        return None

    def _carry_on(self, number: int, cells: list[str]) -> None:
        text = _joined(cells)
        if len(set(cells) - {""}) == 1 and (
            is_label(text) and (cells[0] or not self._head or not has_chinese(text))
        ):
            return self._collector.mention(number, TITLE, text)
        if self._head is None or self._candidate is None:
            raise RowError("没有单词")
        entry, examples = self._cells.entry(cells, self._head, self._sense)
        if entry.definitions and self._blanks_carry_on:
            self._add(number, entry)
            if self._word is not None:
                self._collector.mention(number, "没写单词，算作上一个词的义项", text)
        elif examples and (
            self._word is None or any(entry_line.mentions(each, entry.word) for each in examples)
        ):
            self._collector.add_examples(number, self._candidate, examples, self._sense)
        else:
            raise RowError("没有词义" if self._word is None else "没有单词")
        return None

    def _add(self, number: int, entry: Entry) -> Candidate:
        self._candidate = self._collector.add(number, entry, verbatim=self._cells.verbatim)
        self._sense = entry.definitions[-1] if entry.definitions else None
        return self._candidate

    def _title(self, number: int, cells: list[str]) -> Entry | None:
        above_header = number in self._block.above_header
        return parse_title(_joined(cells), above_header=above_header) if above_header or cells[0] else None

    def _is_unread_title(self, number: int, cells: list[str]) -> bool:
        """A row above a header that is no sense. What follows is not the previous word's."""
        if number not in self._block.above_header:
            return False
        opening = next(filter(None, cells[: self._indexes[0] + 1]), "")
        alone = len(set(cells) - {""}) == 1
        return bool(opening) and not entry_line.is_part_of_speech(opening) and (alone or opening[0].isdigit())

    def _is_section(self, text: str) -> bool:
        if is_label(text) or (len(text) == 1 and text.isupper()):
            return True
        if has_chinese(text):
            return not self._cells.chinese_words and entry_line.parse_line(text) is None
        return self._head is None and " " in text and text[0].isupper()

    def _leaves_words_blank(self) -> bool:
        """One blank word is a slip. Several are a habit, or merged cells saved as CSV."""
        word = self._group.word
        meanings = [c for c in self._group.columns if c.role is Role.MEANING]
        if self._cells.verbatim or not meanings:
            return False
        if word is None or self._cells.chinese_words:
            return True
        numbered = any(
            c.share(Kind.CODE) > 0.9 and c.index < word.index and c.filled > word.filled
            for c in self._group.columns
        )
        blanks = sum(1 for _, cells in self._block.rows if not cells[word.index] and cells[meanings[0].index])
        return not numbered and blanks >= max(2, word.filled * 0.05)


def _joined(cells: list[str]) -> str:
    return " ".join(filter(None, cells))
