"""Which columns of a table hold its headwords."""

from itertools import pairwise

from vocab_owl.core.capture.layout.tables.column_survey import CellKind, Column
from vocab_owl.core.capture.notation.headers import ASIDE_ROLES, Role, is_plain_name, undecorated
from vocab_owl.core.capture.rows import HALF, MAJORITY, MANY, ODD_SHARE

_MAX_CHINESE_WORD_LENGTH = 4
_MAX_CODE_LENGTH = 2  # en, zh
_USUAL_WORD = 14  # characters


def word_columns(columns: list[Column]) -> list[Column]:
    """Several where lists stand side by side, and none in a classical table."""
    if named := [column for column in columns if column.hint is Role.WORD]:
        named = [column for column in named if column.filled] or named
        words = _without_respellings(_among_named(named, columns))
        return sorted([*words, *_with_own_meanings(words[0], columns)], key=lambda column: column.index)
    unnamed = [column for column in columns if column.hint is None and column.filled]
    varied = _varied(unnamed)
    if latin := _without_respellings(list(filter(_is_latin, varied))):
        return _among_unnamed(latin, columns)
    if not unnamed and any(map(holds_meanings, columns)):  # 中文 | 替换1 | 替换2
        return list(filter(_is_aside_of_words, columns))[:1]
    return _chinese_words(varied, columns)


def _varied(columns: list[Column]) -> list[Column]:
    """Those that do not repeat themselves, unless the words do: a few, on many rows each."""
    varied = [column for column in columns if not column.repeats]
    if any(column.share(CellKind.WORD, CellKind.LINE) >= MANY for column in varied):
        return varied
    return [
        c for c in columns if c in varied or min(c.share(CellKind.WORD), c.share_where(_is_plain)) > MAJORITY
    ]


def _is_aside_of_words(column: Column) -> bool:
    return column.hint in ASIDE_ROLES and column.share(CellKind.WORD) > MAJORITY and not column.repeats


def _chinese_words(varied: list[Column], columns: list[Column]) -> list[Column]:
    """The first column of short Chinese, if meanings follow it and no English words come before it."""
    chinese = (column for column in varied if column.share(CellKind.CHINESE) > MAJORITY)
    first = next((column for column in chinese if column.length <= _MAX_CHINESE_WORD_LENGTH), None)
    if first is None or any(c.index < first.index and c.share(CellKind.WORD) > ODD_SHARE for c in varied):
        return []
    return [first] if any(c.index > first.index and holds_meanings(c) for c in columns) else []


def holds_meanings(column: Column) -> bool:
    if column.hint:
        return column.hint is Role.MEANING
    return column.share(CellKind.CHINESE) >= MAJORITY and not column.repeats


def _among_named(named: list[Column], columns: list[Column]) -> list[Column]:
    if not any(column.hint is Role.MEANING for column in columns):  # 词语 | 英文
        named = list(filter(_is_latin, named)) or named
    if not (meanings := sum(map(holds_meanings, columns))):
        return named
    # In 单词 | 释义 | 短语 the phrases describe the word.
    first = next((column for column in named if is_plain_name(column.name)), named[0])
    return [
        column
        for column in named
        if undecorated(column.name) == undecorated(first.name)
        or (meanings >= len(named) and not column.echoes(first))
    ]


def _with_own_meanings(words: Column, columns: list[Column]) -> list[Column]:
    """Whatever its name, a column of words heads a list if the meanings' header comes again after it."""
    first = next((c for c in columns if c.index > words.index and c.hint is Role.MEANING), None)
    if first is None:
        return []
    heads = (c for c, after in pairwise(columns) if c.index > first.index and after.name == first.name)
    return [column for column in heads if column.hint is None and column.share(CellKind.WORD) > MAJORITY]


def _among_unnamed(latin: list[Column], columns: list[Column]) -> list[Column]:
    first = _likeliest(latin)
    rivals = [column for column in latin if column.index > first.index and _may_rival(column, first)]
    meanings_at = [c.index for c in columns if holds_meanings(c) and not _is_sparse(c, first, rivals)]
    if not meanings_at:
        return [first, *(c for c in rivals if c.length <= max(_USUAL_WORD, first.length * 2) and not c.name)]
    # A group side by side brings its own meaning column, on the same side as the first.
    words = [first]
    for rival in rivals:
        between = any(words[-1].index < index < rival.index for index in meanings_at)
        if between and (meanings_at[-1] > rival.index or meanings_at[0] < first.index):
            words.append(rival)
    return words


def _is_sparse(column: Column, first: Column, rivals: list[Column]) -> bool:
    """Topics stand here and there before the words, and remarks after a further column of English."""
    if column.index < first.index:
        return column.filled < first.filled * HALF
    before = [rival for rival in rivals if rival.index < column.index]
    return bool(before) and column.filled < before[-1].filled * ODD_SHARE


def _likeliest(latin: list[Column]) -> Column:
    fullest = max(column.filled for column in latin)
    best = [c for c in latin if c.filled >= fullest * HALF and c.share(CellKind.SENTENCE) < MAJORITY] or latin
    best = [column for column in best if not _lists_synonyms(column)] or best
    return next((column for column in best if column.share(CellKind.WORD, CellKind.LINE) >= MANY), best[0])


def _may_rival(column: Column, words: Column) -> bool:
    describes = column.illustrates(words) or _lists_synonyms(column)
    explains = column.share(CellKind.CHINESE) >= words.share(CellKind.CHINESE) + ODD_SHARE
    return column.share(CellKind.SENTENCE) < MANY and not (describes or explains)


def _without_respellings(columns: list[Column]) -> list[Column]:
    """Of the columns that spell the first one's words, the one that the dictionary knows best."""
    alike = [column for column in columns if column is columns[0] or column.respells(columns[0])]
    if len(alike) < 2:
        return columns
    best = max(alike, key=lambda column: column.known * column.filled)
    return [column for column in columns if column is best or column not in alike]


def _is_plain(word: str) -> bool:
    return word.isalpha() and word.islower() and len(word) > _MAX_CODE_LENGTH


def _is_latin(column: Column) -> bool:
    return column.share(CellKind.WORD, CellKind.LINE, CellKind.SENTENCE) >= MANY


def _lists_synonyms(column: Column) -> bool:
    several = column.share_where(lambda value: any(mark in value for mark in ",，;；、/"))
    return several > HALF and column.share(CellKind.LINE) < HALF
