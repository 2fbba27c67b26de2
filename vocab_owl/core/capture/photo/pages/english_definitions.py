"""Pages that explain English words in English."""

import re
from dataclasses import replace
from statistics import median

from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.capture.notation.examples import is_example
from vocab_owl.core.capture.notation.headers import is_label
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.phonetics import is_phonetic
from vocab_owl.core.capture.notation.synonyms import is_series
from vocab_owl.core.capture.notation.word_classes import GRAMMAR_WORDS, NAMED_PARTS, lower_parts
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.pieces import MIN_HABIT_SHARE, PagePiece
from vocab_owl.core.capture.photo.geometry.table_rows import Lines, is_full, tight_gap, unwrapped
from vocab_owl.core.capture.photo.pages.transcript import ENTRY_LINES, read_tables, transcribe
from vocab_owl.core.draft import Draft
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry

MAX_HEAD_WORDS = 4
DEFINED_SHARE = 0.6  # of a glossary's words, at least, have a definition
MIN_ENTRIES_A_BOX = 1 / 12  # fewer are stray colons in prose
LONGER_BY = 2  # words: a definition against its headword
MAX_LONE_ENTRY_LINES = 3
ENTRY_GAP = 2.5  # line heights

_BARE_PART = re.compile(rf"^(\S+(?: \S+)?) ({NAMED_PARTS})\b(?!\.)")


def is_english_page(boxes: list[Box]) -> bool:
    return sum(has_chinese(box.text) for box in boxes) < MIN_HABIT_SHARE * len(boxes)


def read_definitions(boxes: list[Box]) -> Draft:
    """Empty unless most words have a definition, so that bare words and prose are left to others."""
    boxes = [replace(box, text=lower_parts(box.text)) for box in boxes if not has_chinese(box.text)]
    draft = read_tables(
        transcribe(boxes, has_entries=_has_entries, entry_lines=_entry_lines, is_sound=is_phonetic)
    )
    defined = [each.entry for each in draft.candidates if _is_defined(each.entry)]
    if len(defined) <= max(
        DEFINED_SHARE * (len(draft.candidates) + len(draft.failures)), MIN_ENTRIES_A_BOX * len(boxes)
    ):
        return Draft()
    if len(defined) == 1 and len(boxes) > MAX_LONE_ENTRY_LINES:
        return Draft()  # one long phrase among bare words
    if median(len(entry.meaning.split()) - len(entry.word.split()) for entry in defined) < LONGER_BY:
        return Draft()  # two columns of words and phrases
    # The engine misreads IPA, and a capital with no definition is a title.
    draft.candidates = [
        replace(each, entry=replace(each.entry, phonetic=""))
        for each in draft.candidates
        if each.entry.definitions or each.entry.word.islower()
    ]
    return draft


def _is_defined(entry: Entry) -> bool:
    headword = len(entry.word.split()) <= MAX_HEAD_WORDS and entry.key not in GRAMMAR_WORDS  # From: and To:
    return headword and bool(entry.definitions) and not is_example(entry.meaning, entry.word)


def _head(text: str) -> Entry | None:
    entry = parse_line(_BARE_PART.sub(r"\1 (\2)", text))
    return entry if entry and len(entry.word.split()) <= MAX_HEAD_WORDS else None


def _is_marked(entry: Entry | None) -> bool:
    return bool(entry and (entry.definitions or entry.part_of_speech or entry.phonetic))


def _has_entries(column: Lines) -> bool:
    heads = [_head(line.text) for line in column]
    return sum(bool(head and head.definitions) for head in heads) > ENTRY_LINES * len(column)


def _entry_lines(column: Lines) -> list[str]:
    """Each word on one line with its definition, however that was wrapped or set under it."""
    tight = tight_gap([column])
    texts: list[str] = []
    for above, line in zip([None, *column], column, strict=False):
        text, head = line.text, _head(line.text)
        if (is_label(text) and not _is_marked(head)) or not (texts or head):
            continue
        last = _head(texts[-1]) if texts else None
        if not above or not last or _is_marked(head) or line.y - above.y > ENTRY_GAP * line.height:
            texts.append(text)
        elif not last.definitions and _defines(text, last):
            texts[-1] += (" " if _is_marked(last) or text[0] in "/[(" else ": ") + text
        elif last.definitions and (head is None or _wraps(above, line, column, tight)):
            texts[-1] = unwrapped(texts[-1], text)
        else:
            texts.append(text)
    return [_BARE_PART.sub(r"\1 (\2)", text) for text in texts]


def _defines(text: str, word_above: Entry) -> bool:
    if is_series(text) and not word_above.word.islower():  # words under their title
        return False
    if (head := _head(text)) is None:
        return True
    is_longer = len(head.word.split()) > len(word_above.word.split())
    return (is_longer or _is_marked(word_above)) and strip_numbering(text) == text


def _wraps(above: PagePiece, line: PagePiece, column: Lines, tight: float) -> bool:
    return is_full(above, column) and above.text[-1] != "." and line.y - above.y < tight
