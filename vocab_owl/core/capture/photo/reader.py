"""Chooses who reads a photo, and checks what was read against the lexicon."""

import logging
import re
from dataclasses import replace

from vocab_owl.core.capture.merging import one_for_each_word
from vocab_owl.core.capture.photo.damage import mend_cut_meanings, notes_on_size
from vocab_owl.core.capture.photo.headings import title_on
from vocab_owl.core.capture.photo.images import open_image
from vocab_owl.core.draft import Candidate, Draft, UnreadableError
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.llm import LanguageModel, LanguageModelError
from vocab_owl.core.words import Language

log = logging.getLogger(__name__)

# What the engine reads, and what stood there. A misreading is seldom the nearest typing mistake.
_MISTAKEN_BOTH_WAYS = [("v", "r"), ("rn", "m"), ("l", "i"), ("c", "e"), ("a", "o"), ("n", "u")]
_MISTAKEN_ONE_WAY = [("cl", "d"), ("I", "l"), ("1", "l"), ("0", "o"), ("u", "a")]
_LOOKALIKES = [*_MISTAKEN_BOTH_WAYS, *(pair[::-1] for pair in _MISTAKEN_BOTH_WAYS), *_MISTAKEN_ONE_WAY]


def read_photo(
    data: bytes, lexicon: Lexicon, vision: LanguageModel | None = None, runner_up: int = 0
) -> Draft:
    # The readers are imported on use: they bring in pydantic, NumPy and the OCR engine.
    image = open_image(data)
    notes = []
    if vision:
        from vocab_owl.core.capture.photo.vision import read_with_model

        try:
            return checked(read_with_model(image, vision), lexicon)
        except LanguageModelError as error:
            log.warning("OCR takes over from the vision model: %s", error)
            notes.append("视觉模型没读成，这张由本地 OCR 识别")

    from vocab_owl.core.capture.photo.engine import find_boxes
    from vocab_owl.core.capture.photo.pages.choosing import read_page

    boxes = find_boxes(image)
    notes += notes_on_size(boxes)
    draft = read_page(boxes, lexicon, runner_up=runner_up)
    if not draft.candidates and not draft.passage:
        raise UnreadableError(
            "这张图里没找到单词。拍清楚点再发，字小就用「文件」方式发原图，或者直接打字发给我。"
        )
    mend_cut_meanings(draft.candidates, boxes, lexicon)
    draft.title = draft.title or title_on(boxes, draft.candidates)
    return checked(replace(draft, notes=notes), lexicon)


def checked(draft: Draft, lexicon: Lexicon) -> Draft:
    """One candidate for each word, with the lexicon's phonetic, and a doubt where it knows no such word."""
    return replace(
        draft, candidates=[_checked(each, lexicon) for each in one_for_each_word(draft.candidates)]
    )


def _checked(candidate: Candidate, lexicon: Lexicon) -> Candidate:
    entry = candidate.entry
    if entry.language is not Language.EN:
        return candidate
    if phonetic := lexicon.phonetic_of(replace(entry, phonetic="")):
        candidate.entry = replace(entry, phonetic=phonetic)
    parts = entry.word.split()
    unknown = [part for part in parts if part.replace("-", "").isalnum() and not lexicon.is_word(part)]
    unknown = [part for part in unknown if part not in ("sb", "sth")]
    if not unknown:
        return candidate
    likely = " ".join(_likely(part, lexicon) if part in unknown else part for part in parts)
    return replace(
        candidate, doubt="词典里没有，可能认错了", suggestion="" if likely == entry.word else likely
    )


def _likely(misread: str, lexicon: Lexicon) -> str:
    swaps = (
        misread[:index] + meant + misread[index + len(seen) :]
        for seen, meant in _LOOKALIKES
        for index in range(len(misread))
        if misread.startswith(seen, index)
    )
    unglued = re.sub(r"(?<=...)(?:adj|adv|vt|vi|n|v)$", "", misread)  # it ran into its part of speech
    return next(filter(lexicon.is_word, [*swaps, unglued]), "") or next(iter(lexicon.near(misread)), misread)
