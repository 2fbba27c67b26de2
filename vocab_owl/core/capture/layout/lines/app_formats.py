"""The formats in which dictionary and flashcard apps import words, rewritten as labelled lines."""

import re
from itertools import pairwise

from vocab_owl.core.capture.notation.examples import english_opening, mentions
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.markup import plain
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.capture.rows import Texts

_SAMPLED_LINES = 200
_IMPORT_FIELDS = {"+": "", "#": "释义：", "&": "音标："}  # 有道 and 金山词霸; @ and $ are their bookkeeping
_CARD = re.compile(r"([A-Za-z][A-Za-z '-]*+)@(?![\w-]++\.\w)(.*)")  # but no address


def lines_in(text: str) -> list[str]:
    """All that follows `erode@` is about that word, however many lines <br> makes of it."""
    lines = plain(text).splitlines()
    if not (lines and (card := _CARD.fullmatch(lines[0]))):
        return lines
    details = filter(None, map(str.strip, [card[2], *lines[1:]]))
    return [card[1], *(_as_detail(detail, card[1]) for detail in details)]


def _as_detail(text: str, word: str) -> str:
    english = english_opening(text)
    if FIELD.match(text) or opens_with_part(text) or not english[:1].isalpha():
        return text
    if english == word or (text.islower() and text.isascii() and not mentions(text, word)):
        return f"释义：{text.removeprefix(word)}"
    return f"{'例' if mentions(text, word) else '备注'}：{text}"


def from_import_format(lines: Texts) -> Texts:
    """`+erode`, then `#v. 侵蚀`."""
    marks = [text[0] for _, text in lines[:_SAMPLED_LINES]]
    if ("+", "#") not in pairwise(mark for mark in marks if mark in "+#") or marks[0] != "+":
        return lines
    kept = ((number, text[0], text[1:].strip()) for number, text in lines if text[0] not in "@$")
    return [
        (number, _IMPORT_FIELDS.get(mark, mark) + (f"[{rest.strip('[]/')}]" if mark == "&" else rest))
        for number, mark, rest in kept
        if rest
    ]
