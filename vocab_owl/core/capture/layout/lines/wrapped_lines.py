"""Joins to a line the rest of its entry, which wrapped onto the next."""

import re
from itertools import pairwise

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.notation.chinese_headwords import opens_chinese_sense, parse_chinese_line
from vocab_owl.core.capture.notation.entry_line import MAX_LINE_LENGTH, parse_line
from vocab_owl.core.capture.notation.german import take_german_head
from vocab_owl.core.capture.notation.headers import is_label, is_language_heading
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.side_notes import is_forms, is_unclosed, without_references
from vocab_owl.core.capture.notation.talk import is_talk
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech, opens_with_part
from vocab_owl.core.capture.rows import Texts
from vocab_owl.core.text import HAN, has_chinese

WRAPPED = "下一行接在了释义后面"

_SAMPLED_LINES = 200
FULL_SHARE = 0.8  # of the widest entry
MIN_PAGE_WIDTH, _MIN_DEFINITION_WIDTH = 24, 50  # in Latin letters

_CHARACTER = re.compile(rf"[{HAN}](?:\s*+[(（][^()（）{HAN}]++[)）])?[:：]?")  # 反 (fǎn)
_OPEN_MEANING = re.compile(rf"(?=[^A-Za-z]*+[A-Za-z])(?=[^{HAN}]*+[{HAN}]).*+(?<=[{HAN}，,；;、)）…])")
_OPEN_SENTENCE = re.compile(r"(?=.*?(?:\b[A-Z][a-z]*+ [a-z]| [A-Z][a-z]*+$)).*+(?<=[A-Za-z,-])")
_SENTENCE_END = re.compile(rf"[a-z][A-Za-z0-9 ,'’-]*+(?<!\bsb)(?<!\bsth)[.!?](?=\s*+(?:$|[{HAN}]))")
_OPEN_DEFINITION = re.compile(r" [a-z]++,?$")
_SEPARATOR = re.compile(r"[:：=\t]| [-–—] ")
_CLOSING_BRACKET = re.compile(r"[^()（）]*+[)）]")
_WORDINGS_MARK = re.compile(r"[，,；;、)）]")
_NO_MEANING = re.compile(r"[A-Za-z]{3}|\d|[。！？：～]$|(?<!自)[我你您]")  # another entry, or a remark


def unwrapped(lines: Texts, collector: Collector) -> Texts:
    full_width = _full_width([text for _, text in lines[:_SAMPLED_LINES]])
    # Where a list opens with the name of a section, a bare Chinese line is likelier another.
    sectioned = any(has_chinese(text) and text.isalpha() and not is_label(text) for _, text in lines[:1])
    joined = lines[:1]
    for (number_above, above), (number, text) in pairwise(lines):
        start, so_far = joined[-1]
        is_full = printed_width(above) >= full_width
        if number > number_above + 1 or len(so_far) > MAX_LINE_LENGTH:
            joined.append((number, text))
        elif whole := _surely_joined(so_far, text, is_full=is_full):
            joined[-1] = start, whole
        elif (len(text) == 1 or (is_full and not sectioned and " " not in text)) and _may_go_on(so_far, text):
            joined[-1] = start, so_far + text
            collector.doubt(start, WRAPPED)
        else:
            joined.append((number, text))
    return joined


def _full_width(texts: list[str]) -> float:
    entries = (text for text in texts if has_chinese(text) and not (FIELD.match(text) or text.endswith("。")))
    return max([MIN_PAGE_WIDTH, *(printed_width(text) * FULL_SHARE for text in entries)])


def _surely_joined(above: str, text: str, *, is_full: bool) -> str:
    """The two lines as one, or nothing if their wording does not show that they are."""
    if _ends_english(above, text, is_full=is_full) or _explains_head(above, text):
        return (above[:-1] if above.endswith("-") else f"{above} ") + text
    if opens_chinese_sense(text) and _is_chinese_entry(above):
        return f"{above}；{strip_numbering(text)}"
    if is_unclosed(above) and has_chinese(above) and _CLOSING_BRACKET.match(text):
        return above + text
    breaks_off, lists_wordings = above[-1] in "，,；;、", _WORDINGS_MARK.search(text)
    if not (breaks_off or lists_wordings) or not _may_go_on(above, text):
        return ""
    return above + text if breaks_off or is_full else f"{above}；{text}"


def _may_go_on(above: str, text: str) -> bool:
    return may_be_wordings(text) and bool(_OPEN_MEANING.fullmatch(above)) and not _is_title(above)


def _ends_english(above: str, text: str, *, is_full: bool) -> bool:
    """The end of an example, or of a phrase that follows its meaning."""
    if not text[0].islower() or opens_with_part(text) or FIELD.match(text):
        return False
    if (end := _SENTENCE_END.match(text)) and not is_part_of_speech(end[0].split()[-1]):
        return _OPEN_SENTENCE.fullmatch(above) is not None
    if _ends_definition(above, text):
        return True
    if is_forms(above) or FIELD.match(above):
        return False
    return is_full and text.isascii() and above[-1].islower() and has_chinese(strip_numbering(above)[:1])


def _ends_definition(above: str, text: str) -> bool:
    """`erode (v) to wear away by the action of`, and a line with no part of speech or separator."""
    if len(above) < _MIN_DEFINITION_WIDTH or has_chinese(above) or not _OPEN_DEFINITION.search(above):
        return False
    head, own = parse_line(above), parse_line(text)
    if not (head and head.definitions) or _SEPARATOR.search(text):
        return False
    return not (own and (own.phonetic or own.part_of_speech))


def _explains_head(above: str, text: str) -> bool:
    """The meaning under `der Tisch, -e`, or the first sense under a lone character."""
    if not has_chinese(text):
        return False
    if german := take_german_head(above):
        _, forms, rest = german
        return bool(forms) and not rest
    return bool(_CHARACTER.fullmatch(strip_numbering(above))) and opens_chinese_sense(text)


def _is_title(text: str) -> bool:
    return not text[0].islower() and is_label(text)


def _is_chinese_entry(text: str) -> bool:
    return not (FIELD.match(text) or opens_with_part(text)) and parse_chinese_line(text) is not None


def may_be_wordings(text: str) -> bool:
    if not has_chinese(text) or (text[0].isascii() and text[0] != "(") or strip_numbering(text) != text:
        return False
    if _NO_MEANING.search(without_references(text)) or is_talk(text.strip("()（）")):
        return False
    if FIELD.match(text) or is_label(text) or is_language_heading(text):
        return False
    entry = parse_line(text) or parse_chinese_line(text)
    plain = (
        entry and has_chinese(entry.word) and not (entry.phonetic or entry.part_of_speech or entry.word_type)
    )
    return (entry is None or bool(plain)) and not opens_chinese_sense(text)


def printed_width(text: str) -> int:
    """A Chinese character is as wide as two letters, and takes two more bytes."""
    return (len(text) + len(text.encode(errors="replace"))) // 2
