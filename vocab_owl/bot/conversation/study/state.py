"""Where the day's words and the plan stand in a conversation. A new field needs a default."""

from dataclasses import dataclass, field
from datetime import date


@dataclass(slots=True)
class Ticks:
    serial: int
    word_ids: list[int]
    ticked: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Coaching:
    """What the owl has asked or proposed about the plan, so that it does so once."""

    first_words_on: date | None = None  # the day that asks for the exam's date and offers placement
    exam_skipped: bool = False
    exam_closed: date | None = None  # the past exam after which it asked what comes next
    behind_since: date | None = None  # the first of the days in a row whose reviews filled the cap
    relief_offered: date | None = None
    make_up_offered: date | None = None
    last_stretch_announced: date | None = None  # the exam whose heavier weeks the learner was told of
    no_new_words_on: date | None = None  # 「今天只复习」
    weakest_shown_on: date | None = None
