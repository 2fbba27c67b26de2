"""A document's lines and tables as sheets: which headings are words, and what is running English."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from vocab_owl.core.capture.layout.headers import hint, is_header, is_label
from vocab_owl.core.capture.notation import entry_line
from vocab_owl.core.capture.sources.contents import Sheet
from vocab_owl.core.capture.sources.limits import LONGEST_CELL
from vocab_owl.core.capture.sources.text_rows import Row, rows_of_text
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry

_FEWEST_PROSE_WORDS = 8  # in a line
_FEWEST_PASSAGE_WORDS = 30
_PARAGRAPH_WORDS = 30  # more than an example has
_PROSE_SHARE = 0.6
_LINK_WORDS = frozenset(
    ["the", "a", "of", "and", "to", "in", "is", "that", "was", "are", "for", "with", "it"]
)
_DEFINING = re.compile(
    r"""
      \t                                            # cells
    | ^\S+(?:\ \S+){0,2}\ ?(?::|\ [-–—=]\ )         # erode: to wear away
    | ^\S+(?:\ \S+)?\ [(\[/]?(?:n|v|adj|adv)[.)\]]  # erode (v) to wear away
    | ^\S+\ [/\[]                                   # erode /ɪˈrəʊd/ to wear away
    | ^[^\s,;]+[,;]\S                               # erode,to wear away
    """,
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    heading: int = 0  # its level, from 1


def sheets_of(lines: list[Line], tables: list[list[Row]], *, passages: bool = True) -> list[Sheet]:
    """The text as one sheet and the tables as others, in the order in which they begin."""
    lines, joined = [line for line in lines if line.text.strip()], _joined(tables)
    sheets = [Sheet(f"表 {place}", rows) for place, rows in enumerate(joined, 1)]
    name = "正文" if sheets else ""
    if passages and (passage := running_english([line.text for line in lines])):
        glossary = [line for line in lines if (entry := _entry(line.text)) and has_chinese(entry.meaning)]
        sheets.append(Sheet(name, _rows(glossary), passage=passage))
    else:
        starts = {rows[0][0] for rows in tables if rows}
        lines = _with_titles_marked(lines, starts)
        only_titles = all(is_label(line.text) or (line.heading and not _entry(line.text)) for line in lines)
        if not (sheets and only_titles):
            sheets.append(Sheet(name, _rows(lines)))
    return sorted(sheets, key=lambda sheet: sheet.rows[0][0] if sheet.rows else 0)


def running_english(lines: list[str]) -> str:
    """The English of a text that is mostly paragraphs or wrapped sentences, and nothing for a list."""
    filled = [line for line in lines if line.strip()]
    prose = [line for line in filled if _is_prose(line)]
    words = [len(line.split()) for line in prose]
    if sum(words) < _FEWEST_PASSAGE_WORDS:
        return ""
    in_paragraphs = sum(
        len(line) for line, count in zip(prose, words, strict=True) if count > _PARAGRAPH_WORDS
    )
    if len(prose) > len(filled) * _PROSE_SHARE and not _lists_words(filled):
        return _english(lines)
    return _english(lines) if in_paragraphs > sum(map(len, filled)) * _PROSE_SHARE else ""


def _english(lines: list[str]) -> str:
    return "\n".join(line for line in lines if not has_chinese(line)).strip()


def _is_prose(line: str) -> bool:
    if line.count(" ") < _FEWEST_PROSE_WORDS - 1 or has_chinese(line):
        return False
    words = line.lower().split()
    defining = len(words) <= _PARAGRAPH_WORDS and _DEFINING.search(entry_line.strip_numbering(line.strip()))
    return not defining and not _LINK_WORDS.isdisjoint(words) and line.count(",") < len(words) / 3


def _lists_words(lines: list[str]) -> bool:
    """Whether the sentences are examples, each under a word that it uses."""
    shown = sum(
        not _is_prose(above)
        and (entry := _entry(above)) is not None
        and entry_line.mentions(line, entry.word)
        for above, line in pairwise(lines)
    )
    return shown > max(1, len(lines) / 8)


def _joined(tables: list[list[Row]]) -> list[list[Row]]:
    """A table that repeats the header of the one before, or has its width and no header, carries it on."""
    joined: list[list[Row]] = []
    for rows in filter(None, tables):
        top, above = rows[0][1], joined[-1][0][1] if joined else []
        if top == above:
            joined[-1] += rows[1:]
        elif len(top) == len(above) and not is_header(top, on_top=True):
            joined[-1] += rows
        else:
            joined.append(list(rows))
    return joined


def _rows(lines: list[Line]) -> list[Row]:
    """Read as any text is, since tabs or commas may make columns of them."""
    rows = rows_of_text("\n".join(line.text for line in lines))
    return [(lines[number - 1].number, cells) for number, cells in rows]


def _with_titles_marked(lines: list[Line], table_starts: set[int]) -> list[Line]:
    """A heading is a headword where what follows explains it, and a title where other words follow."""
    marked = list(lines)
    for at, line in enumerate(lines):
        if line.heading:
            below = lines[at + 1] if at + 1 < len(lines) else None
            above_table = not table_starts.isdisjoint(range(line.number, line.number + 3))
            if _is_title(line, below, above_table):
                marked[at] = replace(line, text=f"# {line.text}")
    return marked


def _is_title(heading: Line, below: Line | None, above_table: bool) -> bool:
    entry = _entry(heading.text)
    if entry and (entry.phonetic or entry.part_of_speech):
        return False
    if is_label(heading.text) or above_table:
        return True
    if entry is None:  # a Chinese title, which the layout knows from a Chinese word
        return False
    if below is None or 0 < below.heading <= heading.heading:
        return not entry.definitions and not entry.word.islower()
    other = _entry(below.text)
    if other is None or (hint(other.word) and (below.heading or re.search("[:：]", below.text))):
        return bool(below.heading) and hint(below.text) is None  # 「释义」 or `Example:` is part of an entry
    explains = entry_line.opens_with_part(below.text) or entry_line.mentions(below.text, entry.word)
    return not explains and (
        bool(other.definitions) or len(other.word.split()) < 3 or not entry.word.islower()
    )


def _entry(text: str) -> Entry | None:
    entry = entry_line.parse_line(text) if len(text) <= LONGEST_CELL else None
    return None if entry is None or entry_line.is_sentence(entry.word) else entry
