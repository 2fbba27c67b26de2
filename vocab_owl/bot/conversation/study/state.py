"""Which of the day's words are ticked as known. A new field needs a default."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Ticks:
    serial: int
    word_ids: list[int]
    ticked: list[int] = field(default_factory=list)
