"""Frees a headword from what ran into it. The word list settles where a word begins and ends."""

import re

from vocab_owl.core.capture.notation.word_classes import NAMED_PARTS, PLAIN_PARTS, clean_part_of_speech
from vocab_owl.core.lexicon.frequency import ranks

_VARIANT = re.compile(r"^([^\s(]+)(?: \(.*\)$|\(([a-z]{1,3})\))")  # colour (color), colo(u)r
_LONG_PREFIXES = "counter|under|inter|intra|trans|super|ultra|extra|micro|macro|multi|hyper"
_STUCK_DASH = re.compile(rf"(?!(?:{_LONG_PREFIXES})-)(.{{5,}}?)-+")  # erode- 侵蚀, but not anti-
_STUCK_ICON = re.compile("[OQI]([a-z]{5,})")  # a round button, a magnifier, a table's rule
_STUCK_PART = re.compile(rf"([A-Za-z]{{3,}}?) ?({PLAIN_PARTS}|{NAMED_PARTS}|ad?)\.?")  # gracen, erode verb


def headword(text: str, *, may_hold_part: bool) -> tuple[str, str]:
    """The word, and a part of speech that ran into it."""
    word = _VARIANT.sub(lambda found: found[1] + (found[2] or ""), text.replace("’", "'").strip('"“”'))
    if " " not in word and word.count(".") == 1:
        word = word.removesuffix(".")
    if word.lower() in ranks():
        return word, ""
    freed = _STUCK_DASH.fullmatch(word) or _STUCK_ICON.fullmatch(word)
    if freed and freed[1].split()[-1].lower() in ranks():
        return freed[1], ""
    stuck = _STUCK_PART.fullmatch(word)
    if may_hold_part and stuck and stuck[1].lower() in ranks():
        return stuck[1], clean_part_of_speech(stuck[2])
    whole = word.replace(" ", "")
    broken = whole.lower() in ranks() and not all(part in ranks() for part in word.lower().split())
    return (whole if broken else word), ""
