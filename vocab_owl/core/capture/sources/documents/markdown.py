"""A text, sent or pasted: Markdown loses its marks and gives up its tables, and any other stays as it is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from vocab_owl.core.capture.notation.headers import is_header
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.capture.rows import MAX_ROWS, TOO_MANY_ROWS, Row
from vocab_owl.core.capture.sources.contents import Sheet
from vocab_owl.core.capture.sources.documents.blocks import sheets_of
from vocab_owl.core.capture.sources.documents.lines import Line
from vocab_owl.core.capture.sources.documents.passages import running_english
from vocab_owl.core.capture.sources.limits import MAX_CELL_LENGTH, MAX_DEPTH, TOO_DEEP, Allowance, past
from vocab_owl.core.capture.sources.text_rows import rows_of_text
from vocab_owl.core.decoding import without_mark
from vocab_owl.core.draft import UnreadableError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_SAMPLED_LINES = 1000
_TABLE_SHARE = 0.8
_MAX_LINES = 3 * MAX_ROWS  # empty ones included
_MAX_CELLS = 250_000
_MAX_OPEN_BRACKETS = 10  # in a line; each costs the parser a search of the rest
_MARKDOWN = re.compile(
    r"""
      ^\ *+\|?\ *+:?-++:?\ *+\|[-:|\ ]*+$      # | --- | :-: |
    | ^(?:\#{1,6}|>)[\ \t]++\S                 # ## erode, or a quotation
    | ^[-*+>\d.\ ]{0,8}(?:\*\*|__|==|`)\w      # 1. **erode**
    | ^\ *+[-*+]\ \[[^\[\]\n]*+\]              # - [ ] erode, or a link
    """,
    re.VERBOSE | re.MULTILINE,
)
_FRONT_MATTER = re.compile(r"\A(---\n\w+:.*\n(?:.*\n){0,50}?---)$", re.MULTILINE)
_PROPERTIES = re.compile(r"\A\# .*\n++((?:\w[\w ]*+: .*\n){1,20})")  # Notion puts them under the title
_PROPERTY = re.compile(r"(?im)^(?:tags|aliases|created(?: time)?|创建时间|标签):|^\w+: \d{4}[-/]\d")
_BOLD_THEN_ENGLISH = re.compile(r"\*\*([a-z][a-z '-]*)\*\* ([A-Za-z]+ .*)")
_INLINE_MARK = re.compile(r"[*_`\[\\~]")
_EXTRA_MARKS = re.compile(
    r"""
      ^\[[\ xX]\]\                                  # [x] erode
    | (?<![\w=])==(?=\w) | (?<=\w)==(?![\w=])       # ==erode==, but not cut==lessen
    | \[\[ | \]\]                                   # [[erode]]
    | \ \#[a-z][\w/-]*+$                            # erode 侵蚀 #card
    | <!--[^<>]*> | </?(?:details|summary|mark)>    # HTML that plain lists do not have
    | \*\*                                          # **释义：**侵蚀, which CommonMark does not take for bold
    """,
    re.VERBOSE,
)


def read_text(text: str, *, passages: bool = True) -> list[Sheet]:
    """Without `passages`, running English is read as lines like any other."""
    text = re.sub(r"\r\n?", "\n", without_mark(text))
    found = _FRONT_MATTER.match(text) or _PROPERTIES.match(text)
    if not (found and (_PROPERTY.search(found[1]) or (text[0] == "-" and _MARKDOWN.search(text)))):
        return _sheets(text, passages=passages)
    blanked = text[: found.start(1)] + "\n" * found[1].count("\n") + text[found.end(1) :]
    sheets = _sheets(blanked, passages=passages)
    sheets[0].notes.append(f"开头的 {len(found[1].splitlines())} 行是笔记的属性，没有读")
    return sheets


def _sheets(text: str, *, passages: bool) -> list[Sheet]:
    if not _MARKDOWN.search(text):
        rows = rows_of_text(text)
        # Commas cut prose into cells too, but seldom right after a line's first words.
        is_table = (
            sum(len(cells) > 1 and cells[0].count(" ") < 3 for _, cells in rows) > len(rows) * _TABLE_SHARE
        )
        if passages and not is_table and running_english(text.split("\n", _SAMPLED_LINES)[:_SAMPLED_LINES]):
            return sheets_of([Line(*numbered) for numbered in enumerate(text.split("\n"), 1)], [])
        return [Sheet("", rows)]
    _check_size(text)
    tokens = _parser().parse(text)
    if any(token.level >= MAX_DEPTH - 1 for token in tokens):
        raise UnreadableError(TOO_DEEP)
    return sheets_of(list(_lines(tokens)), _tables(tokens), passages=passages)


def _check_size(text: str) -> None:
    """Before parsing, which costs as much for an empty line or cell as for a full one."""
    if text.count("\n") > _MAX_LINES:
        raise UnreadableError(TOO_MANY_ROWS)
    if text.count("|") > _MAX_CELLS:
        raise past(f"表格超过了 {_MAX_CELLS:,} 格")
    Allowance().take((0, [line.strip()]) for line in text.split("\n"))


@cache
def _parser() -> MarkdownIt:
    """In a word list, indents, underlines and `[n]:` are not meant as Markdown."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"maxNesting": MAX_DEPTH})
    # Most lines have no inline marks, so those are parsed only where they occur.
    return parser.disable(["code", "lheading", "reference", "inline"])


def _lines(tokens: list[Token]) -> Iterator[Line]:
    for opener, token in pairwise([*tokens[:1], *tokens]):
        if token.map and (token.type == "fence" or opener.type in ("paragraph_open", "heading_open")):
            level = int(opener.tag[1]) if opener.type == "heading_open" else 0
            first = token.map[0] + (2 if token.type == "fence" else 1)
            for number, line in enumerate(token.content.split("\n"), first):
                yield Line(number, _unmarked(_with_colon(line)), level)


def _tables(tokens: list[Token]) -> list[list[Row]]:
    tables: list[list[Row]] = []
    for opener, token in pairwise(tokens):
        if opener.type == "table_open":
            tables.append([])
        elif opener.type == "tr_open" and opener.map:
            tables[-1].append((opener.map[0] + 1, []))
        elif opener.type in ("th_open", "td_open"):
            tables[-1][-1][1].append(_unmarked(token.content))
    return [[row for row in rows[_has_idle_header(rows) :] if any(row[1])] for rows in tables]


def _has_idle_header(rows: list[Row]) -> bool:
    """Markdown demands a header, so the first row may be an entry, or titles that name no known column."""
    top, body = rows[0][1], [cells for _, cells in rows[1:_SAMPLED_LINES]]
    if not body or is_header(top, on_top=True):
        return False
    lower_case = [
        at for at in range(len(top)) if sum(cells[at][:1].islower() for cells in body) > len(body) / 2
    ]
    return bool(lower_case) and not any(top[at][:1].islower() for at in lower_case)


def _with_colon(line: str) -> str:
    """In `**erode** to wear away`, only the bold shows where the word ends."""
    found = _BOLD_THEN_ENGLISH.fullmatch(line) if line.isascii() else None
    return f"{found[1]}: {found[2]}" if found and not opens_with_part(found[2]) else line


def _unmarked(text: str) -> str:
    parsable = len(text) <= MAX_CELL_LENGTH and text.count("[") - text.count("]") <= _MAX_OPEN_BRACKETS
    if parsable and _INLINE_MARK.search(text):
        parser = _parser()
        pieces = parser.inline.parse(text, parser, {}, [])
        text = "".join(piece.content for piece in pieces if piece.type != "image")
    return _EXTRA_MARKS.sub("", text)
