"""Words as .xlsx or .csv, a row for each sense, in the columns that capture reads back as written."""

import csv
import io
from collections.abc import Iterator, Sequence

from vocab_owl.core.formats.archive import ArchivedWord
from vocab_owl.core.words import STANDARD_COLUMNS, SYNONYMS_COLUMN, Sense

_COLUMNS = (*STANDARD_COLUMNS, "vocab_id", "library", "due", "book", "field")

_WIDTHS = {"word": 20, "phonetic": 20, "definitions": 36, "examples": 70, "vocab_id": 21}
_USUAL_WIDTH = 15
_FORMULA_STARTS = ("=", "+", "@", "-")


def render_csv(words: Sequence[ArchivedWord]) -> bytes:
    """Excel needs the byte-order mark to read UTF-8, and the apostrophe to leave a formula as text."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerows(
        [f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell for cell in row] for row in _table(words)
    )
    return text.getvalue().encode("utf-8-sig")


def render_xlsx(words: Sequence[ArchivedWord]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.styles import Alignment, Font, NamedStyle
    from openpyxl.styles.fonts import DEFAULT_FONT
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    book.add_named_style(NamedStyle("header", font=Font(name=DEFAULT_FONT.name, size=11, bold=True)))
    book.add_named_style(
        NamedStyle(
            "text", DEFAULT_FONT, alignment=Alignment(wrap_text=True, vertical="top"), number_format="@"
        )
    )
    sheet = book.create_sheet("词汇表")
    sheet.freeze_panes = "B2"
    header, *rows = _table(words)
    for number, name in enumerate(header, 1):
        sheet.column_dimensions[get_column_letter(number)].width = _WIDTHS.get(name, _USUAL_WIDTH)

    def text_cell(text: str, style: str) -> Cell:
        cell = WriteOnlyCell(sheet, text)
        cell.data_type, cell.style = "s", style  # or "=1+1" would be stored as a formula
        return cell

    sheet.append([text_cell(name, "header") for name in header])
    for row in rows:
        sheet.append([text_cell(text, "text") if text else None for text in row])
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def _table(words: Sequence[ArchivedWord]) -> Iterator[tuple[str, ...]]:
    """The header, then the rows."""
    has_synonyms = any(word.synonyms for word in words)
    yield (*_COLUMNS, SYNONYMS_COLUMN) if has_synonyms else _COLUMNS
    for word in words:
        for sense in word.definitions or (Sense(""),):
            yield (
                word.word,
                word.phonetic,
                sense.part_of_speech or word.part_of_speech,
                sense.text,
                "\n".join(sense.examples),
                word.language.value,
                word.word_type,
                word.original_char,
                word.vocab_id,
                word.library.value,
                word.due.isoformat() if word.due else "",
                word.book,
                word.field,
                *([", ".join(word.synonyms)] if has_synonyms else []),
            )
