"""Tells a workbook's cover sheet, such as "Exported from …", from its lists."""

import re

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.layout.tables import read_rows
from vocab_owl.core.capture.sources.workbooks import Sheet
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry

_MOST_COVER_ROWS = 10
_TRIED_ROWS = 30
_COVER_NAME = re.compile("说明|封面|信息|目录|readme|info|about|cover", re.IGNORECASE)


def cover_names(sheets: list[Sheet]) -> set[str]:
    """The sheets of a few rows with no meanings, if another sheet has some."""
    if len(sheets) < 2:
        return set()
    covers = {sheet.name for sheet in sheets if len(sheet.rows) <= _MOST_COVER_ROWS and not _is_list(sheet)}
    others = (sheet for sheet in sheets if sheet.name not in covers)
    return covers if covers and any(entry.definitions for each in others for entry in _tried(each)) else set()


def _is_list(sheet: Sheet) -> bool:
    entries = _tried(sheet)
    if _COVER_NAME.search(sheet.name):  # 「导出方式：手动」 only looks like a Chinese word and its meaning
        entries = [entry for entry in entries if not has_chinese(entry.word)]
        if len(entries) <= len(sheet.rows) / 2:  # nor is 「每天背一个List」 an entry
            entries = [entry for entry in entries if entry.word.islower()]
    plain_words = sum(entry.word.isascii() and entry.word.islower() for entry in entries)
    return plain_words > len(entries) / 2 or any(
        has_chinese(entry.meaning) or entry.part_of_speech or entry.phonetic for entry in entries
    )


def _tried(sheet: Sheet) -> list[Entry]:
    collector = Collector()
    read_rows([(number, list(cells)) for number, cells in sheet.rows[:_TRIED_ROWS]], collector)
    return [candidate.entry for candidate in collector.draft().candidates]
