"""A piece of writing as words and punctuation marks, each with its place."""

import re
from dataclasses import dataclass

from vocab_owl.core.text import HAN, fold

FULL_STOP = "."  # the key of every mark that ends a sentence
NUMBER = "#"

_LETTERS = rf"(?:[^\W\d_{HAN}]|[\u00ad\u200b-\u200d])+"
_TOKEN = re.compile(
    rf"""
      (?P<address> (?:https?://|www\.|[\w.]{{1,40}}@)\S+ )
    | (?P<quantity> \b(?:a\s+lot\s+of|lots\s+of|plenty\s+of|a\s+great\s+deal\s+of|more\s+and\s+more)\b )
    | (?P<number> \d+(?:[.,]\d+)*[a-z%]* )
    | (?P<word> {_LETTERS}(?:(?:['’‘`]|-(?:\r?\n)?){_LETTERS})* )
    | (?P<stop> [.!?。！？]+ | \n\s*\n )
    | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class EssayToken:
    text: str
    key: str  # folded. The words of a quantity such as "a lot of" are one token, joined by underscores
    start: int
    is_word: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def tokenise(text: str) -> list[EssayToken]:
    return [
        EssayToken(match[0], _key(match), match.start(), match.lastgroup in ("word", "quantity"))
        for match in _TOKEN.finditer(text)
    ]


def key_at(tokens: list[EssayToken], place: int) -> str:
    """Beyond either end of the writing there is a full stop."""
    return tokens[place].key if 0 <= place < len(tokens) else FULL_STOP


def _key(match: re.Match[str]) -> str:
    if match.lastgroup == "number":
        return NUMBER
    if match.lastgroup == "stop":
        return FULL_STOP
    return fold(match[0]).replace("- ", "-").replace(" ", "_")
