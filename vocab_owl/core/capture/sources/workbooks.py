"""The rows of .xlsx and .xls workbooks, read by calamine."""

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from vocab_owl.core.capture.rows import MAX_COLUMNS, Row
from vocab_owl.core.capture.sources.contents import Sheet
from vocab_owl.core.capture.sources.limits import ENCRYPTED, Allowance
from vocab_owl.core.capture.sources.xlsx_limits import CheckedWorkbook, checked
from vocab_owl.core.draft import UnreadableError

_TOO_WIDE = f"表格太宽，只读了前 {MAX_COLUMNS} 列"

_Cells = dict[int, str]  # a row's filled cells, by column


def read_xlsx(data: bytes) -> list[Sheet]:
    return _read(checked(data))


def read_xls(data: bytes) -> list[Sheet]:
    """The format itself ends at 65,536 rows and 256 columns."""
    return _read(CheckedWorkbook(data))


def _read(workbook: CheckedWorkbook) -> list[Sheet]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(workbook.data))
    except PasswordError as error:
        raise UnreadableError(ENCRYPTED) from error
    allowance, sheets = Allowance(), []
    for listed in book.sheets_metadata:
        if listed.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(listed.name, load_merged_cells=True)
            rows = allowance.take(_as_rows(_with_merged_cells(_filled_rows(sheet, workbook), sheet)))
            is_too_wide = sheet.end and workbook.columns[sheet.end[1]] >= MAX_COLUMNS
            is_hidden = listed.visible != SheetVisibleEnum.Visible
            sheets.append(Sheet(listed.name, rows, is_hidden, notes=[_TOO_WIDE] if is_too_wide else []))
    return sheets


def _filled_rows(sheet: CalamineSheet, workbook: CheckedWorkbook) -> Iterator[tuple[int, _Cells]]:
    """Rows and columns count from 0. A formula that failed, as with #N/A, leaves its cell empty."""
    values = sheet.to_python(skip_empty_area=False, empty_as_none=True)
    for place, row in zip(workbook.rows, values, strict=False):
        cells = {
            column: text
            for column, value in zip(workbook.columns, row, strict=False)
            if value is not None and column < MAX_COLUMNS and (text := _text(value))
        }
        if cells:
            yield place, cells


def _text(value: object) -> str:
    match value:
        case str():
            return value.strip()
        case bool():  # Excel turns the typed words "true" and "false" into values
            return str(value).lower()
    return str(value).removesuffix(".0")


def _with_merged_cells(
    rows: Iterable[tuple[int, _Cells]], sheet: CalamineSheet
) -> Iterator[tuple[int, _Cells]]:
    """A cell merged downwards repeats in each of its filled rows."""
    bottoms: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for (top, column), (bottom, _) in sheet.merged_cell_ranges:
        bottoms[top][column] = bottom
    merged: dict[int, tuple[int, str]] = {}  # by column: the last row, and the text
    for place, cells in rows:
        if merged or place in bottoms:
            merged = {column: span for column, span in merged.items() if span[0] >= place}
            cells.update((column, text) for column, (_, text) in merged.items())
            merged.update((at, (end, cells[at])) for at, end in bottoms.pop(place, {}).items() if at in cells)
        yield place, cells


def _as_rows(rows: Iterable[tuple[int, _Cells]]) -> Iterator[Row]:
    for place, cells in rows:
        yield place + 1, [cells.get(column, "") for column in range(max(cells) + 1)]
