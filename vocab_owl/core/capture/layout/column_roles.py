"""Works out what each column of a table holds: from its content, with the header as a hint."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from statistics import median

from vocab_owl.core.capture.layout.headers import Role, hint, is_label
from vocab_owl.core.capture.notation import entry_line
from vocab_owl.core.text import HAN, has_chinese

_SAMPLED_ROWS = 120
_CODE = re.compile(r"[\W\d_]*|[A-Za-z]{1,7}[ _-]?\d[\w.:-]*|\S*(?:://|::|_|\.mp3|\.jpe?g|\.png)\S*")
_ENGLISH_OPENING = re.compile(rf"[^{HAN}]*")
_PROGRESS = re.compile("[已未待不](?:掌握|复习|学习?|背|会|熟悉?|认识)|新词|生词|学习中")
_TRANSLATION = re.compile("译|中文|汉语|trans|chinese", re.IGNORECASE)
_PINYIN = re.compile(r"[a-zü ]*[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ][a-züāáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ /]*")


class Kind(Enum):
    """What one cell looks like."""

    CODE = auto()  # a number, a date, a tick, an id
    PART = auto()
    PHONETIC = auto()
    WORD = auto()
    LINE = auto()  # a word and its meaning together
    SENTENCE = auto()
    CHINESE = auto()


def kind_of(cell: str) -> Kind:
    if entry_line.is_part_of_speech(cell):
        return Kind.PART
    if entry_line.is_phonetic(cell):
        return Kind.PHONETIC
    if not has_chinese(cell) and _CODE.fullmatch(cell):
        return Kind.CODE
    text = entry_line.strip_numbering(cell)
    opening = _ENGLISH_OPENING.findall(text)[0]
    if opening != text and (entry_line.opens_with_part(text) or not re.match("[A-Za-z]{2}", text)):
        return Kind.CHINESE
    entry = entry_line.parse_line(opening)
    if (
        entry is None
        or entry_line.is_sentence(entry.word)
        or (opening == text and entry_line.opens_with_part(text))
    ):
        return Kind.SENTENCE
    return Kind.WORD if opening == text else Kind.LINE


@dataclass(slots=True, eq=False)
class Column:
    index: int
    name: str
    hint: Role | None
    cells: list[str]  # a sample, row for row with the other columns
    values: list[str]  # a sample of its filled cells
    filled: int
    kinds: Counter[Kind]
    role: Role = Role.UNUSED

    def share(self, *kinds: Kind) -> float:
        return sum(self.kinds[kind] for kind in kinds) / max(1, len(self.values))

    @property
    def length(self) -> float:
        return median(map(len, self.values)) if self.values else 0

    @property
    def repeats(self) -> bool:
        """A unit, a deck, a tag or a mark of progress, rather than something of the word's own."""
        labels = sum(map(is_label, self.values[:20])) > min(20, len(self.values)) * 0.6
        progress = sum(bool(_PROGRESS.fullmatch(value)) for value in self.values) > len(self.values) * 0.5
        return (
            labels or progress or len(set(self.values)) <= max(len(self.values) * 0.25, len(self.values) > 1)
        )

    @property
    def constant(self) -> bool:
        """One value throughout, such as a book's name. A few synonyms may share a meaning, though."""
        return (
            len(self.values) > 3
            and len(set(self.values)) == 1
            and not entry_line.opens_with_part(self.values[0])
        )

    def translates(self, examples: "Column") -> bool:
        """Whether its cells read as the examples do: whole sentences, rather than lists of wordings."""
        pairs = [(text, cell) for text, cell in zip(examples.cells, self.cells, strict=True) if text and cell]
        sentences = sum(
            not entry_line.opens_with_part(cell)
            and len(cell) > max(4, len(text.split()))
            and (cell.endswith(tuple("。！？.!?”")) or not re.search(r"[；;，,、\s(（]", cell))
            for text, cell in pairs
        )
        return sentences > len(pairs) * 0.5

    def echoes(self, words: "Column") -> bool:
        """Whether its cells use the word of their row, as examples do."""
        pairs = [(word, cell) for word, cell in zip(words.cells, self.cells, strict=True) if word and cell]
        return sum(entry_line.mentions(cell, word) for word, cell in pairs) > len(pairs) * 0.5

    def illustrates(self, words: "Column") -> bool:
        """Whether it holds phrases with the word of their row. Derived words are words of their own."""
        return sum(" " in value for value in self.values) > len(self.values) * 0.5 and self.echoes(words)


@dataclass(slots=True)
class Group:
    """A word column and the columns that describe its words. A classical table has no word column."""

    word: Column | None
    columns: list[Column] = field(default_factory=list)

    def has(self, role: Role) -> bool:
        return any(column.role is role for column in self.columns)


def survey(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Column]:
    """The columns that have a name or any content. All rows must be equally long."""
    columns = []
    for index, cells in enumerate(zip(*rows, strict=True)):
        name = header[index] if index < len(header) else ""
        filled = [cell for cell in cells if cell]
        if filled or name:
            values = [entry_line.tidy(cell[:300]) for cell in _sample(filled)]
            role = hint(name) if name else None
            columns.append(
                Column(index, name, role, _sample(cells), values, len(filled), Counter(map(kind_of, values)))
            )
    return columns


def infer_groups(columns: list[Column]) -> list[Group]:
    """Sets each column's role, and divides the columns among the word columns."""
    words = _word_columns(columns)
    for word in words:
        word.role = Role.WORD
    others = [column for column in columns if column.role is not Role.WORD]
    groups = [Group(word) for word in words] or [Group(None)]
    leftwards = len(words) > 1 and not any(_is_meaning(c) for c in others if c.index > words[-1].index)
    for column in others:
        before = sum(word.index < column.index for word in words)
        trailing = before and column.share(Kind.PHONETIC) > 0.5
        place = min(before, len(groups) - 1) if leftwards and not trailing else max(before - 1, 0)
        groups[place].columns.append(column)
    for group in groups:
        _assign_roles(group)
    return groups


def describe(columns: Sequence[Column]) -> str:
    used = [f"{_title(c)}是{c.role.value}" for c in columns if c.filled and c.role is not Role.UNUSED]
    unused = "、".join(_title(c) for c in columns if c.filled and c.role is Role.UNUSED)
    return (
        "，".join(used[:12]) + ("……" if used[12:] else "") + (f"；{unused[:200]}没有用到" if unused else "")
    )


def _word_columns(columns: list[Column]) -> list[Column]:
    latin = [column for column in columns if column.share(Kind.WORD, Kind.LINE, Kind.SENTENCE) >= 0.4]
    if named := [column for column in columns if column.hint is Role.WORD]:
        meanings = sum(column.hint is Role.MEANING for column in columns)
        if not meanings:  # 词语 | 英文
            return [column for column in named if column in latin] or named
        # In 单词 | 释义 | 短语 the phrases describe the word.
        return [
            c for c in named if c.name == named[0].name or (meanings >= len(named) and not c.echoes(named[0]))
        ]
    free = [column for column in columns if column.hint is None and column.filled and not column.repeats]
    fullest = max((column.filled for column in free if column in latin), default=0)
    latin = [column for column in latin if column in free]
    best = [c for c in latin if c.filled >= fullest * 0.5 and c.share(Kind.SENTENCE) < 0.6] or latin
    if not best:
        short = [column for column in free if column.share(Kind.CHINESE) > 0.6 and column.length <= 4]
        return (
            short[:1] if short and any(c.index > short[0].index and _is_meaning(c) for c in columns) else []
        )
    first = next((column for column in best if column.share(Kind.WORD) >= 0.4), best[0])
    first = best[0] if best[0].share(Kind.LINE) > 0.6 else first
    rivals = [
        c
        for c in latin
        if c.index > first.index and c.share(Kind.SENTENCE) < 0.3 and not c.illustrates(first)
    ]
    meanings_at = [column.index for column in columns if _is_meaning(column)]
    if not meanings_at:
        return [first, *(c for c in rivals if c.length <= max(14, first.length * 2) and not c.name)]
    # A group side by side brings its own meaning column, on the same side as the first.
    words = [first]
    for rival in rivals:
        between = any(words[-1].index < index < rival.index for index in meanings_at)
        if between and (meanings_at[-1] > rival.index or meanings_at[0] < first.index):
            words.append(rival)
    return words


def _is_meaning(column: Column) -> bool:
    if column.hint:
        return column.hint is Role.MEANING
    return column.share(Kind.CHINESE) >= 0.6 and not column.repeats


def _assign_roles(group: Group) -> None:
    word = group.word
    for column in group.columns:
        if column.hint not in (None, Role.WORD, Role.NOTE):
            column.role = column.hint or Role.UNUSED
        if column.role is Role.PHONETIC and column.share(Kind.CHINESE, Kind.LINE) > 0.6:
            column.role = Role.UNUSED  # sound-alikes such as 率波
        elif (
            column.role in (Role.PART, Role.PHONETIC)
            and column.share(Kind.CHINESE) > 0.6
            and column.length > 5
        ):
            column.role = Role.MEANING
    unknown = [column for column in group.columns if column.hint in (None, Role.WORD) and column.filled]
    for column in unknown:
        pinyin = word and word.share(Kind.CHINESE) > 0.5 and all(map(_PINYIN.fullmatch, column.values))
        if column.share(Kind.PART) > 0.6:
            column.role = Role.PART
        elif column.share(Kind.PHONETIC) >= 0.5 or pinyin:
            column.role = Role.PHONETIC
        elif word and column.share(Kind.SENTENCE) > 0.5 and column.length < 200 and column.echoes(word):
            column.role = Role.EXAMPLE
    translations = _side_translations(group)
    for column in translations:
        column.role = Role.UNUSED
    rest = [column for column in group.columns if column not in translations]
    if word and not group.has(Role.MEANING) and (meaning := _likeliest_meaning(word, rest)):
        meaning.role = Role.MEANING
    meanings = [column for column in group.columns if column.role is Role.MEANING]
    if any(column.share(Kind.CHINESE) > 0.5 for column in meanings):
        for column in meanings:
            if column.filled and not any(map(has_chinese, column.values)):
                column.role = Role.GLOSS
    for before, column in pairwise(group.columns):
        spilt = column.role is Role.UNUSED and not column.name and before.index + 1 == column.index
        if (
            word
            and spilt
            and meanings
            and column.index > meanings[0].index
            and _continues(before, column, word)
        ):
            column.role = Role.MIXED


def _side_translations(group: Group) -> list[Column]:
    """The columns that translate the examples, collocations or synonyms before them, and not the word."""
    english = group.word is not None and group.word.share(Kind.CHINESE) < 0.5
    translations, explained = [], False
    for before, column in pairwise(group.columns):
        explained |= before.role is Role.MEANING and before.share(Kind.CHINESE) > 0.5
        related = before.hint is Role.UNUSED and before.share(Kind.WORD, Kind.SENTENCE) > 0.5
        if before.role is Role.EXAMPLE:
            named = column.hint is Role.MEANING and _TRANSLATION.search(column.name) is not None
            possible = english and (named or not column.hint) and column.share(Kind.CHINESE, Kind.LINE) > 0.5
            if (named and explained) or (possible and column.translates(before)):
                translations.append(column)
        elif explained and column.hint is Role.MEANING and related:
            translations.append(column)
    return translations


def _likeliest_meaning(word: Column, columns: list[Column]) -> Column | None:
    def rank(column: Column) -> tuple[bool, bool, bool, bool, bool, int]:
        chinese = sum(map(has_chinese, column.values)) > len(column.values) * 0.5
        marked = sum(map(entry_line.opens_with_part, column.values)) > len(column.values) * 0.5
        return (
            column.filled >= word.filled * 0.5,
            chinese,
            marked,
            not column.repeats,
            column.index > word.index,
            -abs(column.index - word.index),
        )

    if word.share(Kind.LINE) > 0.6:
        return None
    possible = [
        column
        for column in columns
        if column.role is Role.UNUSED
        and not column.constant
        and column.hint in (None, Role.WORD, Role.NOTE)
        and column.share(Kind.CHINESE, Kind.LINE, Kind.SENTENCE, Kind.WORD) > 0.4
        and (column.index > word.index or column.filled >= word.filled * 0.5)
        and (not column.repeats or (column.index == word.index + 1 and column.share(Kind.CHINESE) > 0.6))
    ]
    return max(possible, key=rank, default=None)


def _continues(before: Column, column: Column, word: Column) -> bool:
    """Whether an unnamed column carries on the meaning, rather than holding notes or translations."""
    if before.role is Role.UNUSED or column.repeats or column.share(Kind.CODE) > 0.5 or column.length > 40:
        return False
    if before.role is Role.PART:
        return True
    if before.role is Role.EXAMPLE and column.share(Kind.CHINESE) > 0.8:
        return False
    return column.filled < word.filled * 0.8 or (column.share(Kind.CHINESE) > 0.8 and column.length <= 10)


def _sample(cells: Sequence[str]) -> list[str]:
    # An odd step, so that rows which alternate are both seen.
    return list(cells[:: len(cells) // _SAMPLED_ROWS | 1])


def _title(column: Column) -> str:
    letters, number = "", column.index + 1
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters} 列" + (f"「{column.name[:16]}」" if column.name else "")
