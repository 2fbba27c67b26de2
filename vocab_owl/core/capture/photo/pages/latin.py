"""Pages of words in Latin letters, with Chinese meanings or none."""

import re
from dataclasses import replace
from math import inf

from vocab_owl.core.capture.doubts import OTHER_MEANING
from vocab_owl.core.capture.layout.outliers import LEFT_OUT, MIN_CERTAIN, outliers
from vocab_owl.core.capture.notation.entry_line import language_of
from vocab_owl.core.capture.notation.examples import mentions
from vocab_owl.core.capture.notation.headwords import headword
from vocab_owl.core.capture.notation.phonetics import clean_phonetic
from vocab_owl.core.capture.notation.senses import refined, split_senses
from vocab_owl.core.capture.notation.tokens import TokenKind
from vocab_owl.core.capture.notation.word_classes import (
    clean_part_of_speech,
    is_part_of_speech,
    lower_parts,
    parts_of_speech,
)
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.page_words import Page, is_lost_entry
from vocab_owl.core.capture.photo.geometry.pairing import Item
from vocab_owl.core.capture.photo.geometry.pieces import PagePiece, text_of
from vocab_owl.core.capture.photo.pages.cards import GAP
from vocab_owl.core.capture.photo.pages.records import records_of
from vocab_owl.core.capture.score import agrees
from vocab_owl.core.draft import Candidate, Draft, Failure
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry, Sense

MIN_CONFIDENCE = 0.6  # the engine's confidence in a word's least certain letter
MIN_WITH_PARTS = 1 / 3  # the share of entries from which a list is taken to give parts of speech
UNSURE = "字迹不太清楚"
UNSURE_MEANING = "释义可能没认全"

_ELLIPSIS = re.compile(r" ?(?:[.·]*…|[.·]{3})[.·…]* ?")
_NARROW_COMMA = re.compile(rf"(?<=[{HAN}]), ?(?=[{HAN}])")
_EXAMPLE = re.compile(rf"[A-Z][^{HAN}【】]{{12,}}")
_IPA_IN_A_FONT = re.compile(r"[A-Z\d]")  # old phonetic fonts store ə as E and the stress mark as 5


def draft_of_page(page: Page, lexicon: Lexicon, *, typeset: bool) -> Draft:
    odd = {} if all(item.is_marked for item in page.items) else outliers(records_of(page.items, lexicon))
    items = [item for at, item in enumerate(page.items) if at not in odd]
    with_parts = sum(item.has_part or bool(headword(item.word.text, may_hold_part=True)[1]) for item in items)
    has_parts = with_parts > MIN_WITH_PARTS * len(items)
    candidates = [_candidate(item, lexicon, has_parts=has_parts, typeset=typeset) for item in items]
    lost = [Failure.in_photo(_joined(row)) for row in page.unclaimed if items and is_lost_entry(row, items)]
    close_calls = [
        Failure.in_photo(_joined([item.word, *item.meaning]), LEFT_OUT)
        for at, oddness in odd.items()
        if (item := page.items[at]).has_meaning and oddness < MIN_CERTAIN
    ]
    return Draft(candidates, lost + close_calls)


def _candidate(item: Item, lexicon: Lexicon, *, has_parts: bool, typeset: bool) -> Candidate:
    text = item.word.text.replace("’", "'").strip('"“”')
    word, part = headword(text, may_hold_part=has_parts and not item.has_part)
    entry = _entry(word, part, item)
    # The engine reads ɪ as i and ʌ as a, so even a plausible phonetic is wrong.
    phonetic = clean_phonetic(item.phonetic) if typeset else ""
    if not (_IPA_IN_A_FONT.search(phonetic) or has_chinese(phonetic)):
        entry = replace(entry, phonetic=phonetic)
    return Candidate(entry, doubt=_doubt(item, entry, lexicon))


def with_unsure_words_doubted(draft: Draft, boxes: list[Box]) -> Draft:
    """The text readers never see how sure the engine was of a word."""
    for candidate in draft.candidates:
        word = candidate.entry.word
        found = (box.scores[at : at + len(word)] for box in boxes if (at := box.text.find(word)) >= 0)
        if max(map(min, found), default=1) < MIN_CONFIDENCE:
            candidate.doubt = candidate.doubt or UNSURE
    return draft


def _entry(word: str, part: str, item: Item) -> Entry:
    pieces, language = item.meaning, language_of(word)
    if not item.has_meaning:
        part = clean_part_of_speech(text) if is_part_of_speech(text := _joined(pieces)) else part
        return Entry(word, part_of_speech=part, language=language)
    if has_chinese(pieces[0].text) and not pieces[0].is_chinese:  # 名词, in a column of its own
        part, pieces = pieces[0].text, pieces[1:]
    meaning = re.sub(r"^[(（]([^()（）]+)[)）][；，,、。]?$", r"\1", _joined(pieces))
    senses = refined(word, split_senses(meaning, part))
    senses = _with_examples(word, senses, item) if senses and item.example else senses
    return Entry(word, senses, part_of_speech=parts_of_speech(senses), language=language)


def _with_examples(word: str, senses: tuple[Sense, ...], item: Item) -> tuple[Sense, ...]:
    """Where senses and examples take turns, each example shows the sense above or beside it."""
    tops = [
        next((piece.y for piece in item.meaning if sense.text[:2] in piece.text), -inf) for sense in senses
    ]
    owned: list[list[PagePiece]] = [[] for _ in senses]
    takes_turns = min(piece.y for piece in item.example) < max(tops) - item.word.height / 2
    owner = 0
    for above, piece in zip([None, *item.example], item.example, strict=False):
        if takes_turns and (above is None or above.text[-1] in ".!?。"):
            owner = tops.index(
                max((top for top in tops if top < piece.y + piece.height / 2), default=tops[0])
            )
        owned[owner].append(piece)
    return tuple(
        replace(sense, examples=(example,)) if (example := _example(word, pieces)) else sense
        for sense, pieces in zip(senses, owned, strict=True)
    )


def _doubt(item: Item, entry: Entry, lexicon: Lexicon) -> str:
    if item.word.score < MIN_CONFIDENCE:
        return UNSURE
    # Only the bank knows enough wordings of a meaning to say that this is none of them.
    if (
        item.has_meaning
        and lexicon.bank.get(entry.word)
        and not agrees(entry.word, text_of(item.meaning), lexicon)
    ):
        return OTHER_MEANING
    opened, closed = (sum(map(entry.meaning.count, marks)) for marks in ("(（", ")）"))
    return UNSURE_MEANING if opened != closed else ""


def _joined(pieces: list[PagePiece]) -> str:
    """Chinese wraps in the middle of a word, so only Latin letters get a space."""
    text = ""
    for last, piece in zip(pieces[:1] + pieces, pieces, strict=False):
        beside = bool(text) and 0 < piece.left - last.right < GAP * piece.height
        if text and (piece.opens_sense or text[-1].isascii() or piece.text[0].isascii()):
            text += " "
        elif beside and text[-1].isalpha() and piece.text[0].isalpha():
            text += "；"  # wordings with only a gap between them
        text += piece.text.replace('"', "")
    text = lower_parts(_ELLIPSIS.sub(lambda dots: "……" if dots[0].strip("…") else dots[0], text))
    return _NARROW_COMMA.sub("，", text).replace(";", "；").replace("； ", "；")


def _example(word: str, pieces: list[PagePiece]) -> str:
    """The first sentence, if it uses the word: an English definition or a neighbour's example does not."""
    lines = [piece for piece in pieces if piece.kind is TokenKind.SENTENCE or piece.opens_example]
    if lines and lines[0].kind is TokenKind.ASIDE:  # with the lines that it wraps into
        lines = pieces[pieces.index(lines[0]) :]
    found = _EXAMPLE.search(" ".join(piece.text for piece in lines))
    return found[0].strip(" (（") if found and mentions(found[0], word) else ""
