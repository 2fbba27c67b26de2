"""Hands the sheets of any source to the layout, as the learner chose, and makes one draft of them."""

from collections.abc import Iterator
from dataclasses import replace

from vocab_owl.core.capture.layout.cells import cut_into_rows
from vocab_owl.core.capture.layout.collector import Collector, with_examples
from vocab_owl.core.capture.layout.headings import name_in
from vocab_owl.core.capture.layout.tables.blocks import read_rows
from vocab_owl.core.capture.layout.tables.rival_columns import better_columns
from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.capture.notation.markup import plain
from vocab_owl.core.capture.rows import Row
from vocab_owl.core.capture.sources.contents import BODY_TEXT, Sheet
from vocab_owl.core.capture.sources.cover_sheets import cover_names
from vocab_owl.core.capture.sources.limits import MAX_CELL_LENGTH, Allowance
from vocab_owl.core.capture.sources.text_rows import check_size
from vocab_owl.core.draft import MAX_TITLE, Candidate, Choice, Choices, ColumnSample, Draft, Table
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import fold, shorten

_SAMPLED_ROWS, _SAMPLED_COLUMNS, _SAMPLED_CELLS, _SAMPLE_LENGTH = 100, 40, 4, 30


def draft_of(
    sheets: list[Sheet], choices: Choices | None = None, heading: str = "", lexicon: Lexicon | None = None
) -> Draft:
    """`heading` is what the learner said of the words, which may name their language.

    With a lexicon, columns that it does not bear out give way to ones that it does.
    """
    check_size(Allowance().take(row for sheet in sheets for row in sheet.rows))
    sheets = [sheet for sheet in sheets if sheet.rows or sheet.notes or sheet.passage]
    collector = Collector()
    for sheet in sheets:
        collector.sheet = _label(sheet, sheets)
        collector.announce(heading)
        _leave_out_long_cells(sheet, collector)
        _cut_lone_column(sheet)
        for note in sheet.notes:
            collector.note(note)
    tables = _read_sheets(sheets, choices or {}, collector, lexicon)
    draft = collector.draft()
    draft.tables = [table for _, table in tables]
    draft.passage = "\n\n".join(sheet.passage for sheet in sheets if sheet.passage)
    read = [(sheet, table.taken) for sheet, table in tables if not table.taken.left_out]
    for sheet, taken in read:
        if not sheet.entries:
            _add_row_details(sheet, taken, draft.candidates)
    draft.title = _title([sheet for sheet, _ in read], draft.title)
    draft.candidates = [with_examples(candidate) for candidate in draft.candidates]
    return draft


def _read_sheets(
    sheets: list[Sheet], choices: Choices, collector: Collector, lexicon: Lexicon | None
) -> list[tuple[Sheet, Table]]:
    filled = [sheet for sheet in sheets if sheet.rows]
    covers = cover_names([sheet for sheet in filled if not sheet.hidden and sheet.word_column is None])
    reasons = [_why_left_out(each, choices.get(each.name, Choice()), each.name in covers) for each in filled]
    tables = []
    for sheet, reason in zip(filled, reasons, strict=True):
        collector.sheet = _label(sheet, sheets)
        choice, columns = choices.get(sheet.name, Choice()), _samples(_headed(sheet))
        if reason:
            collector.note(f"{reason}，没有读")
            taken = Choice(left_out=True)
        elif sheet.entries and choice.word is None and choice.meaning is None:
            for number, entry in sheet.entries.items():
                candidate = collector.add(number, entry, verbatim=True)
                candidate.progress, candidate.unit = sheet.progress.get(number), sheet.units.get(number, "")
            taken = Choice(0, 1, left_out=False)
        else:
            choice = _completed(choice, sheet, lexicon)
            if reasons.count("") > 1:
                collector.open_section(_own_name(sheet))
            collector.announce(sheet.name)
            taken = replace(read_rows(_headed(sheet), collector, choice), left_out=False)
        tables.append((sheet, Table(sheet.name, len(sheet.rows), columns, taken, sheet.deck)))
    return tables


def _completed(choice: Choice, sheet: Sheet, lexicon: Lexicon | None) -> Choice:
    """The learner's choice comes first, then the source's, then the dictionary's."""
    if choice.word is None and choice.meaning != sheet.word_column:
        choice = replace(choice, word=sheet.word_column)
    if lexicon and choice.word is None and choice.meaning is None:
        return better_columns(_headed(sheet), lexicon)
    return choice


def _own_name(sheet: Sheet) -> str:
    """The name that the learner gave it. One with a header or a title of the source's making has none."""
    return "" if sheet.header or sheet.title is not None or sheet.name == BODY_TEXT else name_in(sheet.name)


def _title(sheets: list[Sheet], heading: str) -> str:
    """The name of one of several sheets is that of a unit."""
    names = [name for sheet in sheets if (name := _own_name(sheet))]
    given = {sheet.title or "" for sheet in sheets}
    if any(given):  # several decks have no name in common
        return shorten(given.pop(), MAX_TITLE) if len(given) == 1 else ""
    if len(sheets) > 1:
        return "" if heading in names else heading
    return heading or "".join(names)


def _headed(sheet: Sheet) -> list[Row]:
    return [(0, list(sheet.header)), *sheet.rows] if sheet.header else sheet.rows


def _label(sheet: Sheet, sheets: list[Sheet]) -> str:
    return f"「{sheet.name}」" if len(sheets) > 1 else ""


def _leave_out_long_cells(sheet: Sheet, collector: Collector) -> None:
    for number, cells in sheet.rows:
        # A line of a text is no cell: it may be a whole list with commas, which the layout cuts up.
        if max(map(len, cells)) > MAX_CELL_LENGTH and (sheet.name or len(cells) > 1):
            cells[:] = [plain(cell) if len(cell) > MAX_CELL_LENGTH else cell for cell in cells]
            if long := [cell for cell in cells if len(cell) > MAX_CELL_LENGTH]:
                collector.fail(
                    number, f"有一格超过了 {MAX_CELL_LENGTH:,} 字的上限，这一格没有读", long[0][:100]
                )
                cells[:] = ["" if len(cell) > MAX_CELL_LENGTH else cell for cell in cells]
    sheet.rows[:] = [row for row in sheet.rows if any(row[1])]


def _cut_lone_column(sheet: Sheet) -> None:
    """A spreadsheet that opens a CSV with the wrong delimiter puts each whole line in its first column."""
    if (
        sheet.name
        and not sheet.header
        and not any(any(cells[1:]) or "\n" in cells[0] for _, cells in sheet.rows)
    ):
        rows = cut_into_rows("\n".join(cells[0] for _, cells in sheet.rows))
        sheet.rows[:] = [(sheet.rows[place - 1][0], cells) for place, cells in rows]


def _why_left_out(sheet: Sheet, choice: Choice, is_cover: bool) -> str:
    if choice.left_out:
        return "按你说的"
    if choice != Choice():
        return ""
    if sheet.hidden:
        return "是隐藏的工作表"
    return f"只有 {len(sheet.rows)} 行，不像词表，像是封面或说明" if is_cover else ""


def _samples(rows: list[Row]) -> tuple[ColumnSample, ...]:
    columns: dict[int, list[str]] = {}
    for _, cells in rows[:_SAMPLED_ROWS]:
        for index, cell in enumerate(cells):
            if cell and len(sample := columns.setdefault(index, [])) < _SAMPLED_CELLS:
                sample.append(shorten(" ".join(plain(cell[:MAX_CELL_LENGTH]).split()), _SAMPLE_LENGTH))
    return tuple(ColumnSample(index, tuple(columns[index])) for index in sorted(columns)[:_SAMPLED_COLUMNS])


def _add_row_details(sheet: Sheet, taken: Choice, candidates: list[Candidate]) -> None:
    """Gives the progress, unit and examples that came with a row to the candidate that it became."""
    detailed = sheet.progress.keys() | sheet.examples.keys() | sheet.units.keys()
    by_key = {candidate.entry.key: candidate for candidate in candidates} if detailed else {}
    for number, cells in (row for row in sheet.rows if row[0] in detailed):
        # The layout may have found a row's word in another cell, or with its phonetic beside it.
        texts = (cell.partition("\n")[0] for cell in (*cells[taken.word or 0 :][:1], *cells))
        keys = (key for text in texts for key in _keys(text))
        if owner := next(filter(None, map(by_key.get, keys)), None):
            owner.progress = owner.progress or sheet.progress.get(number)
            owner.examples += sheet.examples.get(number, ())
            owner.unit = sheet.units.get(number, owner.unit)


def _keys(text: str) -> Iterator[str]:
    yield fold(text)
    if entry := parse_line(text):
        yield entry.key
