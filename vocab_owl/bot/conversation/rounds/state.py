"""Where a round stands. It is stored: a new field needs a default, and any other change an upgrade."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from vocab_owl.core.quiz.questions import Question
from vocab_owl.core.store.tables import BeforeAnswer
from vocab_owl.core.trainer.practice.modes import Mode


@dataclass(frozen=True, slots=True)
class Asked:
    """The question waits for its first answer."""


@dataclass(frozen=True, slots=True)
class Retried:
    """It waits for a second, last answer."""

    so_far: str  # the half that was right, if one was


@dataclass(frozen=True, slots=True)
class Judged:
    """The learner is to say whether their answer was right."""

    answer: str
    earlier: Retried | None


@dataclass(frozen=True, slots=True)
class Revealed:
    """The learner has seen the answer, and is to say whether they knew it."""

    earlier: Retried | None


# Stored JSON is read as the first of these whose fields it has.
Stage = Annotated[Judged | Revealed | Retried | Asked, Field(union_mode="left_to_right")]


class Judgement(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    NO_ANSWER = "none"


@dataclass(frozen=True, slots=True)
class Result:
    position: int
    correct: bool
    review_id: int = 0  # 0 where nothing was logged
    pick: str = ""  # the option that was chosen


@dataclass(frozen=True, slots=True)
class Answered:
    """What it takes to undo the last answer."""

    token: str
    review_id: int = 0
    before: BeforeAnswer | None = None
    hinted: bool = False
    known: int | None = None  # the word that it moved to the known library


@dataclass(slots=True)
class Round:
    mode: Mode
    questions: list[Question]
    serial: int = 0  # these two are set when it begins
    on: date = date.min
    in_day: bool = False  # it is part of /study, which goes on when it ends
    asked_before: int = 0  # in earlier rounds that are shown as one with it
    length: int = 0  # the length that is shown, where the questions are not all chosen yet
    later: list[int] = field(default_factory=list)  # the words for the rounds that follow it
    subject: str = ""  # the list or drill that it was asked for by name
    results: list[Result] = field(default_factory=list)
    last: Answered | None = None
    has_typed: bool = False

    # The open question.
    position: int = 0
    stage: Stage = field(default_factory=Asked)
    hinted: bool = False
    set_aside: str = ""  # the text that was last taken for a remark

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

    @property
    def place(self) -> str:
        length = max(self.length, self.asked_before + len(self.questions))
        return f"{self.asked_before + self.position + 1}/{length}"

    @property
    def awaits_judgement(self) -> bool:
        return isinstance(self.stage, Judged | Revealed)

    @property
    def retry(self) -> Retried | None:
        """The second try that the open question is on, or was on before it went to judgement."""
        if isinstance(self.stage, Judged | Revealed):
            return self.stage.earlier
        return self.stage if isinstance(self.stage, Retried) else None

    @property
    def so_far(self) -> str:
        return self.retry.so_far if self.retry else ""

    @property
    def missed(self) -> list[Question]:
        return [self.questions[result.position] for result in self.results if not result.correct]

    def go_to(self, position: int) -> None:
        self.position, self.stage, self.hinted, self.set_aside = position, Asked(), False, ""
