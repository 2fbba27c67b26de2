"""What every reader gives: entries that wait for the learner's confirmation."""

from dataclasses import dataclass, field
from datetime import date
from typing import Self

from vocab_owl.core.errors import OwlError
from vocab_owl.core.text import shorten
from vocab_owl.core.words import Entry

MAX_TITLE = 40  # characters, of a list or a unit


class UnreadableError(OwlError):
    """A whole file is refused. The message is Chinese, and names the cause or the limit."""


@dataclass(frozen=True, slots=True)
class PastStudy:
    """How far the learner got with a word in another program."""

    due: date | None  # None for a card that was suspended before it was ever studied
    history: tuple[tuple[date, bool], ...] = ()  # oldest first: a day, and whether its first answer was right
    suspended: bool = False  # the learner took it out of reviews there


@dataclass(slots=True)
class Candidate:
    entry: Entry  # has no definitions where the source gave none
    where: str = ""  # its place in the source, such as 第 3 行
    doubt: str = ""  # why the learner should check it
    suggestion: str = ""  # the likely word, for one that seems misread
    filled: bool = False  # the meaning came from the lexicon
    guessed: bool = False  # and only from its fallback dictionary
    sources: tuple[int, ...] = ()  # which of the draft's uploads gave it
    progress: PastStudy | None = None
    examples: tuple[str, ...] = ()  # from a source without meanings; they join the first sense that it gets
    unit: str = ""  # the heading that it stands under in a long list, or its deck


@dataclass(frozen=True, slots=True)
class Failure:
    where: str
    reason: str

    @classmethod
    def in_photo(cls, line: str, reason: str = "没认出单词") -> Self:
        """A photo has no row numbers, so the line is named by its text."""
        return cls(f"「{shorten(line, 20)}」那一行", reason)


@dataclass(frozen=True, slots=True)
class Choice:
    """How one table is read. In a learner's choice, None leaves the matter to the reader."""

    word: int | None = None  # a column, from 0
    meaning: int | None = None
    left_out: bool | None = None
    runner_up: int = 0  # for a photo or a PDF, whose table has no name: 1 is the second-best reading


Choices = dict[str, Choice]  # by the table's name


def runner_up(choices: Choices | None) -> int:
    return (choices or {}).get("", Choice()).runner_up


@dataclass(frozen=True, slots=True)
class ColumnSample:
    index: int
    cells: tuple[str, ...] = ()  # the first few, header included, shortened


@dataclass(frozen=True, slots=True)
class Table:
    """A sheet or a table as it was read, for the learner to correct."""

    name: str = ""  # unique in its file, and empty for a text
    rows: int = 0
    columns: tuple[ColumnSample, ...] = ()  # only those that hold something
    taken: Choice = Choice()
    deck: str = ""  # where an Anki file has several


@dataclass(slots=True)
class Draft:
    candidates: list[Candidate] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how the source was read
    tables: list[Table] = field(default_factory=list)
    passage: str = ""  # running English, which goes to the word picker
    title: str = ""  # the list's heading, or the name of its one sheet or deck
    readings: int = 1  # in how many different ways its pages can be read
