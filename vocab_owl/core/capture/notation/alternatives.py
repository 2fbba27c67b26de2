"""Several headwords that share one meaning: `flat, apartment 公寓`, `take part in / engage in 参与`."""

import re

from vocab_owl.core.capture.notation.word_classes import GRAMMAR_WORDS, is_part_of_speech
from vocab_owl.core.capture.rows import MIN_RECORDS

_MAX_WORDS_IN_PAIR, _MAX_WORDS = 3, 6  # in each of two that a comma parts, and in any other

ALTERNATIVE_MARK = re.compile(r"[,，、]| / ")


def alternatives(text: str) -> list[str]:
    """Empty unless each stands by itself, which `for sth.` in `look out / for sth.` does not."""
    phrases = [phrase.strip() for phrase in ALTERNATIVE_MARK.split(text)]
    if len(phrases) < 2 or not all(map(_is_phrase, phrases)):
        return []
    lengths = [len(phrase.split()) for phrase in phrases]
    plain = [phrase.split()[0] not in GRAMMAR_WORDS for phrase in phrases]
    if " / " in text:
        slack = 1 if min(lengths) > 1 else 0  # in `paid / unpaid leave` the last word is shared
        stand_alone = max(lengths) - min(lengths) <= slack and len(set(plain)) == 1
    else:
        is_pair = max(lengths) <= _MAX_WORDS_IN_PAIR and all(plain)
        stand_alone = text.islower() and (is_pair or len(phrases) >= MIN_RECORDS)
    return phrases if stand_alone else []


def _is_phrase(text: str) -> bool:
    fits = 0 < len(text.split()) <= _MAX_WORDS
    return fits and text[0].isalpha() and text[-1].isalpha() and not is_part_of_speech(text)
