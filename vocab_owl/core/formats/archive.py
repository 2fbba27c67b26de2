"""The JSON export. Files of every version must stay readable, so a new field needs a default."""

import datetime as dt
from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any, Final, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from vocab_owl.core.errors import OwlError
from vocab_owl.core.formats.ielts import StudyDate
from vocab_owl.core.passive.dice import ExamType, Level
from vocab_owl.core.scheduling.fsrs import checked_weights
from vocab_owl.core.scheduling.ladder import GAPS
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.text import storable
from vocab_owl.core.words import Entry, Language

VERSION: Final = 1
LONGEST_WORD = 200
LARGEST_COUNT = 100_000  # far below the .ielts files' limit, so that a count has room to grow
_IMPORTING = {"importing": True}


def _known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError) as error:
        raise ValueError("not a time zone") from error


def _in_living_memory(moment: dt.datetime) -> dt.datetime:
    if not 1970 < moment.year < 9000:
        raise ValueError("the year is out of range")
    return moment


def _on_import(limit: int, measure: Callable[[Any], int] = int) -> AfterValidator:
    """A limit on what comes in. Whatever a learner already has can always go out."""

    def check(value: Any, info: ValidationInfo) -> Any:
        if info.context == _IMPORTING and measure(value) > limit:
            raise ValueError(f"past the limit of {limit:,}")
        return value

    return AfterValidator(check)


Count = Annotated[int, Field(ge=0), _on_import(LARGEST_COUNT)]
Text = Annotated[str, AfterValidator(storable)]
Headword = Annotated[
    Text, AfterValidator(str.strip), StringConstraints(pattern=r"\S"), _on_import(LONGEST_WORD, len)
]
Moment = Annotated[AwareDatetime, AfterValidator(_in_living_memory)]
VocabId = Annotated[str, StringConstraints(pattern=r"^vocab_[0-9]{8}_[0-9]{3,9}$")]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, from_attributes=True, allow_inf_nan=False)


class ArchivedSettings(_Part):
    timezone: Annotated[str, AfterValidator(_known_zone)]
    band: Annotated[float, Field(ge=0, le=9)] | None
    words_a_day: Count
    review_cap: Annotated[Count, Field(ge=1)]
    push_time: dt.time | None
    paused: bool
    book: Text | None
    uses_fsrs: bool
    exam_date: StudyDate | None
    passive: bool
    passive_level: Level
    passive_type: ExamType
    answers_by_tap: bool = False
    topic: Text | None = None
    shares_day: bool = False
    vocab_size: Annotated[Count, Field(gt=0)] | None = None
    vocab_spread: Annotated[float, Field(gt=0, le=2)] | None = None
    placed_on: StudyDate | None = None
    weights: Annotated[tuple[float, ...], AfterValidator(checked_weights)] | None = None


class ArchivedSense(_Part):
    text: Text
    part_of_speech: Text
    examples: tuple[Text, ...]


class ArchivedLadder(_Part):
    from_day: Count
    passed: Annotated[int, Field(ge=0, lt=len(GAPS))]
    due: StudyDate


class ArchivedSm2(_Part):
    repetitions: Count
    ease: Annotated[float, Field(ge=1, le=10)]
    interval: Count
    due: StudyDate


class ArchivedPool(_Part):
    added_day: Count
    review_count: Count
    last_correct: bool
    last_review: StudyDate


class ArchivedMastery(_Part):
    day: Count
    on: StudyDate
    source: Text
    declared: bool


class ArchivedMemory(_Part):
    stability: Annotated[float, Field(gt=0)]
    difficulty: Annotated[float, Field(ge=1, le=10)]
    last_review: StudyDate


class ArchivedWord(_Part):
    word: Headword
    phonetic: Text
    part_of_speech: Text
    language: Language
    word_type: Literal["", "实词", "虚词", "通假字"]
    original_char: Text
    definitions: tuple[ArchivedSense, ...]
    vocab_id: VocabId
    library: Library
    due: StudyDate | None
    short_id: Text
    book: Text
    field: Text
    meaning_guessed: bool
    added_at: Moment
    started_on: StudyDate | None
    moved_on: StudyDate | None
    reviews: Count
    ladder: ArchivedLadder | None
    sm2: ArchivedSm2 | None
    pool: ArchivedPool | None
    mastery: ArchivedMastery | None
    fsrs: ArchivedMemory | None
    earlier_answers: tuple[tuple[StudyDate, bool, bool], ...] = ()  # date, correct, hinted

    @property
    def entry(self) -> Entry:
        return Entry.from_json(self.model_dump())

    @model_validator(mode="after")
    def _known_means_mastered(self) -> Self:
        if (self.library is Library.KNOWN) != (self.mastery is not None):
            raise ValueError("library and mastery disagree")
        return self


class ArchivedDay(_Part):
    day: Count
    date: StudyDate
    words_pushed: tuple[Headword, ...]
    test_total: Count
    test_correct: Count
    wrong: tuple[Headword, ...]
    mastered_today: tuple[Headword, ...]
    difficult_added: tuple[Headword, ...]
    review_due: dict[Count, Count]
    reviews_done: Count
    seconds: Annotated[int, Field(ge=0), _on_import(60 * LARGEST_COUNT)]
    notes: Text


class ArchivedAnswer(_Part):
    number: Annotated[int, Field(ge=1)]
    at: Moment
    date: StudyDate
    day: Count
    word: Text
    vocab_id: VocabId | None
    mode: Text
    kind: Text
    item: Text
    answer: Text
    correct: bool
    reverses: int | None
    hinted: bool = False
    vouched: bool = False


class Archive(_Part):
    version: Literal[1]
    words: tuple[ArchivedWord, ...]
    days: tuple[ArchivedDay, ...]
    log: tuple[ArchivedAnswer, ...]
    settings: ArchivedSettings
    passive_familiarity: dict[Headword, Count]
    signals: tuple[str, ...]  # for other tools; an import works them out again
    joined_at: Moment
    last_push_date: StudyDate | None


def render(archive: Archive) -> bytes:
    return archive.model_dump_json(indent=2).encode() + b"\n"


def parse(data: dict[str, Any], file_name: str) -> Archive:
    version = data.get("version")
    if not isinstance(version, int):
        raise OwlError(f"{file_name} is not an export: it has no version that is a whole number.")
    if version > VERSION:
        raise OwlError(f"{file_name} is a version {version} export. Upgrade Vocab Owl to read it.")
    try:
        archive = Archive.model_validate(data, context=_IMPORTING)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in first["loc"])
        problem: str | None = f"{place[1:]}: {first['msg'].removeprefix('Value error, ')}"
    else:
        problem = _contradiction(archive)
    if problem:
        raise OwlError(f"{file_name} is damaged, so nothing was imported ({' '.join(problem.split())}).")
    return archive


def _contradiction(archive: Archive) -> str | None:
    names = Counter(
        [
            *(f"{word.entry.key} in {word.language}" for word in archive.words),
            *(word.vocab_id for word in archive.words),
            *(f"day {day.day}" for day in archive.days),
            *(f"answer {answer.number}" for answer in archive.log),
        ]
    )
    if repeated := next((name for name, times in names.items() if times > 1), None):
        return f"{repeated} is listed twice"
    earlier: set[int | None] = {None}
    for answer in archive.log:
        if answer.vocab_id and answer.vocab_id not in names:
            return f"answer {answer.number} is to {answer.vocab_id}, which is missing"
        if answer.reverses not in earlier:
            return f"answer {answer.number} reverses no earlier answer"
        earlier.add(answer.number)
    return None
