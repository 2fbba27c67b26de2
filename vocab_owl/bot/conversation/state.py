"""Where a conversation stands. It is stored as JSON with the learner, so a new field needs a default."""

from dataclasses import dataclass, field
from datetime import date, datetime

from vocab_owl.core.passive.dice import Layer
from vocab_owl.core.passive.passage import Unfamiliar
from vocab_owl.core.passive.weaving import Swap
from vocab_owl.core.quiz.questions import Question
from vocab_owl.core.trainer.libraries import Shelf
from vocab_owl.core.trainer.rounds import Mode


@dataclass(slots=True)
class Round:
    serial: int
    mode: Mode
    on: date
    questions: list[Question]
    position: int = 0
    retried: bool = False
    right: int = 0
    misses: dict[int, str] = field(default_factory=dict)  # log row -> what was missed
    guessed: list[int] = field(default_factory=list)  # words whose meaning is only a suggestion

    @property
    def question(self) -> Question:
        return self.questions[self.position]

    @property
    def finished(self) -> bool:
        return self.position == len(self.questions)

    @property
    def token(self) -> str:
        """Names the open question in its buttons."""
        return f"{self.serial}.{self.position}"


@dataclass(slots=True)
class Ticks:
    serial: int
    word_ids: list[int]
    ticked: list[int] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Prompt:
    """The owl asked for a typed value."""

    flow: str
    subject: str
    at: datetime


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


@dataclass(slots=True)
class Passage:
    serial: int
    words: list[Unfamiliar]
    added: list[int] = field(default_factory=list)


@dataclass(slots=True)
class State:
    serial: int = 0
    round: Round | None = None
    last_miss: int | None = None
    ticks: Ticks | None = None
    prompt: Prompt | None = None
    preview: int | None = None  # the serial of the preview on show
    shelf: Shelf = field(default_factory=Shelf)
    pending_yes: int | None = None  # the serial of an "are you sure?"
    bilingual: Bilingual | None = None
    passage: Passage | None = None

    @property
    def in_exam(self) -> bool:
        return bool(self.bilingual and self.bilingual.checking) or bool(
            self.round and self.round.mode is Mode.PASSIVE
        )

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial
