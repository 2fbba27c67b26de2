"""Chooses how to read a page, by the languages on it."""

from collections.abc import Sequence
from dataclasses import replace

from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.page_words import MIN_LIST
from vocab_owl.core.capture.photo.geometry.straighten import straighten
from vocab_owl.core.capture.photo.pages.chinese import is_chinese_page, read_chinese
from vocab_owl.core.capture.photo.pages.english_definitions import is_english_page, read_definitions
from vocab_owl.core.capture.photo.pages.german import as_german, forms_of, is_german, with_plain_headwords
from vocab_owl.core.capture.photo.pages.latin import with_unsure_words_doubted
from vocab_owl.core.capture.photo.pages.prose import passage_of
from vocab_owl.core.capture.photo.pages.readings import PLACED, PageReading, best_of
from vocab_owl.core.draft import Draft
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import has_chinese

FEW_WORDS = 1 / 4  # for each line of a Chinese page
MIN_GLOSSARY = 5  # a passage with this many words explained beside it is read for those


def read_page(
    boxes: list[Box],
    lexicon: Lexicon,
    *,
    typeset: bool = False,
    readings: Sequence[PageReading] = tuple(PageReading),
    runner_up: int = 0,
) -> Draft:
    """`typeset` boxes come from a file's own text, so they lie straight and their phonetics are right."""
    boxes = boxes if typeset else straighten(boxes)
    if passage := passage_of(boxes):
        draft = best_of(readings, boxes, lexicon, typeset=typeset)
        glossed = [each for each in draft.candidates if has_chinese(each.entry.meaning)]
        is_list = len(glossed) >= MIN_GLOSSARY or 0 < len(glossed) == len(draft.candidates)
        return _numbered(Draft(glossed)) if is_list else Draft(passage=passage)
    chinese = is_chinese_page(boxes)
    if chinese and (draft := read_chinese(boxes, lexicon)).candidates:
        return _numbered(with_unsure_words_doubted(draft, boxes))
    draft = _read_latin(boxes, lexicon, typeset, PLACED if chinese else readings, runner_up)
    if chinese and len(draft.candidates) < FEW_WORDS * len(boxes) and not _is_vocabulary(draft, lexicon):
        return Draft()  # WiFi on a menu, VIP on a receipt
    if is_german(draft.candidates, lexicon):
        draft = _read_latin(with_plain_headwords(boxes), lexicon, typeset, PLACED, runner_up)
        forms = forms_of(boxes)
        draft.candidates = [as_german(each, forms.get(each.entry.word, "")) for each in draft.candidates]
    return _numbered(draft)


def _read_latin(
    boxes: list[Box], lexicon: Lexicon, typeset: bool, readings: Sequence[PageReading], runner_up: int
) -> Draft:
    """Chinese meanings come first, however much English stands around them."""
    draft = best_of(readings, boxes, lexicon, typeset=typeset, runner_up=runner_up)
    glossed = sum(has_chinese(each.entry.meaning) for each in draft.candidates) > len(draft.candidates) / 2
    if not glossed and is_english_page(boxes) and (defined := read_definitions(boxes)).candidates:
        return with_unsure_words_doubted(defined, boxes)
    return draft


def _is_vocabulary(draft: Draft, lexicon: Lexicon) -> bool:
    """Brands and signs have capitals, so it takes several such words, each with a meaning."""
    entries = [each.entry for each in draft.candidates]
    if any(e.part_of_speech or (e.word.islower() and e.word.replace(" ", "").isalpha()) for e in entries):
        return True
    capitalised = [entry.word for entry in entries if entry.definitions and entry.word.istitle()]
    return sum(map(lexicon.is_word, capitalised)) >= MIN_LIST


def _numbered(draft: Draft) -> Draft:
    places = enumerate(draft.candidates, 1)
    return replace(draft, candidates=[replace(each, where=f"图中第 {number} 个") for number, each in places])
