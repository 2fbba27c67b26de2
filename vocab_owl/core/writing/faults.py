"""What the checker finds."""

import re
from dataclasses import dataclass
from enum import StrEnum

MAX_SENTENCE_SIDE = 100  # characters on either side of a fault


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

    def sentence_around(self, writing: str) -> tuple[str, str]:
        """What its sentence holds before and after it, in whole words."""
        before, after = (re.sub(r"\s+", " ", side) for side in (writing[: self.start], writing[self.end :]))
        opening = re.search(rf"(?:^|(?<=[ .!?]))[^.!?]{{0,{MAX_SENTENCE_SIDE}}}$", before)
        close = re.match(rf"[^.!?]{{0,{MAX_SENTENCE_SIDE}}}(?:[.!?]|$|(?= ))", after)
        return opening[0].lstrip() if opening else "", close[0].rstrip() if close else ""


def in_case_of(written: str, suggestion: str) -> str:
    if written.isupper() and len(written) > 1:
        return suggestion.upper()
    return suggestion[:1].upper() + suggestion[1:] if written[:1].isupper() else suggestion
