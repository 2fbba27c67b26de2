"""The ways to read a page of words in Latin letters, and the choice among them by one score."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from statistics import median

from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.furniture import page_pieces
from vocab_owl.core.capture.photo.geometry.page_words import Page, lay_out
from vocab_owl.core.capture.photo.geometry.pieces import PagePiece
from vocab_owl.core.capture.photo.pages.cards import lone_card, stacked_cards
from vocab_owl.core.capture.photo.pages.latin import draft_of_page, with_unsure_words_doubted
from vocab_owl.core.capture.photo.pages.margin_notes import margin_notes
from vocab_owl.core.capture.photo.pages.transcript import read_as_lines, read_as_table
from vocab_owl.core.capture.rows import MAJORITY, MANY
from vocab_owl.core.capture.score import score, verdicts
from vocab_owl.core.draft import Candidate, Draft
from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import bare, has_chinese

TWO_READINGS = "这一行有两种读法，核对一下"

# The typed readings know more notations. The placed ones allow for wrapping, and for OCR's damage.
_MIN_LEAD_TYPESET, _MIN_LEAD_OCR = 0.005, 0.04  # of a typed reading, for each entry
_NARROW_MARGIN = 0.01  # for each entry
_MIN_SOUND_SHARE = 0.8  # of the best score
_SIZE_TOLERANCE = 0.15
_TRIED_PAGES = 3
_EXAMPLE_WORTH = 0.001  # enough to settle a tie

_HEADING = re.compile(r"[A-Z][\w&-]*(?: [\w&-]+){0,4}\.?")


class PageReading(Enum):
    """The first wins a tie."""

    COLUMNS = auto()  # words, each with what stands beside or under it
    CARDS = auto()  # words in large type, each with the Chinese near it that fits
    MARGIN_NOTES = auto()  # columns, and words pencilled in beside them
    LINES = auto()  # as if each row had been typed
    TABLE = auto()  # as if each cell had been filled in on a sheet


PLACED = (PageReading.COLUMNS, PageReading.CARDS, PageReading.MARGIN_NOTES)


def best_of(
    readings: Sequence[PageReading], boxes: list[Box], lexicon: Lexicon, *, typeset: bool, runner_up: int = 0
) -> Draft:
    """`runner_up` asks for the reading that came so many places after the best."""
    pieces = page_pieces(boxes)
    card = lone_card([piece.copy() for piece in pieces], lexicon)
    if card and not (typeset and _is_set_in_one_size(boxes)):
        return draft_of_page(Page([card], []), lexicon, typeset=typeset)
    drafts = {reading: _read(reading, boxes, pieces, lexicon, typeset) for reading in readings}
    if len(drafts) == 1:
        return drafts[PageReading.COLUMNS]
    for reading in drafts.keys() - PLACED:
        _leave_out_headings(drafts[reading], drafts[PageReading.COLUMNS])
    scores = {reading: score(draft, lexicon) for reading, draft in drafts.items()}
    standings = {each: _standing(each, drafts[each], scores[each], typeset) for each in drafts}
    rivals = _rivals(drafts, boxes)
    order = sorted(drafts, key=lambda each: (each not in rivals, -standings[each]))
    ranked = _distinct(drafts, _plausible(drafts, order, lexicon))
    chosen = ranked[runner_up % len(ranked)] if rivals else PageReading.COLUMNS
    best = replace(drafts[chosen], readings=len(ranked))
    for reading, other in drafts.items():
        if reading not in PLACED and scores[reading] >= _MIN_SOUND_SHARE * standings[chosen]:
            _borrow_word_notes(best, other)
    second = ranked[1] if len(ranked) > 1 and not runner_up else None
    if second and second in rivals:
        margin = score(best, lexicon) - scores[second]  # with the notes that it has borrowed
        if margin < _NARROW_MARGIN * len(best.candidates):
            _doubt_differences(best, drafts[second])
    return best


def _plausible(
    drafts: dict[PageReading, Draft], order: list[PageReading], lexicon: Lexicon
) -> list[PageReading]:
    """Those that keep most of the words which the dictionary bears out in the first."""
    best = drafts[order[0]].candidates
    sure = {each.entry.key for each, fits in zip(best, verdicts(best, lexicon), strict=True) if fits}
    return [each for each in order if len(sure & _entries(drafts[each]).keys()) >= len(sure) * MAJORITY]


def _distinct(drafts: dict[PageReading, Draft], order: list[PageReading]) -> list[PageReading]:
    """Of the readings that give the same entries, the first."""
    firsts: dict[frozenset[tuple[str, str]], PageReading] = {}
    for reading in order:
        if entries := _entries(drafts[reading]):
            firsts.setdefault(frozenset(entries.items()), reading)
    return list(firsts.values())


def _entries(draft: Draft) -> dict[str, str]:
    return {each.entry.key: bare(each.entry.meaning) for each in draft.candidates}


def _doubt_differences(best: Draft, second: Draft) -> None:
    others = _entries(second)
    for candidate in best.candidates:
        if others.get(candidate.entry.key) != bare(candidate.entry.meaning):
            candidate.doubt = candidate.doubt or TWO_READINGS


def fitting_readings(pages: list[list[Box]], lexicon: Lexicon) -> list[PageReading]:
    """For a long document, only those that prove their use on a few of its pages."""
    if len(pages) <= 2 * _TRIED_PAGES:
        return list(PageReading)
    step = len(pages) // _TRIED_PAGES
    tried = [(boxes, page_pieces(boxes)) for boxes in pages[step // 2 :: step]]
    totals, with_synonyms = {}, set()
    for reading in PageReading:
        drafts = [_read(reading, boxes, pieces, lexicon, True) for boxes, pieces in tried]
        totals[reading] = sum(_standing(reading, draft, score(draft, lexicon), True) for draft in drafts)
        entries = [each.entry for draft in drafts for each in draft.candidates]
        if sum(bool(entry.synonyms) for entry in entries) > MANY * len(entries):
            with_synonyms.add(reading)
    return [
        each for each in PageReading if totals[each] >= totals[PageReading.COLUMNS] or each in with_synonyms
    ]


def _read(
    reading: PageReading, boxes: list[Box], pieces: list[PagePiece], lexicon: Lexicon, typeset: bool
) -> Draft:
    if reading is PageReading.MARGIN_NOTES:
        return _read_with_margin_notes(boxes, lexicon, typeset)
    if reading in PLACED:
        own = [piece.copy() for piece in pieces]  # a layout changes their kinds
        page = lay_out(own) if reading is PageReading.COLUMNS else Page(stacked_cards(own, lexicon), [])
        return draft_of_page(page, lexicon, typeset=typeset)
    draft = read_as_lines(boxes) if reading is PageReading.LINES else read_as_table(boxes, lexicon)
    draft.candidates = [each for each in draft.candidates if not has_chinese(each.entry.word)]
    for candidate in () if typeset else draft.candidates:
        candidate.entry = replace(candidate.entry, phonetic="")  # the engine misreads IPA
    return with_unsure_words_doubted(draft, boxes)


def _read_with_margin_notes(boxes: list[Box], lexicon: Lexicon, typeset: bool) -> Draft:
    if not (notes := margin_notes(boxes)):
        return Draft()
    rest = [box for box in boxes if box not in notes and box not in notes.values()]
    draft = draft_of_page(lay_out(page_pieces(rest)), lexicon, typeset=typeset)
    printed = [each for each in draft.candidates if each.entry.word.islower() or each.entry.part_of_speech]
    if len(printed) <= len(notes):  # the notes are the list itself, and the rest is a menu
        return Draft()
    entries = (parse_line(f"{word.text} {meaning.text}") for word, meaning in notes.items())
    draft.candidates += [Candidate(entry) for entry in entries if entry]
    return draft


def _rivals(drafts: dict[PageReading, Draft], boxes: list[Box]) -> list[PageReading]:
    """Where the type says what each line is, a typed reading is blind."""
    is_plain = _is_set_in_one_size(boxes)
    return [each for each, draft in drafts.items() if draft.candidates and (is_plain or each in PLACED)]


def _leave_out_headings(typed: Draft, placed: Draft) -> None:
    """`Travel 旅行` among lower-case words is an entry only if its type and place say so."""
    words = [each.entry.word for each in placed.candidates]
    if sum(word[0].islower() for word in words) > len(words) * MAJORITY:
        seen = " ".join(words)
        typed.candidates = [
            each
            for each in typed.candidates
            if each.entry.word in seen or not _HEADING.fullmatch(each.entry.word)
        ]


def _standing(reading: PageReading, draft: Draft, own_score: float, typeset: bool) -> float:
    lead = 0 if reading in PLACED else _MIN_LEAD_TYPESET if typeset else _MIN_LEAD_OCR
    examples = sum(len(each.entry.examples) for each in draft.candidates)
    return own_score + _EXAMPLE_WORTH * examples - lead * len(draft.candidates)


def _is_set_in_one_size(boxes: list[Box]) -> bool:
    sizes = [box.type_size(0, len(box.text)) for box in boxes]
    usual = median(sizes or [0])
    return sum(abs(size - usual) <= _SIZE_TOLERANCE * usual for size in sizes) >= MAJORITY * len(sizes)


def _borrow_word_notes(best: Draft, other: Draft) -> None:
    """Only the typed readings look for synonyms and misspellings."""
    noted = {each.entry.key: each.entry for each in other.candidates}
    for candidate in best.candidates:
        entry = candidate.entry
        if (notes := noted.get(entry.key)) and not (entry.synonyms or entry.misspelling):
            synonyms = tuple(filter(_is_spelt_right, notes.synonyms))
            candidate.entry = replace(entry, synonyms=synonyms, misspelling=notes.misspelling)


def _is_spelt_right(phrase: str) -> bool:
    return all(word in ranks() for word in re.findall("[a-z]+", phrase.lower()))
