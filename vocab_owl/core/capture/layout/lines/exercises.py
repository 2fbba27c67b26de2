"""A worksheet's questions, which use its words and add none."""

import re

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.rows import Texts
from vocab_owl.core.text import HAN

EXERCISE = "是练习题，没有收录"

_QUESTION = re.compile(
    rf"""^(?: [A-Z] [^_{HAN}]*? [ ] )? _{{3,}}+ [ ]? (?: [a-z]++ [^_{HAN}]*+ $ | [.?]$ )  # Waves ____ cliffs.
      | ^[^A-Za-z_]*+ _{{3,}}+ $                                    # 侵蚀 ____
      | ^\(?A[.)、] [^{HAN}]+? \s\(?B[.)、] [^{HAN}]+? \s\(?C[.)、]  # A. dry  B. wet  C. hot
      | ^[A-H] (?: \s++ \d++ [.、] \s*+ [A-H] ){{2}}                # 1. B  2. A  3. C
      | ^(?i: (?:true|yes) \W++ (?:false|no) \W++ not[ ]given ) $""",
    re.VERBOSE,
)
_OPTION = re.compile(rf"\(?[A-D][.)、][^{HAN}]++")
_MAX_QUESTION_LENGTH = 300


def without_exercises(lines: Texts, collector: Collector) -> Texts:
    kept, asked = [], False
    for number, text in lines:
        body = strip_numbering(text)
        question = len(body) <= _MAX_QUESTION_LENGTH and _QUESTION.match(body)
        if question or (asked and _OPTION.fullmatch(text)):
            collector.mention(number, EXERCISE, text)
            asked = True
        else:
            kept.append((number, text))
            asked = text.endswith("?") or (text[0].isdigit() and body[:1].isupper() and body.isascii())
    return kept
