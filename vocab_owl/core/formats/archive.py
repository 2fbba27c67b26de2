"""The JSON export. Files of every version must stay readable, so a new field needs a default.

These models check what comes in. Nothing checks what goes out, so that an export never fails.
"""

import datetime as dt
import gzip
import io
import zlib
from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any, Final, Literal, NotRequired, Self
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
from pydantic_core import to_json
from typing_extensions import TypedDict

from vocab_owl.core.errors import OwlError
from vocab_owl.core.formats.ielts import StudyDate
from vocab_owl.core.listening.scores import ListScores
from vocab_owl.core.passive.dice import ExamType, Level
from vocab_owl.core.scheduling.fsrs import checked_weights
from vocab_owl.core.scheduling.ladder import GAPS
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.text import fold, storable
from vocab_owl.core.words import Entry, Language, Sense, WordType

VERSION: Final = 1
MAX_WORD_LENGTH = 200
MAX_COUNT = 100_000  # far below the .ielts files' limit, so that a count has room to grow
MAX_UNPACKED_BYTES = 300 * 2**20  # about a million answers
GZIP_START = b"\x1f\x8b"
_FIRST_DAY, _LAST_DAY = dt.date(1970, 1, 2), dt.date(8999, 12, 31)
_FIRST_MOMENT, _LAST_MOMENT = (dt.datetime(year, 1, 1, tzinfo=dt.UTC) for year in (1971, 8999))
_IMPORTING = {"importing": True}


def _known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError) as error:
        raise ValueError("not a time zone") from error


def _kept_between(low: Any, high: Any) -> AfterValidator:
    """A schedule can move a date past any limit. Refusing it would refuse our own export."""
    return AfterValidator(lambda value: min(max(value, low), high))


def _max_on_import(limit: int, measure: Callable[[Any], int] = int) -> AfterValidator:
    def check(value: Any, info: ValidationInfo) -> Any:
        if info.context == _IMPORTING and measure(value) > limit:
            raise ValueError(f"past the limit of {limit:,}")
        return value

    return AfterValidator(check)


Count = Annotated[int, Field(ge=0), _max_on_import(MAX_COUNT)]
StorableText = Annotated[str, AfterValidator(storable)]
Tag = Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]*$")]  # such as a kind of question
Headword = Annotated[
    StorableText,
    AfterValidator(str.strip),
    StringConstraints(pattern=r"\S"),
    _max_on_import(MAX_WORD_LENGTH, len),
]
Date = Annotated[dt.date, _kept_between(_FIRST_DAY, _LAST_DAY)]
Timestamp = Annotated[AwareDatetime, _kept_between(_FIRST_MOMENT, _LAST_MOMENT)]
VocabId = Annotated[str, StringConstraints(pattern=r"^vocab_[0-9]{8}_[0-9]{3,}$")]


class _Model(BaseModel):
    model_config = ConfigDict(frozen=True, from_attributes=True, allow_inf_nan=False)


class ArchivedSettings(_Model):
    timezone: Annotated[str, AfterValidator(_known_zone)]
    band: Annotated[float, Field(ge=0, le=9)] | None
    words_a_day: Count
    review_cap: Annotated[Count, Field(ge=1)]
    push_time: dt.time | None
    paused: bool
    book: StorableText | None
    uses_fsrs: bool
    exam_date: Date | None
    passive: bool
    passive_level: Level
    passive_type: ExamType
    answers_by_tap: bool = False
    topic: StorableText | None = None
    shares_day: bool = False
    vocab_size: Annotated[Count, Field(gt=0)] | None = None
    vocab_spread: Annotated[float, Field(gt=0, le=2)] | None = None
    placed_on: Date | None = None
    weights: Annotated[tuple[float, ...], AfterValidator(checked_weights)] | None = None
    listening_a_day: Count = 10
    evening_time: dt.time | None = None


class ArchivedSense(_Model):
    text: StorableText
    part_of_speech: StorableText
    examples: tuple[StorableText, ...]


class ArchivedLadder(_Model):
    from_day: Count
    passed: Annotated[int, Field(ge=0, lt=len(GAPS))]
    due: Date


class ArchivedSm2(_Model):
    repetitions: Count
    ease: Annotated[float, Field(ge=1, le=10)]
    interval: Count
    due: Date


class ArchivedPool(_Model):
    added_day: Count
    review_count: Count
    last_correct: bool
    last_review: Date


class ArchivedMastery(_Model):
    day: Count
    on: Date
    source: StorableText
    declared: bool


class ArchivedMemory(_Model):
    stability: Annotated[float, Field(gt=0)]
    difficulty: Annotated[float, Field(ge=1, le=10)]
    last_review: Date


class ArchivedPlace(_Model):
    """A word's place in one book."""

    book: StorableText
    unit: StorableText
    position: Annotated[int, Field(ge=0, lt=2**30)]
    added_at: Timestamp


class ArchivedWord(_Model):
    word: Headword
    phonetic: StorableText
    part_of_speech: StorableText
    language: Language
    word_type: Literal["", "实词", "虚词", "通假字"]
    original_char: StorableText
    definitions: tuple[ArchivedSense, ...]
    vocab_id: VocabId
    library: Library
    due: Date | None
    short_id: StorableText
    book: StorableText
    field: StorableText
    meaning_guessed: bool
    added_at: Timestamp
    started_on: Date | None
    moved_on: Date | None
    reviews: Count
    ladder: ArchivedLadder | None
    sm2: ArchivedSm2 | None
    pool: ArchivedPool | None
    mastery: ArchivedMastery | None
    fsrs: ArchivedMemory | None
    earlier_answers: tuple[tuple[Date, bool, bool], ...] = ()  # date, correct, hinted
    synonyms: tuple[StorableText, ...] = ()
    misspelling: StorableText = ""
    own_sentences: tuple[StorableText, ...] = ()
    rests_until: Date | None = None
    check_on: Date | None = None
    suspended: bool = False
    books: tuple[ArchivedPlace, ...] | None = None  # None before 0.2.0, when `book` was a word's only one

    @property
    def name(self) -> tuple[str, str]:
        """What tells it from the learner's other words."""
        return fold(self.word), self.language.value

    @property
    def entry(self) -> Entry:
        return Entry(
            word=self.word,
            definitions=tuple(
                Sense(each.text, each.part_of_speech, each.examples) for each in self.definitions
            ),
            phonetic=self.phonetic,
            part_of_speech=self.part_of_speech,
            language=self.language,
            word_type=WordType(self.word_type) if self.word_type else None,
            original_char=self.original_char,
            synonyms=self.synonyms,
            misspelling=self.misspelling,
            own_sentences=self.own_sentences,
        )

    @model_validator(mode="after")
    def _known_means_mastered(self) -> Self:
        if (self.library is Library.KNOWN) != (self.mastery is not None):
            raise ValueError("library and mastery disagree")
        return self


class ArchivedDay(_Model):
    day: Count
    date: Date
    words_pushed: tuple[Headword, ...]
    test_total: Count
    test_correct: Count
    wrong: tuple[Headword, ...]
    mastered_today: tuple[Headword, ...]
    difficult_added: tuple[Headword, ...]
    review_due: dict[Count, Count]
    reviews_done: Count
    seconds: Annotated[int, Field(ge=0), _max_on_import(60 * MAX_COUNT)]
    notes: StorableText
    free_days_after: Count = 0
    reviews_planned: Count = 0


class ArchivedAnswer(TypedDict):
    """A plain dictionary, because a log may hold half a million."""

    number: Annotated[int, Field(ge=1)]
    at: Timestamp
    date: StudyDate
    day: Annotated[int, Field(ge=0, lt=2**30)]
    word: StorableText
    vocab_id: VocabId | None
    mode: Tag
    kind: Tag
    item: StorableText
    answer: StorableText
    correct: bool
    reverses: int | None
    hinted: NotRequired[bool]
    vouched: NotRequired[bool]
    language: NotRequired[Tag]
    tapped: NotRequired[bool]
    slip: NotRequired[Tag]


class Archive(_Model):
    version: Literal[1]
    words: tuple[ArchivedWord, ...]
    days: tuple[ArchivedDay, ...]
    log: tuple[ArchivedAnswer, ...]
    settings: ArchivedSettings
    passive_familiarity: dict[Headword, Count]
    signals: tuple[str, ...]  # for other tools; an import works them out again
    joined_at: Timestamp
    last_push_date: Date | None
    fitted_on: dt.date | None = None
    too_rare: tuple[Headword, ...] = ()
    listening: ListScores = ListScores()


def render(document: dict[str, Any]) -> bytes:
    return to_json(document, indent=2) + b"\n"


def render_compressed(document: dict[str, Any]) -> bytes:
    return gzip.compress(to_json(document), compresslevel=4, mtime=0)


def unpacked_size(data: bytes) -> int:
    """Of a file that we rendered. A gzip file ends with that number."""
    return int.from_bytes(data[-4:], "little") if data.startswith(GZIP_START) else len(data)


def unpacked(data: bytes) -> bytes:
    """The JSON in a file, compressed or not. Raises ValueError if it is damaged."""
    if not data.startswith(GZIP_START):
        return data
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise ValueError("its compression is damaged") from error
    if len(content) > MAX_UNPACKED_BYTES:
        raise ValueError(f"it unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB")
    return content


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
            *(" in ".join(word.name) for word in archive.words),
            *(word.vocab_id for word in archive.words),
            *(f"day {day.day}" for day in archive.days),
        ]
    )
    if repeated := next((name for name, times in names.items() if times > 1), None):
        return f"{repeated} is listed twice"
    earlier: set[int | None] = {None}
    for answer in archive.log:
        number, vocab_id = answer["number"], answer["vocab_id"]
        if number in earlier:
            return f"answer {number} is listed twice"
        if vocab_id and vocab_id not in names:
            return f"answer {number} is to {vocab_id}, which is missing"
        if answer["reverses"] not in earlier:
            return f"answer {number} reverses no earlier answer"
        earlier.add(number)
    return None
