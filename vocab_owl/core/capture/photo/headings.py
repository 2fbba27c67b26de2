"""A page's title, and the headings of the units on it."""

import re
from statistics import median

from vocab_owl.core.capture.layout.headings import Heading, name_in
from vocab_owl.core.capture.notation.headers import SECTION, is_label
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.draft import Candidate

MIN_TITLE_HEIGHT = 1.2  # times the usual line's height

_UNIT = re.compile(
    rf"(?!page|test|question){SECTION}.{{0,20}}|第.{{1,4}}(?:单元|课|章|天|周).{{0,12}}", re.IGNORECASE
)


def title_on(boxes: list[Box], candidates: list[Candidate]) -> str:
    """The largest line above the words, if it is worded or set as a title."""
    words = [candidate.entry.word for candidate in candidates]
    top = min((box.y - box.height / 2 for box in boxes if _holds_any(box, words)), default=0)
    above = [box for box in boxes if box.y < top and name_in(box.text)]
    usual = median(box.height for box in boxes) if above else 0
    titles = (box for box in above if is_label(box.text) or box.height > MIN_TITLE_HEIGHT * usual)
    return next((name_in(box.text) for box in sorted(titles, key=lambda box: -box.height)), "")


def unit_headings(boxes: list[Box], candidates: list[Candidate]) -> list[Heading]:
    """The boxes must be in reading order, as those of a text layer are."""
    headings = []
    for at, box in enumerate(boxes):
        if _UNIT.fullmatch(box.text):
            words = (candidate.entry.word for candidate in candidates)
            headings.append(
                Heading(box.text, sum(any(_holds_any(each, [word]) for each in boxes[:at]) for word in words))
            )
    return headings


def _holds_any(box: Box, words: list[str]) -> bool:
    return box.text.lstrip("0123456789.、)*△□ ").startswith(tuple(words))
