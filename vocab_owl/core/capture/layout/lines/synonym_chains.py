"""Notes of 同义替换, in which a line is a chain of words that mean the same."""

import re
from itertools import pairwise

from vocab_owl.core.capture.notation.headers import is_label
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.synonyms import is_series, split_synonyms
from vocab_owl.core.capture.rows import Texts
from vocab_owl.core.text import HAN

_TITLE_LINES = 3
_MAX_CHAIN_LENGTH = 300

_ANNOUNCEMENT = re.compile(r"[^a-z]*?(?:[同近]义|替换|同替)[^a-z]*+|.*(?i:synonyms|paraphrases)\W*+")
_LINK = re.compile("[=≈]")
_MEANING = rf"(?:[a-z]{{1,4}}\. ?)?[（(]?[{HAN}…][{HAN}…；;，,、/（）() ]{{0,20}}+"
_HEADING = re.compile(rf"[#【\s]*+(?:[\d一二三四五六七八九十]++[.、] ?)?({_MEANING})[】:：]*+")
_MEANING_THEN_WORDS = re.compile(rf"({_MEANING})[:：\s]*+([A-Za-z].*)")
_WORDS_THEN_MEANING = re.compile(rf"([A-Za-z][ -~，、≈]*?)\s*+({_MEANING})")


def with_chains_explained(lines: Texts) -> Texts:
    """Writes each chain as `a = b = c`, followed by the Chinese of a heading that it has to itself."""
    if any(_ANNOUNCEMENT.fullmatch(text[:80]) for _, text in lines[:_TITLE_LINES]):
        lines = [(number, _linked(text)) for number, text in lines]
    chains = [bool(_LINK.search(text)) and is_series(strip_numbering(text)) for _, text in lines]
    if not any(chains):
        return lines
    meanings = [_meaning_in(text) for _, text in lines]
    if not meanings[chains.index(True) - 1] or chains[0] or (meanings[-1] and chains[-2]):
        return lines  # the Chinese follows its chain, like any meaning
    headed = {
        at
        for at, (chain, following) in enumerate(pairwise([*chains, False]))
        if chain and not following and meanings[at - 1]
    }
    return [
        (number, f"{text} {meanings[at - 1]}" if at in headed else text)
        for at, (number, text) in enumerate(lines)
        if at + 1 not in headed
    ]


def _meaning_in(heading: str) -> str:
    found = _HEADING.fullmatch(heading)
    names_notes = found and (is_label(found[1]) or _ANNOUNCEMENT.fullmatch(found[1]))
    return found[1].strip() if found and not names_notes else ""


def _linked(line: str) -> str:
    """Under such a title, `reduce, cut, lessen` is a chain too, and not three words."""
    text, meaning = strip_numbering(line), ""
    if FIELD.match(line) or len(line) > _MAX_CHAIN_LENGTH:
        return line
    if before := _MEANING_THEN_WORDS.fullmatch(text):
        meaning, text = before.groups()
    elif after := _WORDS_THEN_MEANING.fullmatch(text):
        text, meaning = after.groups()
    return f"{' = '.join(split_synonyms('', text))} {meaning}".strip() if is_series(text) else line
