"""What every reader gives: entries that wait for the learner's confirmation."""

from dataclasses import dataclass, field

from vocab_owl.core.errors import OwlError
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


@dataclass(slots=True)
class Draft:
    candidates: list[Candidate] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how the source was read
