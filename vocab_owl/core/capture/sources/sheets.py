"""A spreadsheet or a text file as a draft, and the template that learners can ask for."""

import io

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.layout.cover_sheets import cover_names
from vocab_owl.core.capture.layout.tables import read_rows
from vocab_owl.core.capture.sources.text_rows import check_size, rows_of_text
from vocab_owl.core.capture.sources.workbooks import UNSUPPORTED, Sheet, read_xls, read_xlsx
from vocab_owl.core.draft import Draft, UnreadableError
from vocab_owl.core.text import shorten
from vocab_owl.core.words import STANDARD_COLUMNS

MOST_BYTES = 20 * 1024 * 1024

_WORKBOOKS = {b"PK\x03\x04": read_xlsx, b"\xd0\xcf\x11\xe0": read_xls}
_OTHER_FORMATS = {
    b"%pdf": " PDF",
    b"{\\rtf": " RTF 文档",
    b"<!doctype": "网页",
    b"<html": "网页",
    b"<table": "网页",
    b"<?xml": " XML 文件",
    b'{"': " JSON 文件",
    b'[{"': " JSON 文件",
}
_DAMAGED = "「{}」打不开，可能已经损坏。另存一份再发，或者直接把单词打给我。"
_TEMPLATE_ROWS = [
    ("erode", "ɪˈrəʊd", "v.", "侵蚀", "Waves erode the cliffs.\nThe soil has eroded.", "en"),
    ("erode", "", "v.", "削弱", "Inflation erodes our savings.", "en"),
    ("Apfel", "", "n.", "苹果", "Der Apfel ist rot.", "de"),
    ("踌躇", "chóu chú", "动词", "犹豫", "他踌躇了半天。", "zh"),
    ("之", "zhī", "助词", "的", "以子之矛，陷子之盾", "zh_classical", "虚词"),
    ("说", "yuè", "形容词", "愉快", "学而时习之，不亦说乎", "zh_classical", "通假字", "悦"),
]


def read_sheet(data: bytes, name: str) -> Draft:
    """Reads .xlsx, .xls, .csv, .tsv or .txt, whichever the content is. The name is for messages."""
    name = shorten(name, 40)
    if len(data) > MOST_BYTES:
        raise UnreadableError(f"「{name}」超过了 20 MB 的上限，拆成几份再发吧。")
    sheets = [sheet for sheet in _sheets(data, name) if sheet.rows]
    if not sheets:
        raise UnreadableError(f"「{name}」是空的。可以直接把单词打给我。")
    check_size([row for sheet in sheets for row in sheet.rows])
    collector = Collector()
    covers = cover_names([sheet for sheet in sheets if not sheet.hidden])
    for sheet in sheets:
        collector.sheet = f"「{sheet.name}」" if len(sheets) > 1 else ""
        if sheet.hidden:
            collector.note("是隐藏的工作表，没有读")
        elif sheet.name in covers:
            collector.note(f"只有 {len(sheet.rows)} 行，也没有释义，像是封面或说明，没有读")
        else:
            read_rows(sheet.rows, collector)
    draft = collector.draft()
    if not draft.candidates and not draft.failures:
        raise UnreadableError(f"「{name}」里没找到单词。可以直接把单词打给我。")
    return draft


def template() -> bytes:
    """An .xlsx with the standard columns and a few rows to overwrite."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "词汇表", "A2"
    for row in (STANDARD_COLUMNS, *_TEMPLATE_ROWS):
        sheet.append(row)
    for cell in sheet[1]:
        cell.font = Font(bold=True)
        sheet.column_dimensions[cell.coordinate[0]].width = 36 if cell.value == "examples" else 16
    for cell in sheet["E"]:
        cell.alignment = Alignment(wrap_text=True)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def _sheets(data: bytes, name: str) -> list[Sheet]:
    read_workbook = _WORKBOOKS.get(data[:4])
    if read_workbook is None:
        return [Sheet("", rows_of_text(_decode(data, name)))]
    try:
        return read_workbook(data)
    except UnreadableError:
        raise
    except Exception as error:  # on a broken file both libraries raise nearly anything
        raise UnreadableError(_DAMAGED.format(name)) from error


def _decode(data: bytes, name: str) -> str:
    from vocab_owl.core.decoding import decode

    opening = b"".join(data[:200].removeprefix(b"\xef\xbb\xbf").lower().split())
    for signature, kind in _OTHER_FORMATS.items():
        if opening.startswith(signature):
            raise UnreadableError(UNSUPPORTED.format(kind))
    text = decode(data)
    if text is None or "\0" in text:
        raise UnreadableError(
            f"「{name}」打不开：文件已损坏，或不是 UTF-8、GBK 文本。另存一份再发，或者直接把单词打给我。"
        )
    return text
