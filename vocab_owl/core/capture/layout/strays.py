"""Headings and remarks that parse as words, and that only the rest of the list gives away."""

import re

from vocab_owl.core.capture.notation.examples import is_sentence
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry

STRAY = "像是标题或留言，不像单词"

_USUAL_SHARE = 0.75  # of the entries
_FEWEST_ENTRIES = 5
_REPLY = re.compile(r"(?:ok|okay|thanks?|thx)\b(?! to)")


def shows_strays(entries: list[tuple[str, str]]) -> bool:
    """Whether nearly every (word, meaning) is a lower-case word with its Chinese."""
    entries = [(word, meaning) for word, meaning in entries if len(word) > 1 and not is_sentence(word)]
    usual = sum(word[:1].islower() and has_chinese(meaning) for word, meaning in entries)
    return usual >= max(_FEWEST_ENTRIES, len(entries) * _USUAL_SHARE)


def is_stray(entry: Entry) -> bool:
    """`Appendix II`, `Warm-up: Talk in pairs.` or `ok thanks`. A bare `dormant` is yet to be looked up."""
    if entry.phonetic or entry.part_of_speech or has_chinese(entry.meaning):
        return False
    if entry.meaning and not is_sentence(entry.meaning):
        return False
    return entry.word[0].isupper() or bool(_REPLY.match(entry.word))
