"""Hands the sheets of any source to the layout, as the learner chose, and makes one draft of them."""

from collections.abc import Iterator
from dataclasses import replace

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.layout.tables.blocks import read_rows
from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.capture.notation.markup import plain
from vocab_owl.core.capture.rows import Row
from vocab_owl.core.capture.sources.contents import Sheet
from vocab_owl.core.capture.sources.cover_sheets import cover_names
from vocab_owl.core.capture.sources.limits import MAX_CELL_LENGTH, Allowance
from vocab_owl.core.capture.sources.text_rows import check_size
from vocab_owl.core.draft import Candidate, Choice, Choices, ColumnSample, Draft, Table
from vocab_owl.core.text import fold, shorten

_SAMPLED_ROWS, _SAMPLED_COLUMNS, _SAMPLED_CELLS, _SAMPLE_LENGTH = 100, 40, 4, 30


def draft_of(sheets: list[Sheet], choices: Choices | None = None) -> Draft:
    check_size(Allowance().take(row for sheet in sheets for row in sheet.rows))
    sheets = [sheet for sheet in sheets if sheet.rows or sheet.notes or sheet.passage]
    collector = Collector()
    for sheet in sheets:
        collector.sheet = _label(sheet, sheets)
        _leave_out_long_cells(sheet, collector)
        for note in sheet.notes:
            collector.note(note)
    filled = [sheet for sheet in sheets if sheet.rows]
    covers = cover_names([sheet for sheet in filled if not sheet.hidden and sheet.word_column is None])
    tables = []
    for sheet in filled:
        collector.sheet = _label(sheet, sheets)
        choice, columns = (choices or {}).get(sheet.name, Choice()), _samples(_headed(sheet))
        if reason := _why_left_out(sheet, choice, sheet.name in covers):
            collector.note(f"{reason}，没有读")
            taken = Choice(left_out=True)
        else:
            if choice.word is None and choice.meaning != sheet.word_column:
                choice = replace(choice, word=sheet.word_column)
            collector.announce(sheet.name)
            taken = replace(read_rows(_headed(sheet), collector, choice), left_out=False)
        tables.append(Table(sheet.name, len(sheet.rows), columns, taken))
    draft = collector.draft()
    draft.tables, draft.passage = tables, "\n\n".join(sheet.passage for sheet in sheets if sheet.passage)
    for sheet, table in zip(filled, tables, strict=True):
        for number, candidate in _owners(sheet, table.taken, draft.candidates):
            candidate.progress = candidate.progress or sheet.progress.get(number)
            candidate.examples += sheet.examples.get(number, ())
    draft.candidates = [with_examples(candidate) for candidate in draft.candidates]
    return draft


def with_examples(candidate: Candidate) -> Candidate:
    """The examples that wait beside an entry open its first sense, once it has one."""
    if not (candidate.examples and candidate.entry.definitions):
        return candidate
    first, *others = candidate.entry.definitions
    first = replace(first, examples=tuple(dict.fromkeys(candidate.examples + first.examples)))
    return replace(candidate, entry=replace(candidate.entry, definitions=(first, *others)), examples=())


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


def _owners(sheet: Sheet, taken: Choice, candidates: list[Candidate]) -> Iterator[tuple[int, Candidate]]:
    """The candidate that each row became, for the rows that bring progress or examples with them."""
    if taken.left_out or not (sheet.progress or sheet.examples):
        return
    by_key = {candidate.entry.key: candidate for candidate in candidates}
    for number, cells in sheet.rows:
        if number in sheet.progress or number in sheet.examples:
            # The layout may have found a row's word in another cell, or with its phonetic beside it.
            texts = (cell.partition("\n")[0] for cell in (*cells[taken.word or 0 :][:1], *cells))
            keys = (key for text in texts for key in _keys(text))
            if owner := next(filter(None, map(by_key.get, keys)), None):
                yield number, owner


def _keys(text: str) -> Iterator[str]:
    yield fold(text)
    if entry := parse_line(text):
        yield entry.key
