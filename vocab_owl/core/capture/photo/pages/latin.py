"""Pages of words in Latin letters, with Chinese meanings or none."""

import re
from dataclasses import replace

from vocab_owl.core.capture.notation.entry_line import (
    clean_part_of_speech,
    is_part_of_speech,
    language_of,
    parts_of_speech,
    split_senses,
)
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.fragments import Kind, Piece, lower_parts
from vocab_owl.core.capture.photo.geometry.page_words import lay_out
from vocab_owl.core.capture.photo.geometry.pairing import Item
from vocab_owl.core.draft import Candidate, Draft, Failure
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry

SURE = 0.6  # the engine's confidence in a word's least certain letter
UNSURE = "字迹不太清楚"

_ELLIPSIS = re.compile(r" ?(?:[.·]*…|[.·]{3})[.·…]* ?")
_LAST_PART = re.compile(r"[(（]?([a-z][a-z./& ]*)[)）]?[\s—–一:：-]*$")  # 时期 (n.) —
_VARIANT = re.compile(r"^([^\s(]+)(?: \(.*\)$|\(([a-z]{1,3})\))")  # colour (color), colo(u)r
_ARTICLE = re.compile(r"^(?:der|die|das|sich) (?=\S{3})")
_EXAMPLE = re.compile(rf"[A-Z][^{HAN}【】]{{12,}}")


def read_glossed(boxes: list[Box]) -> Draft:
    page = lay_out(boxes)
    candidates = [
        Candidate(_entry(item), doubt="" if item.word.score >= SURE else UNSURE) for item in page.items
    ]
    failures = [Failure.in_photo(_joined(row)) for row in page.strays]
    return Draft(candidates, failures)


def _entry(item: Item) -> Entry:
    """It has no phonetic: the engine reads ɪ as i and ʌ as a, so even a plausible one is wrong."""
    word = item.word.text.replace("’", "'").strip('"“”')
    word = _VARIANT.sub(lambda found: found[1] + (found[2] or ""), word)
    if " " not in word and word.count(".") == 1:
        word = word.removesuffix(".")
    language = language_of(word)
    if not item.glossed:
        part = _joined(item.meaning)
        part = clean_part_of_speech(part) if is_part_of_speech(part) else ""
        return Entry(word, part_of_speech=part, language=language)
    pieces = item.meaning
    part = ""
    if has_chinese(pieces[0].text) and is_part_of_speech(pieces[0].text) and len(pieces) > 1:
        part, pieces = pieces[0].text, pieces[1:]
    meaning = re.sub(r"^[(（]([^()（）]+)[)）]$", r"\1", _joined(pieces))
    if (last := _LAST_PART.search(meaning)) and is_part_of_speech(last[1]) and not pieces[0].opens_sense:
        meaning, part = meaning[: last.start()], clean_part_of_speech(last[1])
    senses = split_senses(meaning, part)
    if senses and (example := _example(item)):
        senses = (replace(senses[0], examples=(example,)), *senses[1:])
    return Entry(word, senses, part_of_speech=parts_of_speech(senses), language=language)


def _joined(pieces: list[Piece]) -> str:
    """Chinese wraps in the middle of a word, so only Latin letters get a space."""
    text = ""
    for piece in pieces:
        spaced = text and (piece.opens_sense or text[-1].isascii() or piece.text[0].isascii())
        text += (" " if spaced else "") + piece.text
    text = lower_parts(_ELLIPSIS.sub(lambda dots: "……" if dots[0].strip("…") else dots[0], text))
    return text.replace(";", "；").replace("； ", "；")


def _example(item: Item) -> str:
    """The first sentence, if it uses the word: an English definition or a neighbour's example does not."""
    lines = [piece for piece in item.example if piece.kind is Kind.SENTENCE or "例" in piece.text[:3]]
    found = _EXAMPLE.search(" ".join(piece.text for piece in lines))
    stem = _ARTICLE.sub("", item.word.text).split()[0].lower().removesuffix("e").removesuffix("y")
    return found[0].strip(" (（") if found and stem in found[0].lower() else ""
