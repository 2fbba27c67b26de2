"""Frees a headword from what ran into it. The word list settles where a word begins and ends."""

import re

from vocab_owl.core.capture.notation.word_classes import NAMED_PARTS, PLAIN_PARTS, clean_part_of_speech
from vocab_owl.core.lexicon.frequency import ranks

_WITH_FORMS = re.compile(
    r"""([^\s(/]++) (?: [ ]\( (?!s[bt]) [^()]++ \)  # go (went), but not give (sb)
                     | \( [^()]++ \)               # go(went, gone)
                     | /-[a-z]++ )                 # realize/-ise""",
    re.VERBOSE,
)
_PREFIX = re.compile(
    """(?: .{1,2} | anti|auto|bio|counter|dis|eco|extra|fore|hyper|inter|intra|macro|micro|mid|mis|mono|multi
         | non|over|post|pre|pro|semi|sub|super|trans|tri|ultra|under|uni ) -""",
    re.VERBOSE,
)
_STRAY_MARKS = re.compile(r"[ ()]|['‘ˈ](?=[a-z]{3})|(?<=[a-z]{3})\.$")
_STUCK_ICON = re.compile("[OQI]([a-z]{5,})")  # a round button, a magnifier, a table's rule
_STUCK_PART = re.compile(  # gracen., erode verb
    rf"\b([A-Za-z]{{2,}}?) ?({PLAIN_PARTS}|{NAMED_PARTS}|ad?)\.?$"
)


def headword(text: str, *, may_hold_part: bool) -> tuple[str, str]:
    """The word, and a part of speech that ran into it."""
    if _is_known(text) or _PREFIX.fullmatch(text):
        return text, ""
    word = text.rstrip(" -")
    if icon := _STUCK_ICON.fullmatch(word):
        word = icon[1] if _is_known(icon[1]) else word
    stuck = _STUCK_PART.search(word) if may_hold_part else None
    if stuck and _is_known(stuck[1]) and not _is_known(stuck[0].rstrip(".")):
        return word[: stuck.end(1)], clean_part_of_speech(stuck[2])
    if forms := _WITH_FORMS.fullmatch(word):
        return forms[1], ""
    return _in_one_piece(word), ""


def _in_one_piece(word: str) -> str:
    """`en vironment`, `colo(u)r`, `e'rode` and `erode.` as the word list spells them."""
    if _is_known(word) or (" " in word and all(map(_is_known, word.rstrip(".").split()))):
        return word
    spellings = _STRAY_MARKS.sub("", word), re.sub(r"(?<=\w)\(\w\w?\)", "", word)
    return next(filter(_is_known, spellings), word)


def _is_known(word: str) -> bool:
    return word.lower() in ranks()
