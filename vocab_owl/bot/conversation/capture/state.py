"""The words that were picked from a passage. A new field needs a default."""

from dataclasses import dataclass, field

from vocab_owl.core.passive.passage import Unfamiliar


@dataclass(slots=True)
class Passage:
    serial: int
    words: list[Unfamiliar]
    added: list[int] = field(default_factory=list)
    batch: int = 0  # the one on show
