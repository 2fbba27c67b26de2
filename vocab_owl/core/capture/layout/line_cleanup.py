"""Rewrites a list's lines in the plain notation, where only the list as a whole shows what they are."""

import re
from itertools import pairwise
from string import ascii_lowercase

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.layout.column_survey import MOST
from vocab_owl.core.capture.layout.furniture import without_repeated_lines, without_shared_ending
from vocab_owl.core.capture.layout.headers import is_label, is_language_heading
from vocab_owl.core.capture.notation.chinese_headwords import opens_sense, parse_chinese_line
from vocab_owl.core.capture.notation.entry_line import LONGEST_LINE, parse_line
from vocab_owl.core.capture.notation.examples import is_sentence, mentions
from vocab_owl.core.capture.notation.german import take_german_head
from vocab_owl.core.capture.notation.labelled_lines import FIELD, with_plain_labels
from vocab_owl.core.capture.notation.markup import plain, strip_numbering
from vocab_owl.core.capture.notation.side_notes import is_forms, is_unclosed
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech, opens_with_part
from vocab_owl.core.text import HAN, has_chinese

Texts = list[tuple[int, str]]

WRAPPED = "下一行接在了释义后面"

_SAMPLED_LINES = 200
_FULL_SHARE = 0.9  # of the widest line
_NARROWEST_PAGE = 24  # in Latin letters
_LONGEST_HEADWORD = 3  # words, where a longer line under it is its definition
_FEWEST_DEFINITIONS = 3

_LETTERING = re.compile(r"[(（]?([A-Za-z])[.)）、]\s*+(?=\S{2})")
_IMPORT_FIELDS = {"+": "", "#": "释义：", "&": "音标："}  # 有道 and 金山词霸; @ and $ are their bookkeeping
_TOPIC = re.compile(rf"([{HAN}]{{2,8}})(?:\s*+[:：]\s*+|(?<=[语文词]) ++)(.+)")
_CHARACTER = re.compile(rf"[{HAN}](?:\s*+[(（][^()（）{HAN}]++[)）])?[:：]?")
_WORDINGS_MARK = re.compile(r"[，,；;、)）]")
_CHINESE_END = re.compile(rf"[{HAN}，,；;、)）…]$")


def cleaned_lines(texts: Texts, collector: Collector) -> Texts:
    lines = [(number, line.strip()) for number, text in texts for line in plain(text).splitlines()]
    lines = _without_lettering(_from_import_format([line for line in lines if line[1]]))
    lines = with_plain_labels(without_repeated_lines(lines, collector))
    endings = without_shared_ending([text for _, text in lines], collector)
    lines = [
        (number, piece) for (number, _), text in zip(lines, endings, strict=True) for piece in _parted(text)
    ]
    return _with_definitions_labelled(_unwrapped(lines, collector))


def _from_import_format(lines: Texts) -> Texts:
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


def _without_lettering(lines: Texts) -> Texts:
    """`a.` is an adjective, unless `b.` follows it."""
    found = [_LETTERING.match(text) for _, text in lines]
    letters = "".join(each[1].lower() for each in found if each)
    if not letters.startswith(ascii_lowercase[:2]):
        return lines
    return [
        (number, text[each.end() :] if each else text)
        for (number, text), each in zip(lines, found, strict=True)
    ]


def _parted(text: str) -> list[str]:
    """A topic or a language before an entry, as in `住宿：flat 公寓`, is a heading of its own."""
    found = None if FIELD.match(text) or is_forms(text) else _TOPIC.fullmatch(strip_numbering(text))
    if not found or is_part_of_speech(found[1]):
        return [text]
    entry = parse_line(found[2]) if found[2][0].isascii() else None
    if is_language_heading(found[1]):
        entry = entry or parse_chinese_line(found[2])
    return [f"{found[1]}：", found[2]] if entry and has_chinese(entry.meaning) else [text]


def _unwrapped(lines: Texts, collector: Collector) -> Texts:
    """Joins to each line the rest of its meaning or its example, which wrapped onto the next."""
    full = max([_NARROWEST_PAGE, *(_width(text) * _FULL_SHARE for _, text in lines[:_SAMPLED_LINES])])
    sectioned = (
        bool(lines) and has_chinese(lines[0][1]) and lines[0][1].isalpha() and not is_label(lines[0][1])
    )
    joined: Texts = lines[:1]
    for (number_above, above), (number, text) in pairwise(lines):
        start, so_far = joined[-1]
        glue = None
        if number - number_above <= 1 and len(so_far) < LONGEST_LINE:
            glue = _glue(so_far, text, is_full=_width(above) >= full, sectioned=sectioned)
        if glue is None:
            joined.append((number, text))
            continue
        joined[-1] = start, so_far + glue + (strip_numbering(text) if glue == "；" else text)
        if not glue and not _WORDINGS_MARK.search(above[-1] + text):
            collector.doubt(start, WRAPPED)
    return joined


def _glue(above: str, text: str, *, is_full: bool, sectioned: bool) -> str | None:
    """What goes between two lines that are one, or None if they are two."""
    if text[0].islower():
        ends_sentence = text.endswith((".", "!", "?")) and not opens_with_part(text) and text.isascii()
        unended = above[-1].isascii() and above[-1].isalpha() and re.search("[A-Z][a-z]* [a-z]", above)
        return " " if ends_sentence and unended and not FIELD.match(text) else None
    if not has_chinese(text):
        return None
    if (german := take_german_head(above)) and german[1] and not german[2]:
        return " "  # its forms need a meaning to stay with
    if opens_sense(text) and not opens_with_part(above):
        if _CHARACTER.fullmatch(strip_numbering(above)):
            return " "
        return "；" if parse_chinese_line(above) and not FIELD.match(above) else None
    if text[0].isascii() and text[0] != "(":
        return None
    if is_unclosed(above) and has_chinese(above) and re.match(r"[^()（）]*+[)）]", text):
        return ""
    if not (_CHINESE_END.search(above) and has_chinese(above) and re.search("[A-Za-z]", above)):
        return None
    if FIELD.match(text) or is_label(text) or is_language_heading(text) or parse_line(text) or is_forms(text):
        return None
    if re.search("[A-Za-z]{3}", text) or strip_numbering(text) != text or _explains_itself(text):
        return None
    if _WORDINGS_MARK.search(above[-1]):
        return "" if above[-1] not in ")）" or is_full else None
    if _WORDINGS_MARK.search(text) and not text.endswith(tuple("。！？：")):
        return "" if is_full else "；"
    return "" if is_full and not sectioned else None


def _explains_itself(text: str) -> bool:
    entry = parse_chinese_line(text)
    return entry is not None and bool(entry.phonetic or entry.part_of_speech or entry.word_type)


def _with_definitions_labelled(lines: Texts) -> Texts:
    """A line of English under word after word defines it, and is no entry."""
    texts = [text for _, text in lines]
    if not _defines_habitually(texts[:_SAMPLED_LINES]):
        return lines
    return [
        (number, f"释义：{text}" if _defines(text, above) else text)
        for above, (number, text) in zip(["", *texts], lines, strict=False)
    ]


def _defines_habitually(texts: list[str]) -> bool:
    definitions = [text for above, text in pairwise(texts) if _defines(text, above)]
    if len(definitions) < _FEWEST_DEFINITIONS:
        return False
    heads = sum(bool(_headword(text)) for text in texts if text not in definitions)
    wordy = sum(len(text.split()) > _LONGEST_HEADWORD for text in definitions) > len(definitions) / 2
    return len(definitions) >= heads * MOST and (wordy or any(map(has_chinese, texts)))


def _defines(text: str, above: str) -> bool:
    if not text.isascii() or (len(text.split()) < _LONGEST_HEADWORD and "," not in text):
        return False
    if FIELD.match(text) or is_label(text) or opens_with_part(text) or re.search(r"[/\[]", text):
        return False
    word = _headword(above)
    return bool(word) and not mentions(text, word)


def _headword(text: str) -> str:
    entry = None if is_label(text) else parse_line(text)
    short = entry and len(entry.word.split()) <= _LONGEST_HEADWORD and "," not in entry.word
    return entry.word if entry and short and not is_sentence(entry.word) else ""


def _width(text: str) -> int:
    """A Chinese character is as wide as two letters, and takes two more bytes."""
    return (len(text) + len(text.encode(errors="replace"))) // 2
