"""Holds an .xlsx to the limits before calamine opens it, since calamine has hardly any of its own.

It copies a shared string into every cell that uses it, and makes every cell up to the furthest one. So a
tiny file, or one stray cell in a far corner, could take gigabytes.
"""

import io
import re
import zipfile
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from vocab_owl.core.capture.rows import MAX_ROWS, TOO_MANY_ROWS
from vocab_owl.core.capture.sources.containers import Package, check_tags
from vocab_owl.core.capture.sources.limits import MAX_CHARACTERS, MAX_UNPACKED_BYTES, TOO_MUCH_TEXT, past
from vocab_owl.core.draft import UnreadableError

_NEEDED = re.compile(r"(?!.*/(?:drawings|charts|pivotCache|externalLinks)/).*\.(?:xml|rels)", re.IGNORECASE)
# From a row's first value to its end. Taking the rest where there is no end keeps the search linear.
_FILLED_ROW = re.compile(rb"</(?:\w++:)?(?:v|is)>.*?(?:</(?:\w++:)?row>|\Z)", re.DOTALL)
_END_OF_ROWS = re.compile(rb"</(?:\w++:)?sheetData>")
_END_OF_STRING = re.compile(rb"</(?:\w++:)?si>|<(?:\w++:)?si/>")
_STRING_IN_CELL = re.compile(rb"""t=["']s["'][^<>]*+>\s*+<(?:\w++:)?v>(\d{1,9})""")
_ADDRESS = re.compile(rb"""r=["']([A-Z]{0,3})(\d{1,12})["']""")  # of a cell, or of a row
_NOT_EMPTY = rb"[^<>]{0,200}+(?<!/)>"
_FILLED_CELL = re.compile(rb"""r=["']([A-Z]{1,3})(\d{1,12})["']""" + _NOT_EMPTY)
_FAR_CELL = re.compile(rb"""r=["'](?:[A-Z]{2,3}\d++|[A-Z]\d{6,}+)["']""" + _NOT_EMPTY)


@dataclass(frozen=True, slots=True)
class CheckedWorkbook:
    data: bytes
    # Where each row and column of `data` stood in the learner's file, from 0.
    rows: Sequence[int] = range(2**32)
    columns: Sequence[int] = range(2**32)


def checked(data: bytes) -> CheckedWorkbook:
    package = Package(data)
    members = {name: package.read(name) for name in package.names if _NEEDED.fullmatch(name)}
    sheets = _without_empty_tails({name: xml for name, xml in members.items() if _is_sheet(name, xml)})
    strings = b"".join(xml for name, xml in members.items() if name.lower().endswith("sharedstrings.xml"))
    check_tags(sum(2 * xml.count(b"</") for xml in (strings, *sheets.values())))
    sizes = dict(enumerate(map(len, _END_OF_STRING.split(strings))))
    used = (int(index) for xml in sheets.values() for index in _STRING_IN_CELL.findall(xml))
    if sum(sizes.get(index, 0) for index in used) > MAX_UNPACKED_BYTES:
        raise past(TOO_MUCH_TEXT)
    if any(map(_FAR_CELL.search, sheets.values())):
        return _with_gaps_closed(members, sheets)
    return CheckedWorkbook(_zipped(members | sheets))


def _is_sheet(name: str, xml: bytes) -> bool:
    return "/worksheets/" in name or _END_OF_ROWS.search(xml) is not None


def _without_empty_tails(sheets: dict[str, bytes]) -> dict[str, bytes]:
    """Formatting a whole column can leave a million empty rows after the last filled one."""
    trimmed, rows = {}, 0
    for name, xml in sheets.items():
        end = 0
        for row in _FILLED_ROW.finditer(xml):
            rows, end = rows + 1, row.end()
            if rows > MAX_ROWS + 1:  # one may be a header
                raise UnreadableError(TOO_MANY_ROWS)
        tail = _END_OF_ROWS.search(xml, end)
        if end and not tail:
            raise ValueError("the rows never end")
        trimmed[name] = xml[:end] + xml[tail.start() :] if end and tail else xml
    return trimmed


def _with_gaps_closed(members: dict[str, bytes], sheets: dict[str, bytes]) -> CheckedWorkbook:
    """The workbook without the rows and columns that no sheet uses."""
    from openpyxl.utils import column_index_from_string, get_column_letter

    def column(letters: bytes) -> int:
        return column_index_from_string(letters.decode()) - 1

    filled = [cell for xml in sheets.values() for cell in _FILLED_CELL.findall(xml)]
    rows = sorted({int(number) - 1 for _, number in filled})
    columns = sorted({column(letters) for letters, _ in filled})
    if len(rows) * len(columns) > MAX_CHARACTERS:
        raise past(TOO_MUCH_TEXT)

    def moved(address: re.Match[bytes]) -> bytes:
        letters = get_column_letter(bisect_left(columns, column(address[1])) + 1) if address[1] else ""
        return f'r="{letters}{bisect_left(rows, int(address[2]) - 1) + 1}"'.encode()

    sheets = {name: _ADDRESS.sub(moved, xml) for name, xml in sheets.items()}
    return CheckedWorkbook(_zipped(members | sheets), rows, columns)


def _zipped(members: dict[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return output.getvalue()
