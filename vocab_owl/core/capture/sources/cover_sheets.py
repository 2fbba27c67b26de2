"""Tells a file's lists from what stands beside them: a cover, a study plan, a handout's instructions."""

import re

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.layout.tables.blocks import read_rows
from vocab_owl.core.capture.notation.headers import is_header
from vocab_owl.core.capture.rows import HALF, MAJORITY
from vocab_owl.core.capture.sources.contents import BODY_TEXT, Sheet
from vocab_owl.core.text import fold, has_chinese
from vocab_owl.core.words import Entry, Language

_MAX_COVER_ROWS = 10
_TRIED_ROWS = 100  # and the most that a sheet may have if its name gives it away
_COVER_NAME = re.compile(
    "说明|封面|信息$|目录|计划|进度|成绩|统计|资料|^资源$|readme|info$|about|cover$|plan$|schedule|progress|scores",
    re.IGNORECASE,
)


def cover_names(sheets: list[Sheet]) -> set[str]:
    """The sheets that are short or named so and hold no list, if another sheet has meanings."""
    if len(sheets) < 2:
        return set()
    names = {fold(sheet.name) for sheet in sheets}  # which a table of contents lists
    tried = {sheet.name: [each for each in _tried(sheet) if each.key not in names] for sheet in sheets}
    explained = max(([each for each in entries if each.definitions] for entries in tried.values()), key=len)
    lower_case = sum(entry.word[0].islower() for entry in explained) > len(explained) * MAJORITY
    covers = {
        sheet.name
        for sheet in sheets
        if len(sheet.rows) <= (_TRIED_ROWS if _is_named_aside(sheet) else _MAX_COVER_ROWS)
        and not _is_list(sheet, tried[sheet.name], lower_case=lower_case)
    }
    others = (entry for name, entries in tried.items() if name not in covers for entry in entries)
    return covers if any(entry.definitions for entry in others) else set()


def _is_named_aside(sheet: Sheet) -> bool:
    return sheet.name == BODY_TEXT or _COVER_NAME.search(sheet.name) is not None


def _is_list(sheet: Sheet, entries: list[Entry], *, lower_case: bool) -> bool:
    """`lower_case` is how the file's longest list writes its words."""
    if any(map(_is_marked, entries)):
        return True
    plain = [entry for entry in entries if entry.word[0].islower()]
    explained = [entry for entry in entries if has_chinese(entry.meaning)]
    latin = [entry for entry in explained if entry.language is not Language.ZH]
    if _COVER_NAME.search(sheet.name):  # 「导出方式：手动」 and 「每天背一个List」 only look like entries
        return len(plain if lower_case else latin or plain) >= len(sheet.rows) * HALF
    if any(has_chinese(entry.meaning) for entry in plain) or (explained and not lower_case):
        return True
    if sheet.name == BODY_TEXT:
        return max(len(plain), len(latin)) >= len(sheet.rows) * HALF
    listed = len(plain) > len(entries) * HALF and len(plain) >= len(sheet.rows) * HALF
    return listed or (bool(explained) and not _is_form(sheet, explained))


def _is_marked(entry: Entry) -> bool:
    return bool(entry.part_of_speech or entry.phonetic or entry.word_type)


def _is_form(sheet: Sheet, entries: list[Entry]) -> bool:
    """「学生姓名 | Leo」, or rows under 「项目 | 评价」: the Chinese names fields."""
    top = next((cells for _, cells in sheet.rows if sum(map(bool, cells)) > 1), None)
    if top is None or is_header(top, on_top=True) or has_chinese(entries[0].word):
        return False
    return has_chinese(next(filter(None, top)))


def _tried(sheet: Sheet) -> list[Entry]:
    collector = Collector()
    read_rows([(number, list(cells)) for number, cells in sheet.rows[:_TRIED_ROWS]], collector)
    return [candidate.entry for candidate in collector.draft().candidates]
