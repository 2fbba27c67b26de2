"""Where a conversation stands. It is stored as JSON with the learner, so a new field needs a default."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from vocab_owl.bot.conversation.bilingual.state import Bilingual
from vocab_owl.bot.conversation.capture.state import Passage
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.study.day_state import StudyDay
from vocab_owl.bot.conversation.study.state import Coaching, Ticks
from vocab_owl.bot.conversation.writing.state import Essay
from vocab_owl.core.formats.archive import ArchivedWord
from vocab_owl.core.trainer.library.libraries import Shelf
from vocab_owl.core.trainer.practice.modes import Mode

PROMPT_LIFE = timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class Prompt:
    """The owl asked for a typed value."""

    flow: str
    subject: str
    at: datetime

    def is_fresh(self, now: datetime) -> bool:
        return now - self.at <= PROMPT_LIFE


@dataclass(frozen=True, slots=True)
class Deleted:
    """A word that can still be brought back."""

    word_id: int
    word: ArchivedWord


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
    essay: Essay | None = None
    last_round: Round | None = None  # the one that has just ended
    coaching: Coaching = field(default_factory=Coaching)
    deleted: list[Deleted] = field(default_factory=list)
    undo: str = ""  # the data of the button that 「撤销」 presses
    undo_at: datetime | None = None
    day: StudyDay | None = None
    pushed: Round | None = None  # the push's question, which is not open until it is tapped
    advised_on: date | None = None
    told_of_no_voice: bool = False
    week_told_on: date | None = None

    def day_of(self, today: date) -> StudyDay:
        if self.day is None or self.day.on != today:
            self.day = StudyDay(today)
        return self.day

    @property
    def in_exam(self) -> bool:
        return bool(self.bilingual and self.bilingual.checking) or bool(
            self.round and self.round.mode is Mode.PASSIVE
        )

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial
