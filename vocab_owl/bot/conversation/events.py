"""What a learner can do, whatever the transport."""

from dataclasses import dataclass

from vocab_owl.core.capture.uploads import SentFile
from vocab_owl.core.passive.dice import ExamType, Level


@dataclass(frozen=True, slots=True)
class Text:
    text: str


@dataclass(frozen=True, slots=True)
class Press:
    data: str


@dataclass(frozen=True, slots=True)
class Upload:
    files: tuple[SentFile, ...]


@dataclass(frozen=True, slots=True)
class Unsupported:
    """A sticker, a location and the like."""


@dataclass(frozen=True, slots=True)
class VoiceNote:
    """Its sound is never fetched."""


@dataclass(frozen=True, slots=True)
class Opened:
    """The terminal chat has started, with nothing on the screen."""


@dataclass(frozen=True, slots=True)
class Exam:
    """A roll for a passive exam. None stands for the learner's own setting."""

    level: Level | None
    exam_type: ExamType | None


Event = Text | Press | Upload | Unsupported | VoiceNote | Opened | Exam
