"""Reads one word column of a table, and the columns that go with it, row by row."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from vocab_owl.core.capture.layout.collector import DITTO_MARKS, Collector
from vocab_owl.core.capture.layout.furniture import without_shared_ending
from vocab_owl.core.capture.layout.headings import name_in
from vocab_owl.core.capture.layout.lines.run_on_lines import listed_words, pairs_on
from vocab_owl.core.capture.layout.outliers import LEFT_OUT, Oddity, Record, outliers
from vocab_owl.core.capture.layout.tables.column_roles import Group
from vocab_owl.core.capture.layout.tables.column_survey import CellKind
from vocab_owl.core.capture.layout.tables.entry_row import RowError, RowReader
from vocab_owl.core.capture.layout.tables.wrapped_cells import (
    join_meanings_round_words,
    join_spilt_meanings,
    unwrapped_cells,
)
from vocab_owl.core.capture.notation.alternatives import alternatives
from vocab_owl.core.capture.notation.chinese_headwords import parse_title
from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.capture.notation.examples import is_example, mentions
from vocab_owl.core.capture.notation.headers import Role, is_label
from vocab_owl.core.capture.notation.markup import plain
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech, opens_with_part
from vocab_owl.core.capture.rows import HALF, NEARLY_ALL, Row, joined
from vocab_owl.core.draft import Candidate
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry, Sense

_WORD_AFTER_CHINESE = re.compile(rf"[{HAN}][^{HAN}a-z]++[a-z]{{3}}")
_DITTO_MARKS = frozenset(["-", "—", *DITTO_MARKS])
_CONTENTS_LINE = re.compile(r"[A-Z] \d++")  # a letter of the alphabet, and its page
_TOTALS = ("合计", "总计")
_HABIT_SHARE, _EXAMPLE_SHARE = 0.05, 0.25  # of the rows
_SAMPLED_ROWS = 200


@dataclass(slots=True)
class Block:
    header: list[str]
    rows: list[Row]
    above_header: set[int]  # the numbers of the rows that stand right above a header


class GroupReader:
    """Reads one group row by row. A row without a word of its own may carry on the one above."""

    def __init__(self, group: Group, block: Block, collector: Collector) -> None:
        self._group, self._block, self._collector = group, block, collector
        self._cells = RowReader(group, block.header)
        self._indexes = [c.index for c in group.columns if c.role not in (Role.UNUSED, Role.UNIT)]
        self._units = next(
            (c for c in group.columns if c.role is Role.UNIT and c.share_of_repeats > HALF), None
        )
        self._unit = ""
        self._word = group.word.index if group.word else None
        for _, cells in block.rows:
            if self._word is not None and cells[self._word] in _DITTO_MARKS:
                cells[self._word] = ""
        self._head: Entry | None = None
        self._candidate: Candidate | None = None
        self._sense: Sense | None = None
        meanings = [column.index for column in group.columns if column.role is Role.MEANING]
        self._meaning = meanings[0] if meanings and not self._cells.verbatim else None
        if meanings and not self._cells.verbatim:
            self._tidy_meanings(meanings[0])
        self._outliers = self._outlier_rows(meanings)
        self._example_rows = self._gives_examples_rows()
        self._blanks_carry_on = self._leaves_words_blank()

    def read(self, number: int, cells: list[str]) -> bool:
        """False if the row has nothing in this group."""
        if self._units and (unit := cells[self._units.index]):
            self._unit = name_in(
                f"{self._units.name} {unit}" if unit[0].isdigit() and unit.isascii() else unit
            )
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
                self._collector.fail(number, "认不出标题里的字，请写成「62. 错 (cuò)」", joined(cells))
            elif any(cells[index] for index in self._indexes):
                self._carry_on(number, cells)
            else:
                return False
        except RowError as error:
            self._report(number, joined(cells), str(error))
        return True

    def _report(self, number: int, text: str, reason: str) -> None:
        may_be_header = number == self._block.rows[0][0] and not self._block.header and not text.isascii()
        if is_label(text) or (may_be_header and parse_line(text) is None):
            self._collector.title(number, text)
        else:
            self._collector.fail(number, reason, text)
        if self._word is not None:
            self._head = self._candidate = self._sense = None

    def _tidy_meanings(self, meaning: int) -> None:
        rows = self._block.rows
        texts = without_shared_ending(unwrapped_cells([cells[meaning] for _, cells in rows]), self._collector)
        for (_, cells), text in zip(rows, texts, strict=True):
            cells[meaning] = text
        if self._word is not None:
            if not self._cells.chinese_words:
                join_spilt_meanings(rows, self._word, meaning, self._collector)
            join_meanings_round_words(rows, self._word, meaning)

    def _outlier_rows(self, meanings: list[int]) -> set[int]:
        if (word := self._word) is None or self._cells.verbatim or self._cells.chinese_words:
            return set()
        columns = self._group.columns
        marks = [column.index for column in columns if column.role in (Role.PART, Role.PHONETIC)]
        counters = [c.index for c in columns if c.index < word and c.share(CellKind.CODE) > NEARLY_ALL]
        rows = [row for row in self._block.rows if row[1][word]]
        if all(cells[word].islower() and cells[word].isascii() for _, cells in rows):
            return set()
        records = [
            _record(
                cells[word],
                joined([cells[at] for at in meanings]),
                marked=any(cells[at] for at in marks),
                numbered=cells[word][0].isdigit() or any(cells[at] for at in counters),
                apart=number > above + 1,
            )
            for (above, _), (number, cells) in pairwise([(0, []), *rows])
        ]
        return {rows[place][0] for place in outliers(records)}

    def _gives_examples_rows(self) -> bool:
        """Under the odd word, a translated sentence is one to learn. Under word after word, it is not."""
        words = [cells[self._word] for _, cells in self._block.rows[:_SAMPLED_ROWS] if self._word is not None]
        shown = sum(is_example(below, word) for word, below in pairwise(filter(None, words)))
        return shown >= max(2, len(words) * _EXAMPLE_SHARE)

    def _read_word(self, number: int, cells: list[str], word: str) -> None:
        alone = not any(map(cells.__getitem__, self._indexes))
        if _CONTENTS_LINE.fullmatch(joined(cells)) and not self._cells.verbatim:
            return self._collector.title(number, joined(cells))
        if (alone or self._example_rows) and not self._cells.verbatim:
            text = plain(word)
            if alone and self._is_section(text):
                return self._collector.title(number, text)
            if self._candidate and self._sense and is_example(text, self._candidate.entry.word):
                return self._collector.add_examples(number, self._candidate, [text], self._sense)
        if number in self._outliers:
            return self._collector.fail(number, LEFT_OUT, word)
        if word in _TOTALS and is_label(joined(cells)):
            return self._collector.title(number, joined(cells))
        further = self._cut_off_further_words(cells) if alone else []
        further += self._cut_off_further_pairs(cells)
        entry, examples = self._cells.entry(cells)
        if entry.definitions and not self._cells.verbatim and (words := alternatives(entry.word)):
            entry, *others = (replace(entry, word=word, phonetic="") for word in words)
            further += others
        self._head = entry
        candidate = self._add(number, entry)
        if examples:
            self._collector.add_examples(number, candidate, examples, None)
        for other in further:
            self._collector.add(number, other)
        return None

    def _cut_off_further_words(self, cells: list[str]) -> list[Entry]:
        """`case, switch, var`, in a row that holds nothing else: the cell keeps the first."""
        if self._word is None or self._cells.verbatim or has_chinese(cells[self._word]):
            return []
        cells[self._word], *further = listed_words(cells[self._word])
        return [Entry(word) for word in further]

    def _cut_off_further_pairs(self, cells: list[str]) -> list[Entry]:
        """`fragile | 易碎的 fragility 脆弱`: the cell keeps the first meaning."""
        if self._word is None or self._meaning is None:
            return []
        word, meaning = cells[self._word], cells[self._meaning]
        line = f"{word} {meaning}".strip()
        if not _WORD_AFTER_CHINESE.search(line) or "\n" in line or plain(line) != line:
            return []
        first, *further = pairs_on(line)
        entries = list(filter(None, map(parse_line, further)))
        if not entries or any(" " in entry.word for entry in entries):  # a phrase defines or shows the word
            return []
        if meaning:
            cells[self._meaning] = first.removeprefix(word).strip()
        else:
            cells[self._word] = first
        return entries

    def _carry_on(self, number: int, cells: list[str]) -> None:
        text = joined(cells)
        if len(set(cells) - {""}) == 1 and (
            is_label(text) and (cells[0] or not self._head or not has_chinese(text))
        ):
            return self._collector.title(number, text)
        if self._head is None or self._candidate is None:
            raise RowError("没有单词")
        entry, examples = self._cells.entry(cells, self._head, self._sense)
        if entry.definitions and self._blanks_carry_on:
            self._add(number, entry)
            if self._word is not None:
                self._collector.mention(number, "没写单词，算作上一个词的义项", text)
        elif examples and (self._word is None or any(mentions(each, entry.word) for each in examples)):
            self._collector.add_examples(number, self._candidate, examples, self._sense)
        else:
            raise RowError("没有词义" if self._word is None else "没有单词")
        return None

    def _add(self, number: int, entry: Entry) -> Candidate:
        self._candidate = self._collector.add(number, entry, verbatim=self._cells.verbatim)
        self._candidate.unit = self._candidate.unit or self._unit
        self._sense = (
            entry.definitions[-1] if entry.definitions and self._candidate.entry.definitions else None
        )
        return self._candidate

    def _title(self, number: int, cells: list[str]) -> Entry | None:
        above_header = number in self._block.above_header
        return parse_title(joined(cells), above_header=above_header) if above_header or cells[0] else None

    def _is_unread_title(self, number: int, cells: list[str]) -> bool:
        """A row above a header that is no sense. What follows is not the previous word's."""
        if number not in self._block.above_header:
            return False
        opening = next(filter(None, cells[: self._indexes[0] + 1]), "")
        alone = len(set(cells) - {""}) == 1
        return bool(opening) and not is_part_of_speech(opening) and (alone or opening[0].isdigit())

    def _is_section(self, text: str) -> bool:
        if is_label(text) or (len(text) == 1 and text.isupper()):
            return True
        if has_chinese(text):
            return not self._cells.chinese_words and parse_line(text) is None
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
            c.share(CellKind.CODE) > NEARLY_ALL and c.index < word.index and c.filled > word.filled
            for c in self._group.columns
        )
        blanks = sum(1 for _, cells in self._block.rows if not cells[word.index] and cells[meanings[0].index])
        return not numbered and blanks >= max(2, word.filled * _HABIT_SHARE)


def _record(cell: str, meaning: str, *, marked: bool, numbered: bool, apart: bool) -> Record:
    """Chinese in the word's own cell is no meaning here: `Listening 听力`."""
    alone = None if meaning else parse_line(plain(cell))
    word_first = alone is None or not has_chinese(cell[0])
    return Record(
        alone.word if alone else cell,
        meaning,
        marked=marked or opens_with_part(meaning) or bool(alone and (alone.phonetic or alone.part_of_speech)),
        numbered=numbered,
        word_first=word_first,
        seen=frozenset([] if word_first else [Oddity.ADORNED]),
        opens_paragraph=apart,
    )
