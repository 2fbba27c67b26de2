"""Where a round stands. A new field needs a default."""

from dataclasses import dataclass, field
from datetime import date

from vocab_owl.core.quiz.questions import Question
from vocab_owl.core.trainer.practice.rounds import Mode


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
