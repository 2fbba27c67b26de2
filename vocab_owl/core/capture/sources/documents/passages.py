"""Tells a document of running English from a word list."""

import re
from itertools import pairwise

from vocab_owl.core.capture.notation.examples import mentions
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.sources.documents.lines import entry_on
from vocab_owl.core.text import has_chinese

_MIN_PROSE_WORDS = 8  # in a line
_MIN_PASSAGE_WORDS = 30
_PARAGRAPH_WORDS = 30  # more than an example has
_PROSE_SHARE = 0.6
_LINK_WORDS = frozenset(
    ["the", "a", "of", "and", "to", "in", "is", "that", "was", "are", "for", "with", "it"]
)
_DEFINING = re.compile(
    r"""
      \t                                            # cells
    | ^\S+(?:\ \S+){0,2}\ ?(?::|\ [-–—=]\ )         # erode: to wear away
    | ^\S+(?:\ \S+)?\ [(\[/]?(?:n|v|adj|adv)[.)\]]  # erode (v) to wear away
    | ^\S+\ [/\[]                                   # erode /ɪˈrəʊd/ to wear away
    | ^[^\s,;]+[,;]\S                               # erode,to wear away
    """,
    re.VERBOSE,
)


def running_english(lines: list[str]) -> str:
    """The English of a text that is mostly paragraphs or wrapped sentences, and nothing for a list."""
    filled = [line for line in lines if line.strip()]
    prose = [line for line in filled if _is_prose(line)]
    words = [len(line.split()) for line in prose]
    if sum(words) < _MIN_PASSAGE_WORDS:
        return ""
    in_paragraphs = sum(
        len(line) for line, count in zip(prose, words, strict=True) if count > _PARAGRAPH_WORDS
    )
    if len(prose) > len(filled) * _PROSE_SHARE and not _lists_words(filled):
        return _english(lines)
    return _english(lines) if in_paragraphs > sum(map(len, filled)) * _PROSE_SHARE else ""


def _english(lines: list[str]) -> str:
    return "\n".join(line for line in lines if not has_chinese(line)).strip()


def _is_prose(line: str) -> bool:
    if line.count(" ") < _MIN_PROSE_WORDS - 1 or has_chinese(line):
        return False
    words = line.lower().split()
    defining = len(words) <= _PARAGRAPH_WORDS and _DEFINING.search(strip_numbering(line.strip()))
    return not defining and not _LINK_WORDS.isdisjoint(words) and line.count(",") < len(words) / 3


def _lists_words(lines: list[str]) -> bool:
    """Whether the sentences are examples, each under a word that it uses."""
    shown = sum(
        not _is_prose(above) and (entry := entry_on(above)) is not None and mentions(line, entry.word)
        for above, line in pairwise(lines)
    )
    return shown > max(1, len(lines) / 8)
