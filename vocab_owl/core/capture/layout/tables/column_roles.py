"""Works out what each column of a table holds: from its content, with the header as a hint."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from vocab_owl.core.capture.layout.tables.column_survey import CellKind, Column, is_tag
from vocab_owl.core.capture.layout.tables.word_columns import holds_meanings, word_columns
from vocab_owl.core.capture.notation.headers import ASIDE_ROLES, Role, undecorated
from vocab_owl.core.capture.notation.phonetics import PINYIN
from vocab_owl.core.capture.notation.synonyms import is_series
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.capture.rows import HALF, MAJORITY, MANY, NEARLY_ALL
from vocab_owl.core.draft import Choice
from vocab_owl.core.text import fold, has_chinese, shorten

# Usual lengths of a cell, in characters.
_MAX_PART_LENGTH = 5
_MAX_WORDING_LENGTH = 10
_MAX_EXAMPLE_LENGTH = 200
_COLUMNS_NAMED = 12

_TRANSLATION = re.compile("译|中文|汉语|trans|chinese", re.IGNORECASE)
_NOTE_MARK = re.compile(r"[。：！+→]|[A-Za-z]{3}")  # a meaning's wordings have none


@dataclass(slots=True)
class Group:
    """A word column and the columns that describe its words. A classical table has no word column."""

    word: Column | None
    columns: list[Column] = field(default_factory=list)

    def has(self, role: Role) -> bool:
        return any(column.role is role for column in self.columns)


def infer_groups(columns: list[Column]) -> list[Group]:
    """Sets each column's role, and divides the columns among the word columns."""
    groups = [group for panel in _panels(columns) for group in _grouped(panel)]
    for group in groups:
        _assign_roles(group)
    return groups


def chosen_group(columns: list[Column], choice: Choice) -> Group:
    """One group, with the word and the meaning where the learner put them. The rest is inferred."""
    word = next((column for column in columns if column.index == choice.word), None)
    meaning = next((column for column in columns if column.index == choice.meaning), None)
    others = [column for column in columns if column not in (word, meaning)]
    word = word or next(iter(word_columns(others)), None)
    if word:
        word.role = word.hint = Role.WORD
    group = Group(word, [column for column in columns if column is not word])
    _assign_roles(group)
    if meaning and meaning is not word:
        for column in group.columns:
            if column.role in (Role.MEANING, Role.MIXED):
                column.role = Role.UNUSED
        meaning.role = Role.MEANING
    return group


def describe(columns: Sequence[Column]) -> str:
    used = [f"{_title(c)}是{c.role.value}" for c in columns if c.filled and c.role is not Role.UNUSED]
    unused = "、".join(_title(c) for c in columns if c.filled and c.role is Role.UNUSED)
    text = "，".join(used[:_COLUMNS_NAMED]) + ("……" if used[_COLUMNS_NAMED:] else "")
    return f"{text}；{shorten(unused, 200)}没有用到" if unused else text


def _panels(columns: list[Column]) -> list[list[Column]]:
    """A blank column parts two lists, where there are words and meanings on each side of it."""
    runs: list[list[Column]] = []
    for column in columns:
        if runs and runs[-1][-1].index + 1 == column.index:
            runs[-1].append(column)
        else:
            runs.append([column])
    panels: list[list[Column]] = []
    for run in runs:
        if panels and not (_is_list(run) and _is_list(panels[-1])):
            panels[-1] += run
        else:
            panels.append(run)
    return panels or [[]]


def _is_list(columns: list[Column]) -> bool:
    words = (c for c in columns if c.hint in (None, Role.WORD) and c.share(CellKind.WORD) > MAJORITY)
    return any(words) and any(map(holds_meanings, columns))


def _grouped(columns: list[Column]) -> list[Group]:
    words = word_columns(columns)
    for word in words:
        word.role = Role.WORD
    others = [column for column in columns if column.role is not Role.WORD]
    groups = [Group(word) for word in words] or [Group(None)]
    leftwards = len(words) > 1 and not any(holds_meanings(c) for c in others if c.index > words[-1].index)
    for column in others:
        before = sum(word.index < column.index for word in words)
        trailing = before and column.share(CellKind.PHONETIC) > HALF
        place = min(before, len(groups) - 1) if leftwards and not trailing else max(before - 1, 0)
        groups[place].columns.append(column)
    return groups


def _assign_roles(group: Group) -> None:
    word = group.word
    for column in group.columns:
        unnamed = column.hint in (None, Role.WORD)
        column.role = _role_by_content(column, word) if unnamed else _role_by_name(column)
    translations = _side_translations(group)
    for column in translations:
        column.role = Role.UNUSED
    if word:
        _find_meaning(word, [column for column in group.columns if column not in translations])
    meanings = [column for column in group.columns if column.role is Role.MEANING]
    for before, column in pairwise(group.columns):
        if word and meanings and column.index > meanings[0].index and _continues(before, column, word):
            column.role = Role.MIXED


def _find_meaning(word: Column, columns: list[Column]) -> None:
    """Where no header names a column that holds Chinese meanings."""
    named = [column for column in columns if column.role is Role.MEANING]
    if any(has_chinese(value) for column in named for value in column.values):
        return
    meaning = _likeliest_meaning(word, columns)
    if meaning and (not named or (holds_meanings(meaning) and not meaning.hint)):
        meaning.role = Role.MEANING


def _role_by_name(column: Column) -> Role:
    """The role that its header gives, unless the content is plainly something else."""
    if (
        column.hint is Role.PART
        and column.share(CellKind.CHINESE) > MAJORITY
        and column.length > _MAX_PART_LENGTH
    ):
        return Role.MEANING
    if column.hint is Role.MEANING and fold(column.name) == "paraphrase" and _holds_series(column):
        return Role.SYNONYMS
    if column.hint is Role.MISSPELLING and column.share(CellKind.WORD) < HALF:
        return Role.UNUSED  # ticks, or the meanings that the learner gave
    return Role.UNUSED if column.hint is None or column.hint is Role.NOTE else column.hint


def _role_by_content(column: Column, word: Column | None) -> Role:
    pinyin = (
        word and word.share(CellKind.CHINESE) > HALF and column.share_where(PINYIN.fullmatch) > NEARLY_ALL
    )
    if column.share(CellKind.PART) > MAJORITY:
        return Role.PART
    if column.share(CellKind.PHONETIC) >= HALF or pinyin:
        return Role.PHONETIC
    if (
        word
        and column.share(CellKind.SENTENCE) > HALF
        and column.length < _MAX_EXAMPLE_LENGTH
        and column.echoes(word)
    ):
        return Role.EXAMPLE
    if word and column.share(CellKind.WORD) > MAJORITY and column.respells(word):
        return Role.MISSPELLING
    if word and _holds_series(column) and (column.hint or not column.name) and not column.echoes(word):
        return Role.SYNONYMS
    return Role.SYNONYMS if undecorated(column.name) == "原文词" else Role.UNUSED


def _holds_series(column: Column) -> bool:
    return column.share_where(is_series) > HALF and not column.repeats


def _side_translations(group: Group) -> list[Column]:
    """The columns that translate the examples, collocations or synonyms before them, and not the word."""
    start = group.word.index if group.word else 0
    english = group.word is not None and group.word.share(CellKind.CHINESE) < HALF
    explained_later = any(c.role is Role.MEANING and c.index > start for c in group.columns)
    translations, explained = [], False
    for before, column in pairwise(group.columns):
        explained |= before.role is Role.MEANING and before.share(CellKind.CHINESE) > HALF
        if before.role is Role.EXAMPLE:
            translates = _translates_examples(column, before, english=english, explained=explained)
        else:
            has_other_meaning = explained or (explained_later and column.index < start)
            translates = has_other_meaning and column.hint is Role.MEANING and _holds_related_words(before)
        if translates:
            translations.append(column)
    return translations


def _translates_examples(column: Column, examples: Column, *, english: bool, explained: bool) -> bool:
    is_named_so = column.hint is Role.MEANING and _TRANSLATION.search(column.name) is not None
    if is_named_so and explained:
        return True
    is_chinese = column.share(CellKind.CHINESE, CellKind.LINE) > HALF
    return english and (is_named_so or not column.hint) and is_chinese and column.translates(examples)


def _holds_related_words(column: Column) -> bool:
    is_aside = column.role in ASIDE_ROLES and column.hint in (*ASIDE_ROLES, Role.WORD)
    return is_aside and column.share(CellKind.WORD, CellKind.SENTENCE) > HALF


def _likeliest_meaning(word: Column, columns: list[Column]) -> Column | None:
    def rank(column: Column) -> tuple[bool, bool, bool, bool, bool, int]:
        chinese = column.share_where(has_chinese) > HALF
        marked = column.share_where(opens_with_part) > HALF
        return (
            column.filled >= word.filled * HALF,
            chinese,
            marked,
            not column.repeats,
            column.index > word.index,
            -abs(column.index - word.index),
        )

    if word.share(CellKind.LINE) > MAJORITY:
        return None
    possible = [
        column
        for column in columns
        if column.role is Role.UNUSED
        and (word.repeats or not column.constant)
        and column.hint in (None, Role.WORD, Role.NOTE)
        and column.share(CellKind.CHINESE, CellKind.LINE, CellKind.SENTENCE, CellKind.WORD) > MANY
        and (column.index > word.index or column.filled >= word.filled * HALF)
        and (
            not column.repeats
            or (column.index == word.index + 1 and column.share(CellKind.CHINESE) > MAJORITY)
        )
    ]
    return max(possible, key=rank, default=None)


def _continues(before: Column, column: Column, word: Column) -> bool:
    """Whether an unnamed column carries on the meaning, rather than holding notes or translations."""
    if column.role is not Role.UNUSED or column.name or before.index + 1 != column.index:
        return False
    if before.role in ASIDE_ROLES or column.repeats or column.share_where(is_tag) > HALF:
        return False
    if before.role is Role.PART or column.share_where(opens_with_part) > HALF:
        return True
    chinese = column.share(CellKind.CHINESE) > NEARLY_ALL
    if chinese and (before.role is Role.EXAMPLE or column.share_where(_NOTE_MARK.search) > MANY):
        return False
    return column.filled < word.filled * NEARLY_ALL or (chinese and column.length <= _MAX_WORDING_LENGTH)


def _title(column: Column) -> str:
    letters, number = "", column.index + 1
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters} 列" + (f"「{column.name[:16]}」" if column.name else "")
