"""Where a round stands. A new field needs a default."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from vocab_owl.core.quiz.questions import Question
from vocab_owl.core.store.tables import BeforeMiss
from vocab_owl.core.trainer.practice.rounds import Mode


@dataclass(frozen=True, slots=True)
class Answered:
    """What it takes to undo an answer."""

    token: str
    review_id: int = 0  # 0 where nothing was logged
    before: BeforeMiss | None = None
    hinted: bool = False
    known: int | None = None  # the word that was answered with 我认识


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
    later: list[int] = field(default_factory=list)  # a lesson's words after this group
    picks: list[str] = field(default_factory=list)  # a placement test's answers so far; "" is 不会
    length: int = 0  # of a round whose questions are chosen one at a time
    last: Answered | None = None
    typed: bool = False  # the learner has used the keyboard in this round
    # These four, like `retried`, are about the open question.
    hinted: bool = False
    so_far: str = ""  # half an answer
    remark: str = ""  # what was last set aside as talk
    judging: str | None = None  # the answer that the learner is to judge; empty after 看答案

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
        return f"{self.position + 1}/{self.length or len(self.questions)}"

    @property
    def missed(self) -> list[Question]:
        return [question for question in self.questions if question.short_name in self.misses.values()]

    def go_to(self, position: int) -> None:
        self.position, self.retried, self.hinted = position, False, False
        self.so_far, self.remark, self.judging = "", "", None

    def step_back(self) -> None:
        """To before the last answer."""
        if self.last and self.misses.pop(self.last.review_id, None) is None:
            self.right -= 1
        elif self.mode is Mode.LEARN:
            self.questions.pop()  # the missed question's second turn
        self.go_to(self.position - 1)
        self.hinted, self.last = bool(self.last and self.last.hinted), None


class Judgement(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    NO_ANSWER = "none"
