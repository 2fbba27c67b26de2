"""The ways to read a page of words in Latin letters, and the choice among them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from statistics import median

from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.pages.latin import read_glossed, with_unsure_words_doubted
from vocab_owl.core.capture.photo.pages.transcript import read_as_lines, read_as_table
from vocab_owl.core.capture.rows import MAJORITY, MANY
from vocab_owl.core.capture.score import score
from vocab_owl.core.draft import Draft
from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import has_chinese

# The typed readings know more notations. The placed one allows for wrapping, and for OCR's damage.
_MIN_LEAD_TYPESET, _MIN_LEAD_OCR = 0.005, 0.15  # of a typed reading, for each entry
_MIN_SOUND_SHARE = 0.8  # of the best score
_SIZE_TOLERANCE = 0.15
_TRIED_PAGES = 3

_HEADING = re.compile(r"[A-Z][\w&-]*(?: [\w&-]+){0,4}")


class Reading(Enum):
    """The first wins a tie."""

    PLACED = auto()  # by where the pieces lie and the size of their type
    LINES = auto()
    TABLE = auto()


def best_of(readings: Sequence[Reading], boxes: list[Box], lexicon: Lexicon, *, typeset: bool) -> Draft:
    drafts = {reading: _read(reading, boxes, lexicon, typeset) for reading in readings}
    if len(drafts) == 1:
        return drafts[readings[0]]
    for draft in drafts.values():
        _leave_out_headings(draft, drafts[Reading.PLACED])
    scores = {reading: _standing(reading, draft, lexicon, typeset) for reading, draft in drafts.items()}
    rivals = readings if _is_set_in_one_size(boxes) else readings[:1]
    best = max(
        (each for each in rivals if drafts[each].candidates), key=scores.__getitem__, default=readings[0]
    )
    for reading, other in drafts.items():
        if score(other, lexicon) >= _MIN_SOUND_SHARE * scores[best] and reading is not best:
            _borrow_word_notes(drafts[best], other)
    return drafts[best]


def _leave_out_headings(typed: Draft, placed: Draft) -> None:
    """`Travel 旅行` among lower-case words is an entry only if its type and place say so."""
    words = {each.entry.word for each in placed.candidates}
    if sum(word[0].islower() for word in words) > len(words) * MAJORITY:
        seen = " ".join(words)
        typed.candidates = [
            each
            for each in typed.candidates
            if each.entry.word in seen or not _HEADING.fullmatch(each.entry.word)
        ]


def _standing(reading: Reading, draft: Draft, lexicon: Lexicon, typeset: bool) -> float:
    lead = 0 if reading is Reading.PLACED else _MIN_LEAD_TYPESET if typeset else _MIN_LEAD_OCR
    return score(draft, lexicon) - lead * len(draft.candidates)


def _is_set_in_one_size(boxes: list[Box]) -> bool:
    """Otherwise the type says what each line is, and a typed reading cannot see that."""
    sizes = [box.type_size(0, len(box.text)) for box in boxes]
    usual = median(sizes or [0])
    return sum(abs(size - usual) <= _SIZE_TOLERANCE * usual for size in sizes) >= MAJORITY * len(sizes)


def fitting_readings(pages: list[list[Box]], lexicon: Lexicon) -> list[Reading]:
    """For a long document, only those that prove their use on a few of its pages."""
    if len(pages) <= 2 * _TRIED_PAGES:
        return list(Reading)
    step = len(pages) // _TRIED_PAGES
    tried = {
        reading: [_read(reading, boxes, lexicon, True) for boxes in pages[step // 2 :: step]]
        for reading in Reading
    }
    totals = {
        reading: sum(_standing(reading, each, lexicon, True) for each in tried[reading])
        for reading in Reading
    }

    def is_of_use(reading: Reading) -> bool:
        entries = [each.entry for draft in tried[reading] for each in draft.candidates]
        has_synonyms = sum(bool(entry.synonyms) for entry in entries) > MANY * len(entries)
        return reading is Reading.PLACED or totals[reading] > totals[Reading.PLACED] or has_synonyms

    return list(filter(is_of_use, Reading))


def _read(reading: Reading, boxes: list[Box], lexicon: Lexicon, typeset: bool) -> Draft:
    if reading is Reading.PLACED:
        return read_glossed(boxes, lexicon, typeset=typeset)
    draft = read_as_lines(boxes) if reading is Reading.LINES else read_as_table(boxes)
    draft.candidates = [each for each in draft.candidates if not has_chinese(each.entry.word)]
    for candidate in () if typeset else draft.candidates:
        candidate.entry = replace(candidate.entry, phonetic="")  # the engine misreads IPA
    return with_unsure_words_doubted(draft, boxes)


def _borrow_word_notes(best: Draft, other: Draft) -> None:
    """Only the typed readings look for synonyms and misspellings."""
    noted = {each.entry.key: each.entry for each in other.candidates}
    for candidate in best.candidates:
        entry = candidate.entry
        if (notes := noted.get(entry.key)) and not (entry.synonyms or entry.misspelling):
            synonyms = tuple(
                each for each in notes.synonyms if all(map(ranks().get, re.findall("[a-z]+", each.lower())))
            )
            candidate.entry = replace(entry, synonyms=synonyms, misspelling=notes.misspelling)
