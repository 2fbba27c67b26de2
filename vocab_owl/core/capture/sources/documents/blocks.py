"""A document's lines and tables as sheets."""

from dataclasses import replace

from vocab_owl.core.capture.notation.headers import is_header, is_label
from vocab_owl.core.capture.notation.tokens import opens_in_chinese
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.capture.rows import Row, joined
from vocab_owl.core.capture.sources.contents import BODY_TEXT, Sheet
from vocab_owl.core.capture.sources.documents.lines import Line, as_list, entry_on, word_pages
from vocab_owl.core.capture.sources.documents.passages import running_english
from vocab_owl.core.capture.sources.text_rows import rows_of_text
from vocab_owl.core.text import has_chinese


def sheets_of(lines: list[Line], tables: list[list[Row]], *, passages: bool = True) -> list[Sheet]:
    """The text as one sheet and the tables as others, in the order in which they begin."""
    lines, tables = _with_asides_as_lines(lines, tables)
    sheets = [Sheet(f"表 {place}", rows) for place, rows in enumerate(_continued(tables), 1)]
    name = BODY_TEXT if sheets else ""
    if passages and (passage := running_english([line.text for line in lines])):
        glossary = [line for line in lines if (entry := entry_on(line.text)) and has_chinese(entry.meaning)]
        return [*sheets, Sheet(name, _rows(glossary), passage=passage)]
    starts = {rows[0][0] for rows in tables if rows}
    lines = [_as_caption(line) if line.number + 1 in starts else line for line in as_list(lines, starts)]
    if not sheets or len(lines) > sum(map(len, tables)) or any(map(_holds_word, lines)):
        sheets.append(Sheet(name, _rows(lines)))
    elif lines:
        sheets[0].notes.append(f"表格以外的 {len(lines)} 行是标题或说明，没有读")
    return sorted(sheets, key=lambda sheet: sheet.rows[0][0] if sheet.rows else 0)


def _with_asides_as_lines(lines: list[Line], tables: list[list[Row]]) -> tuple[list[Line], list[list[Row]]]:
    """Gives the lines, and the tables that are lists. One on a word's own page shows how it is used."""
    pages = word_pages(lines) if tables else []
    lists, boxed = [], []
    for rows in tables:
        if _is_text(rows):
            boxed += [Line(number, joined(cells)) for number, cells in rows]
        elif any(rows[0][0] in page for page in pages):
            boxed += [Line(number, f"备注：{joined(cells)}") for number, cells in rows]
        else:
            lists.append(rows)
    return sorted((line for line in lines + boxed if line.text.strip()), key=lambda line: line.number), lists


def _is_text(table: list[Row]) -> bool:
    """A table with no word of its own, as pasted from a dictionary, explains the word above it."""
    without_word = (cells for _, cells in table if len(cells) == 1 or opens_with_part(cells[0]))
    return sum(opens_in_chinese(joined(cells)) for cells in without_word) == len(table)


def _as_caption(line: Line) -> Line:
    """`Banking 银行` right above a table names it."""
    entry = entry_on(line.text) if line.text[0].isupper() else None
    named = entry and not (entry.phonetic or entry.part_of_speech)
    return replace(line, text=f"# {line.text}") if named else line


def _holds_word(line: Line) -> bool:
    return not is_label(line.text) and entry_on(line.text) is not None


def _continued(tables: list[list[Row]]) -> list[list[Row]]:
    """A table that repeats the header of the one before, or has its width and no header, carries it on."""
    whole: list[list[Row]] = []
    for rows in filter(None, tables):
        top, above = rows[0][1], whole[-1][0][1] if whole else []
        if top == above:
            whole[-1] += rows[1:]
        elif len(top) == len(above) and not is_header(top, on_top=True):
            whole[-1] += rows
        else:
            whole.append(list(rows))
    return whole


def _rows(lines: list[Line]) -> list[Row]:
    """Read as any text is, since tabs or commas may make columns of them."""
    rows = rows_of_text("\n".join(line.text for line in lines))
    return [(lines[number - 1].number, cells) for number, cells in rows]
