"""The one tokeniser: splits a line, a cell or a page's box into stretches of one kind each."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cache
from itertools import islice
from typing import NamedTuple

from vocab_owl.core.capture.notation import token_patterns as patterns
from vocab_owl.core.capture.notation.markup import SEPARATORS
from vocab_owl.core.text import has_chinese

_SENSE_START = re.compile(rf"{patterns.PART}|[①-⑳]")
_AFTER_WORD = SEPARATORS.replace("-", "")  # anti- keeps its hyphen


class TokenKind(Enum):
    NUMBER = auto()
    WORD = auto()  # or a phrase, or a sentence
    PHONETIC = auto()
    MEANING = auto()  # Chinese, a part of speech, or both
    FORMS = auto()  # other forms of the word, in brackets
    ASIDE = auto()  # a title, or a book's labelled note such as 【记】
    # Only its place on a page makes a token one of these.
    SENTENCE = auto()
    HEADER = auto()  # a column's name


class Token(NamedTuple):
    kind: TokenKind
    start: int
    end: int
    text: str


# A kind, its pattern in typed text, and its pattern on a page. The first that fits wins.
_RULES = [
    (TokenKind.FORMS, patterns.FORMS, patterns.FORMS),
    (TokenKind.ASIDE, patterns.NOTE, f"{patterns.PAGE_NOTE}|{patterns.NOTE}"),
    (TokenKind.MEANING, patterns.SENSE, f"{patterns.PAGE_BRACKET_END}|{patterns.SENSE}"),
    (TokenKind.NUMBER, patterns.NUMBER, f"{patterns.NUMBER}|{patterns.PAGE_ICON}"),
    (TokenKind.PHONETIC, patterns.PHONETIC, patterns.PHONETIC),
    (TokenKind.PHONETIC, patterns.BARE_PHONETIC, patterns.PAGE_PHONETIC),
    (TokenKind.WORD, patterns.WORD, patterns.PAGE_WORD),
    (TokenKind.MEANING, patterns.CHINESE, patterns.CHINESE),
]


def scan(text: str, *, on_page: bool = False) -> Iterator[Token]:
    """Skips what is of no kind, such as a separator. `on_page` allows for the damage of OCR and PDFs."""
    for found in _grammar(on_page).finditer(text):
        kind, _, _ = _RULES[(found.lastindex or 0) - 1]
        stretch = found[0].rstrip().rstrip(_AFTER_WORD if kind is TokenKind.WORD else "")
        yield Token(kind, found.start(), found.start() + len(stretch), stretch)


@cache
def _grammar(on_page: bool) -> re.Pattern[str]:
    """One group for each rule."""
    groups = (f"({page if on_page else typed})" for _, typed, page in _RULES)
    return re.compile(rf"(?!\s)(?:{'|'.join(groups)})")


def shape_of(tokens: Iterable[Token]) -> str:
    """A letter a token, for templates such as `WP?C`: its kind's initial, or C for a meaning in Chinese."""
    return "".join(
        "C" if kind is TokenKind.MEANING and has_chinese(text) else kind.name[0]
        for kind, _, _, text in tokens
    )


def opens_in_chinese(text: str) -> bool:
    """Perhaps after a part of speech."""
    return shape_of(islice(scan(text), 1)) == "C"


def opens_sense(text: str) -> bool:
    return _SENSE_START.match(text) is not None
