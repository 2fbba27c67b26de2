"""The rows of .xlsx and .xls workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from vocab_owl.core.capture.sources.text_rows import MOST_ROWS, TOO_MANY_ROWS, Row
from vocab_owl.core.draft import UnreadableError

MOST_UNPACKED_BYTES = 200 * 1024 * 1024
ENCRYPTED = "这个文件加了密码，去掉密码再发，或者直接把单词打给我。"
UNSUPPORTED = "读不了{}。请发 .xlsx、.xls、.csv、.txt 或照片，也可以直接把单词打给我。"

_FILLED_ROW = re.compile(rb"</(?:\w+:)?(?:v|is)>.*?</(?:\w+:)?row>", re.DOTALL)
_ROW_NUMBER = re.compile(rb'<row [^>]*?\br="(\d+)"')
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_USUAL_WIDTH = 64

Span = tuple[int, int, int]  # a merged cell's column (from 0), first row and last row


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    rows: list[Row]
    hidden: bool = False


def read_xlsx(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    outlines = _outlines(data)
    sheets = []
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for sheet in book.worksheets:
            last_row, spans = outlines.get(sheet._worksheet_path, (None, []))  # type: ignore[attr-defined]
            sheet.reset_dimensions()  # the declared size is often false
            rows = _rows(sheet.iter_rows(max_row=last_row, values_only=True), spans)
            sheets.append(Sheet(sheet.title, rows, sheet.sheet_state != "visible"))
    return sheets


def read_xls(data: bytes) -> list[Sheet]:
    import xlrd

    if "EncryptedPackage".encode("utf-16-le") in data:
        raise UnreadableError(ENCRYPTED)
    if "WordDocument".encode("utf-16-le") in data:
        raise UnreadableError(UNSUPPORTED.format(" Word 文档"))
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise UnreadableError(ENCRYPTED) from error
        raise
    special = {xlrd.XL_CELL_BOOLEAN: bool, xlrd.XL_CELL_ERROR: xlrd.error_text_from_code.get}
    sheets = []
    for sheet in book.sheets():
        values = (
            [special[cell.ctype](cell.value) if cell.ctype in special else cell.value for cell in row]
            for row in sheet.get_rows()
        )
        spans = [(column, top + 1, bottom) for top, bottom, column, _ in sheet.merged_cells]
        sheets.append(Sheet(sheet.name, _rows(values, spans), bool(sheet.visibility)))
    return sheets


def _outlines(data: bytes) -> dict[str, tuple[int | None, list[Span]]]:
    """Each sheet's last filled row and merged cells, which openpyxl's fast mode does not give.

    Looking at the raw XML also lets the limits refuse a file before any of it is parsed.
    """
    from openpyxl.utils import column_index_from_string
    from openpyxl.utils.cell import coordinate_from_string

    outlines: dict[str, tuple[int | None, list[Span]]] = {}
    filled_rows = 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise UnreadableError("解压后超过了 200 MB 的上限，拆成几份再发吧。")
        if "xl/workbook.xml" not in archive.namelist():
            is_document = "word/document.xml" in archive.namelist()
            raise UnreadableError(UNSUPPORTED.format(" Word 文档" if is_document else "这种文件"))
        for name in archive.namelist():
            if not re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
                continue
            xml, end = archive.read(name), 0
            for row in _FILLED_ROW.finditer(xml):
                filled_rows, end = filled_rows + 1, row.end()
                if filled_rows > MOST_ROWS + 1:
                    raise UnreadableError(TOO_MANY_ROWS)
            last_row = _ROW_NUMBER.match(xml, max(0, xml.rfind(b"<row ", 0, end)))
            corners = (
                map(coordinate_from_string, area.decode().split(":")) for area in _MERGED.findall(xml, end)
            )
            spans = [
                (column_index_from_string(left) - 1, top, bottom) for (left, top), (_, bottom) in corners
            ]
            outlines[name] = (int(last_row[1]) if last_row else None if end else 1), spans
    return outlines


def _rows(records: Iterable[Sequence[object]], spans: list[Span]) -> list[Row]:
    """The filled rows. A cell merged downwards repeats in each of its rows."""
    rows = {}
    for number, values in enumerate(records, 1):
        if len(values) > _USUAL_WIDTH and values[_USUAL_WIDTH:].count(None) == len(values) - _USUAL_WIDTH:
            values = values[:_USUAL_WIDTH]
        cells = [value.strip() if type(value) is str else _text(value) for value in values]
        if any(cells):
            rows[number] = cells
    last = max(rows, default=0)
    for column, top, bottom in spans:
        if column < len(rows.get(top, ())):
            for number in range(top + 1, min(bottom, last) + 1):
                if cells := rows.get(number, []):
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = rows[top][column]
    return list(rows.items())


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()  # Excel turns the typed words true and false into values
    return str(value).removesuffix(".0")
