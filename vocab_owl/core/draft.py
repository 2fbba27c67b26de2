"""What every reader gives: entries that wait for the learner's confirmation."""

from dataclasses import dataclass, field
from typing import Self

from vocab_owl.core.errors import OwlError
from vocab_owl.core.text import shorten
from vocab_owl.core.words import Entry


class UnreadableError(OwlError):
    """A whole file is refused. The message is Chinese, and names the cause or the limit."""


@dataclass(slots=True)
class Candidate:
    entry: Entry  # has no definitions where the source gave none
    where: str = ""  # its place in the source, such as 第 3 行
    doubt: str = ""  # why the learner should check it
    suggestion: str = ""  # the likely word, for one that seems misread
    filled: bool = False  # the meaning came from the lexicon
    guessed: bool = False  # and only from its fallback dictionary


@dataclass(frozen=True, slots=True)
class Failure:
    where: str
    reason: str

    @classmethod
    def in_photo(cls, line: str, reason: str = "没认出单词") -> Self:
        """A photo has no row numbers, so the line is named by its text."""
        return cls(f"「{shorten(line, 20)}」那一行", reason)


@dataclass(slots=True)
class Draft:
    candidates: list[Candidate] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how the source was read
