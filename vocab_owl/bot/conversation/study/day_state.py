"""How far /study has come. It is stored, so a new field needs a default."""

from dataclasses import dataclass, field
from datetime import date

from vocab_owl.core.trainer.practice.modes import Mode


@dataclass(slots=True)
class StudyDay:
    on: date
    skipped: list[Mode] = field(default_factory=list)
    by_eye: bool = False  # the learner cannot listen today
    finished: bool = False
    stopped: bool = False  # the learner said 不想学了, and is not reminded again
