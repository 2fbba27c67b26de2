"""The rows of .xlsx and .xls workbooks.

An .xlsx is read from its XML. openpyxl makes every row and column up to the furthest cell, which a tiny
file can put billions away, and its quick mode knows no merged cells.
"""

import io
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from vocab_owl.core.capture.rows import MAX_COLUMNS, MAX_ROWS, TOO_MANY_ROWS, Row
from vocab_owl.core.capture.sources.containers import Package, check_tags, walk_xml
from vocab_owl.core.capture.sources.contents import Sheet
from vocab_owl.core.capture.sources.limits import ENCRYPTED, Allowance
from vocab_owl.core.draft import UnreadableError

# From a row's first value to its end. Taking the rest where there is no end keeps the search linear.
_FILLED_ROW = re.compile(rb"</(?:\w++:)?(?:v|is)>.*?(?:</(?:\w++:)?row>|\Z)", re.DOTALL)
_END_OF_ROWS = re.compile(rb"</(?:\w++:)?sheetData>")
_AREA = re.compile(r"([A-Z]{1,3})(\d+):[A-Z]+(\d+)")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")  # Excel writes a carriage return as _x000D_
_TRUTH = {"0": "false", "1": "true"}  # Excel turns these two typed words into values

Span = tuple[int, int, int]  # a merged cell's column (from 0), first row and last row
_Cells = dict[int, str]  # a row's filled cells, by column


def read_xlsx(data: bytes) -> list[Sheet]:
    package = Package(data)
    parts = _filled_parts(package)
    strings = [text for name, xml in parts.items() if _is_strings(name) for text in _shared_strings(xml)]
    allowance, sheets = Allowance(), []
    for name, part, hidden in _listed_sheets(package):
        if "chartsheets/" not in part:
            found = _SheetReader(strings)
            walk_xml(parts.pop(part), found.closed)
            notes = [f"表格太宽，只读了前 {MAX_COLUMNS} 列"] if found.too_wide else []
            sheets.append(Sheet(name, allowance.take(_rows(found.rows, found.spans)), hidden, notes=notes))
    return sheets


def read_xls(data: bytes) -> list[Sheet]:
    import xlrd

    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise UnreadableError(ENCRYPTED) from error
        raise

    def text(kind: int, value: object) -> str:
        if kind == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(value, ""))
        if kind == xlrd.XL_CELL_BOOLEAN:
            return _TRUTH[str(value)]
        return value.strip() if isinstance(value, str) else str(value).removesuffix(".0")

    def cells(kinds: list[int], values: list[object]) -> _Cells:
        return {at: text(kinds[at], value) for at, value in enumerate(values) if value != ""}

    allowance, sheets = Allowance(), []
    for sheet in book:
        found = ((at + 1, cells(sheet.row_types(at), sheet.row_values(at))) for at in range(sheet.nrows))
        spans = [(column, top + 1, bottom) for top, bottom, column, _ in sheet.merged_cells]
        sheets.append(Sheet(sheet.name, allowance.take(_rows(found, spans)), bool(sheet.visibility)))
        book.unload_sheet(sheet.number)
    return sheets


def _is_strings(name: str) -> bool:
    return name.lower().endswith("sharedstrings.xml")


def _filled_parts(package: Package) -> dict[str, bytes]:
    """The XML that holds cells. Counting in its bytes lets the limits refuse a file before it is parsed."""
    parts, rows = {}, 0
    for name in package.names:
        if _is_strings(name):
            parts[name] = package.read(name)
        elif re.fullmatch(r"xl/(?:worksheets/[^/]+|sheet\d*)\.xml", name):
            xml, end = package.read(name), 0
            for row in _FILLED_ROW.finditer(xml):
                rows, end = rows + 1, row.end()
                if rows > MAX_ROWS + 1:
                    raise UnreadableError(TOO_MANY_ROWS)
            # Formatting a whole column can leave a million empty rows after the last filled one.
            tail = _END_OF_ROWS.search(xml, end)
            parts[name] = (xml[:end] + xml[tail.start() :] if end else b"<empty/>") if tail else xml
    check_tags(sum(xml.count(b"<") for xml in parts.values()))
    return parts


def _listed_sheets(package: Package) -> Iterator[tuple[str, str, bool]]:
    """Each sheet's name, its part, and whether it is hidden."""
    targets = {
        link["Id"]: posixpath.normpath(posixpath.join("/xl", link["Target"])).lstrip("/")
        for link in _elements(package.read("xl/_rels/workbook.xml.rels"), "Relationship")
    }
    for sheet in _elements(package.read("xl/workbook.xml"), "sheet"):
        if link := next((value for key, value in sheet.items() if key.endswith(":id")), ""):
            yield sheet["name"], targets[link], sheet.get("state", "visible") != "visible"


def _elements(xml: bytes, wanted: str) -> list[dict[str, str]]:
    found: list[dict[str, str]] = []
    check_tags(xml.count(b"<"))
    walk_xml(xml, lambda tag, attributes, *_: found.append(attributes) if tag == wanted else None)
    return found


def _shared_strings(xml: bytes) -> list[str]:
    reader = _SheetReader([])
    walk_xml(xml, reader.closed)
    return reader.strings


class _SheetReader:
    """Gathers the cells of a sheet, or the strings that sheets share, as their elements end."""

    def __init__(self, strings: list[str]) -> None:
        self.strings = strings
        self.rows: list[tuple[int, _Cells]] = []
        self.spans: list[Span] = []
        self.too_wide = False
        self._pieces: list[str] = []
        self._cells: _Cells = {}
        self._number, self._column = 0, -1

    def closed(self, tag: str, attributes: dict[str, str], text: str, parent: str) -> None:
        if tag == "v" or (tag == "t" and parent != "rPh"):  # rPh is a reading printed above the text
            self._pieces.append(text)
        elif tag == "c":
            place = attributes.get("r")
            self._column = _column(place.rstrip("0123456789")) if place else self._column + 1
            if self._pieces:
                self._keep(self._text(), attributes.get("t"))
        elif tag == "si":
            self.strings.append(self._text())
        elif tag == "row":
            self._number = int(float(attributes.get("r", self._number + 1)))
            if self._cells:
                self.rows.append((self._number, self._cells))
            self._cells, self._column = {}, -1
        elif tag == "mergeCell" and (area := _AREA.fullmatch(attributes["ref"])):
            self.spans.append((_column(area[1]), int(area[2]), int(area[3])))

    def _text(self) -> str:
        text = "".join(self._pieces)
        self._pieces.clear()
        return (_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text).strip()

    def _keep(self, text: str, kind: str | None) -> None:
        if kind == "s" and text:
            text = self.strings[int(text)]
        elif kind == "b":
            text = _TRUTH.get(text, text)
        if text and self._column >= MAX_COLUMNS:
            self.too_wide = True
        elif text:
            self._cells[self._column] = text


@lru_cache(MAX_COLUMNS)
def _column(letters: str) -> int:
    """A is 0, and AA is 26."""
    return sum((int(letter, 36) - 9) * 26**power for power, letter in enumerate(letters[:-4:-1])) - 1


def _rows(found: Iterable[tuple[int, _Cells]], spans: list[Span]) -> Iterator[Row]:
    """A cell merged downwards repeats in each of its filled rows."""
    bottoms: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for column, top, bottom in spans:
        bottoms[top][column] = bottom
    merged: dict[int, tuple[int, str]] = {}  # by column: the last row, and the text
    for number, cells in found:
        if not any(cells.values()):
            continue
        if merged or number in bottoms:
            merged = {column: span for column, span in merged.items() if span[0] >= number}
            cells.update((column, text) for column, (_, text) in merged.items())
            merged.update(
                (at, (end, cells[at])) for at, end in bottoms.pop(number, {}).items() if at in cells
            )
        row = [""] * (max(cells) + 1)
        for column, text in cells.items():
            row[column] = text
        yield number, row
