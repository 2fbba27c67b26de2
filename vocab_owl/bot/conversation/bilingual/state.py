"""Where passive mode stands. A new field needs a default."""

from dataclasses import dataclass, field
from datetime import datetime

from vocab_owl.core.passive.dice import Layer
from vocab_owl.core.passive.weaving import Swap


@dataclass(slots=True)
class Bilingual:
    """The last text that passive mode wove, and the exam that follows it."""

    serial: int
    swaps: list[Swap]
    layers: list[Layer]  # still to come
    at: datetime
    checking: bool = False  # the detection layer waits for an answer
    answered: bool = False
    added: list[int] = field(default_factory=list)
    # These outlast the text.
    explained: bool = False  # the learner has been told that the owl answers no questions
    asked: list[str] = field(default_factory=list)  # the keys of the last words examined, latest last
    asked_at: datetime | None = None

    @property
    def worth_asking(self) -> list[Swap]:
        return [swap for swap in self.swaps if not swap.is_easy]
