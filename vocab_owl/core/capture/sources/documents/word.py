"""The paragraphs and tables of a Word file."""

import re
from collections.abc import Iterator
from typing import Any

from vocab_owl.core.capture.rows import MAX_COLUMNS, Row
from vocab_owl.core.capture.sources.containers import Package, check_tags
from vocab_owl.core.capture.sources.contents import Sheet
from vocab_owl.core.capture.sources.documents.blocks import sheets_of
from vocab_owl.core.capture.sources.documents.lines import Line
from vocab_owl.core.capture.sources.limits import TOO_DEEP, Allowance
from vocab_owl.core.draft import UnreadableError

BODY = "word/document.xml"

_STYLES = "word/styles.xml"
_HEADING = re.compile(r"heading (\d)|title", re.IGNORECASE)  # a built-in style's name, in any language
_SPACING = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Tab stops, moved text, readings above the text, and the second copy that a text box keeps for old versions.
_UNSEEN = ("{*}tabs", "{*}moveFrom", "{*}del", "{*}rt", "{*}Fallback")

_Element = Any


def read_docx(data: bytes) -> list[Sheet]:
    # The parts are parsed one by one: docx.Document would unpack every picture, and fails on the dead links
    # that WPS leaves. Its `text` also misses tracked insertions, content controls and text boxes.
    package = Package(data)
    body = _parsed(package.read(BODY))
    for unseen in list(body.iter(*_UNSEEN)):
        unseen.clear()
    reader = _Reader(_heading_levels(_parsed(package.read(_STYLES))) if _STYLES in package.names else {})
    reader.read(body)
    sheets = sheets_of(reader.lines, reader.tables)
    if not reader.lines and not reader.tables and any("/media/" in name for name in package.names):
        raise UnreadableError("这个 Word 文档里只有图片。把图片直接发给我，或者另存为 PDF 再发。")
    return sheets


def _parsed(xml: bytes) -> _Element:
    from docx.oxml.parser import parse_xml

    check_tags(xml.count(b"<"))
    try:
        return parse_xml(xml)
    except SyntaxError as error:
        if "depth" in str(error):
            raise UnreadableError(TOO_DEEP) from error
        raise


def _heading_levels(styles: _Element) -> dict[str, int]:
    """By style id, which Chinese Word writes as a bare number."""
    names = ((style, _HEADING.fullmatch(_value(style, "name") or "")) for style in styles.iter("{*}style"))
    return {_attribute(style, "styleId"): int(name[1] or 1) for style, name in names if name}


class _Reader:
    """Numbers the filled lines and table rows of a document in one count."""

    def __init__(self, heading_levels: dict[str, int]) -> None:
        self.lines: list[Line] = []
        self.tables: list[list[Row]] = []
        self._levels, self._count, self._allowance = heading_levels, 0, Allowance()

    def read(self, holder: _Element) -> None:
        for block in filter(len, _nearest(holder, "p", "tbl")):
            if _tag(block) == "p":
                level = self._levels.get(_value(block, "pPr", "pStyle") or "", 0)
                for number, (text,) in self._numbered([line] for line in _text(block).splitlines()):
                    self.lines.append(Line(number, text, level))
                self.read(block)  # its text boxes
            elif block.find(".//{*}tbl") is not None:  # it only lays the page out
                self.read(block)
            else:
                self.tables.append(self._numbered(_table_rows(block)))

    def _numbered(self, records: Iterator[list[str]]) -> list[Row]:
        filled = self._allowance.take((0, cells) for cells in records if any(map(str.strip, cells)))
        rows = [(number, cells) for number, (_, cells) in enumerate(filled, self._count + 1)]
        self._count += len(rows)
        return rows


def _table_rows(table: _Element) -> Iterator[list[str]]:
    """A cell merged downwards repeats in each of its filled rows, as in a workbook."""
    above: list[str] = []
    for row in _nearest(table, "tr"):
        cells, own = [""] * _width(_value(row, "trPr", "gridBefore") or "0"), False
        for cell in _nearest(row, "tc"):
            if _value(cell, "tcPr", "vMerge") in ("", "continue"):
                cells += above[len(cells) : len(cells) + 1] or [""]
            else:
                cells.append("\n".join(filter(None, (_text(each).strip() for each in cell.iter("{*}p")))))
                own |= bool(cells[-1])
            cells += [""] * (_width(_value(cell, "tcPr", "gridSpan") or "1") - 1)
            del cells[MAX_COLUMNS:]
        above = cells
        if own:
            yield cells


def _width(columns: str) -> int:
    return min(int(columns), MAX_COLUMNS)


def _text(paragraph: _Element) -> str:
    """Without the paragraphs inside it."""
    pieces = ((_tag(each), each) for each in _nearest(paragraph, "t", "p", *_SPACING))
    return "".join(each.text or "" if tag == "t" else _SPACING.get(tag, "") for tag, each in pieces)


def _nearest(holder: _Element, *tags: str) -> Iterator[_Element]:
    """The outermost elements with these tags, however they are wrapped."""
    for child in holder.iterchildren("*"):
        if _tag(child) in tags:
            yield child
        elif len(child) and not child.tag.endswith("Pr"):  # properties hold no text
            yield from _nearest(child, *tags)


def _tag(element: _Element) -> str:
    return str(element.tag.rpartition("}")[2])


def _value(holder: _Element, *path: str) -> str | None:
    """None where the property is absent."""
    for tag in path:
        if (holder := next(holder.iterchildren("{*}" + tag), None)) is None:
            return None
    return _attribute(holder, "val")


def _attribute(element: _Element, name: str) -> str:
    return next((str(value) for key, value in element.items() if key.endswith("}" + name)), "")
