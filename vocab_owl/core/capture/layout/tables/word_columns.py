"""Which columns of a table hold its headwords."""

from vocab_owl.core.capture.layout.tables.column_survey import CellKind, Column
from vocab_owl.core.capture.notation.headers import Role
from vocab_owl.core.capture.rows import HALF, MAJORITY, MANY

_MAX_CHINESE_WORD_LENGTH = 4
_MAX_CODE_LENGTH = 2  # en, zh
_USUAL_WORD = 14  # characters


def word_columns(columns: list[Column]) -> list[Column]:
    """Several where lists stand side by side, and none in a classical table."""
    if named := [column for column in columns if column.hint is Role.WORD]:
        named = [column for column in named if column.filled] or named
        return _without_respellings(_among_named(named, columns))
    unnamed = [column for column in columns if column.hint is None and column.filled]
    free = [column for column in unnamed if not column.repeats]
    if not any(
        column.share(CellKind.WORD, CellKind.LINE) >= MANY for column in free
    ):  # a few words, on many rows each
        free = [
            c
            for c in unnamed
            if c in free or (c.share(CellKind.WORD) > MAJORITY and c.share_where(_is_plain) > MAJORITY)
        ]
    if latin := _without_respellings(list(filter(_is_latin, free))):
        return _among_unnamed(latin, columns)
    if not unnamed and any(map(holds_meanings, columns)):  # 中文 | 替换1 | 替换2
        return [
            c
            for c in columns
            if c.hint is Role.UNUSED and c.share(CellKind.WORD) > MAJORITY and not c.repeats
        ][:1]
    short = [
        c for c in free if c.share(CellKind.CHINESE) > MAJORITY and c.length <= _MAX_CHINESE_WORD_LENGTH
    ][:1]
    return [word for word in short if any(c.index > word.index and holds_meanings(c) for c in columns)]


def holds_meanings(column: Column) -> bool:
    if column.hint:
        return column.hint is Role.MEANING
    return column.share(CellKind.CHINESE) >= MAJORITY and not column.repeats


def _among_named(named: list[Column], columns: list[Column]) -> list[Column]:
    meanings = sum(column.hint is Role.MEANING for column in columns)
    if not meanings:  # 词语 | 英文
        return list(filter(_is_latin, named)) or named
    # In 单词 | 释义 | 短语 the phrases describe the word.
    first = named[0]
    return [c for c in named if c.name == first.name or (meanings >= len(named) and not c.echoes(first))]


def _among_unnamed(latin: list[Column], columns: list[Column]) -> list[Column]:
    fullest = max(column.filled for column in latin)
    best = [c for c in latin if c.filled >= fullest * HALF and c.share(CellKind.SENTENCE) < MAJORITY] or latin
    best = [column for column in best if not _lists_synonyms(column)] or best
    first = next((column for column in best if column.share(CellKind.WORD) >= MANY), best[0])
    first = best[0] if best[0].share(CellKind.LINE) > MAJORITY else first
    rivals = [
        c
        for c in latin
        if c.index > first.index
        and c.share(CellKind.SENTENCE) < 1 - MAJORITY
        and not (c.illustrates(first) or _lists_synonyms(c))
    ]
    meanings_at = [column.index for column in columns if holds_meanings(column)]
    if not meanings_at:
        return [first, *(c for c in rivals if c.length <= max(_USUAL_WORD, first.length * 2) and not c.name)]
    # A group side by side brings its own meaning column, on the same side as the first.
    words = [first]
    for rival in rivals:
        between = any(words[-1].index < index < rival.index for index in meanings_at)
        if between and (meanings_at[-1] > rival.index or meanings_at[0] < first.index):
            words.append(rival)
    return words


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
