"""What the checker finds."""

from dataclasses import dataclass
from enum import StrEnum


class FaultKind(StrEnum):
    """Worst first. A file in data/errors is named after the kind that it holds."""

    SPELLING = "spelling"
    PLURAL = "plural"
    UNCOUNTABLE = "uncountable"
    WORD_CLASS = "word_class"
    WORD_CHOICE = "word_choice"
    COLLOCATION = "collocation"
    PREPOSITION = "preposition"


@dataclass(frozen=True, slots=True)
class Fault:
    text: str  # as written
    kind: FaultKind
    suggestion: str  # what should replace `text`
    start: int  # where `text` begins in the writing

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def in_case_of(written: str, suggestion: str) -> str:
    if written.isupper() and len(written) > 1:
        return suggestion.upper()
    return suggestion[:1].upper() + suggestion[1:] if written[:1].isupper() else suggestion
