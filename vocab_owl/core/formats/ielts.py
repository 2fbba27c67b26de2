"""The files of an .ielts folder, which other tools read and write too."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from frontmatter.default_handlers import YAMLHandler
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from vocab_owl.core.errors import OwlError
from vocab_owl.core.scheduling.progress import day_name

DAYS = "vocab/days"
DIFFICULT = "vocab/difficult.yaml"
MASTERED = "vocab/mastered.yaml"
PROFILE = "profile.md"
COACH_NOTES = "coach_notes.md"
MAX_FILE_BYTES = 20 * 2**20

_DAY_FILE = re.compile(r"day(\d{1,6})\.md")
_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9_ -]+")

Headword = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
StudyDate = Annotated[dt.date, Field(gt=dt.date(1970, 1, 1), lt=dt.date(9000, 1, 1))]


class MalformedError(OwlError):
    pass


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: Any) -> Any:
        # Every scalar is loaded as text, so that the words "null" and "no" stay words.
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if key == "word" or value not in _NULLS}


class DayTest(_Record):
    total: Count
    correct: Count
    wrong: tuple[Headword, ...] = ()


class ReviewDue(_Record):
    from_day: Count
    count: Count


class DayRecord(_Record):
    day: Count
    date: StudyDate
    words_pushed: tuple[Headword, ...] = ()
    test: DayTest | None = None
    mastered_today: tuple[Headword, ...] = ()
    difficult_added: tuple[Headword, ...] = ()
    review_due: tuple[ReviewDue, ...] = ()
    duration_min: Count = 0
    notes: str = Field(default="", exclude=True)


class DifficultRow(_Record):
    word: Headword
    added_day: Count
    review_count: Count
    last_correct: bool
    last_review: StudyDate


class MasteredRow(_Record):
    word: Headword
    mastered_day: Count
    mastered_at: StudyDate
    source: str = ""


class Profile(_Record):
    goal_band: Annotated[float, Field(ge=0, le=9)] | None = None
    exam_date: StudyDate | None = None


class CoachNote(_Record):
    issue_key: str = ""
    skill: str = ""
    status: str = "active"
    action: str = ""


class _CoachNotes(_Record):
    notes: tuple[CoachNote, ...] = ()


Row = TypeVar("Row", DifficultRow, MasteredRow)


def day_number(name: str) -> int | None:
    match = _DAY_FILE.fullmatch(name.rpartition("/")[2])
    return int(match[1]) if match else None


def day_file(number: int) -> str:
    return f"{DAYS}/{day_name(number)}.md"


def present_files(folder: Path) -> list[str]:
    """The names of the folder's vocabulary files, days first and in order."""
    days = [
        f"{DAYS}/{path.name}" for path in (folder / DAYS).glob("day*.md") if day_number(path.name) is not None
    ]
    lists = [name for name in (DIFFICULT, MASTERED) if (folder / name).exists()]
    return sorted(days, key=lambda name: day_number(name) or 0) + lists


def read(path: Path) -> str:
    from vocab_owl.core.decoding import decode

    with _naming_the_cause():
        if path.stat().st_size > MAX_FILE_BYTES:
            raise MalformedError("over 20 MB")
        text = decode(path.read_bytes())
    if text is None:
        raise MalformedError("not text")
    return text.replace("\r\n", "\n")


def parse_day(text: str, number: int) -> DayRecord:
    with _naming_the_cause():
        fields, notes = _front_matter(text)
        # The file name is what keeps day numbers apart.
        record = DayRecord.model_validate({**fields, "day": number})
    return record.model_copy(update={"notes": notes.lstrip("\n")})


def parse_rows(text: str, row: type[Row]) -> list[Row]:
    with _naming_the_cause():
        rows = _load(text)
        if not isinstance(rows, list) and rows not in (None, *_NULLS):
            raise MalformedError("not a list")
        return [row.model_validate(fields) for fields in rows] if isinstance(rows, list) else []


def parse_profile(text: str) -> Profile:
    with _naming_the_cause():
        return Profile.model_validate(_front_matter(text)[0] if YAMLHandler().detect(text.lstrip()) else {})


def parse_vocab_reminders(text: str) -> list[str]:
    with _naming_the_cause():
        fields = _front_matter(text)[0] if YAMLHandler().detect(text.lstrip()) else {}
        notes = _CoachNotes.model_validate(fields).notes
    return [
        note.action
        for note in notes
        if note.action
        and note.status == "active"
        and "vocab" in (note.skill, note.issue_key.partition(":")[0])
    ]


def render_day(record: DayRecord) -> str:
    notes = f"\n{record.notes}" if record.notes else ""
    return f"---\n{_dump(record.model_dump(mode='json'))}---\n{notes}"


def render_rows(rows: Sequence[DifficultRow | MasteredRow]) -> str:
    return _dump([row.model_dump(mode="json") for row in rows])


def _front_matter(text: str) -> tuple[dict[str, Any], str]:
    handler = YAMLHandler()
    if not handler.detect(text.lstrip()):
        raise MalformedError("no front matter")
    head, body = handler.split(text)
    fields = _load(head)
    if not isinstance(fields, dict):
        raise MalformedError("no front matter")
    return fields, body


def _load(text: str) -> Any:
    return yaml.load(text, Loader=yaml.CBaseLoader)


class _Dumper(yaml.CSafeDumper):
    pass


def _quote_unless_plain(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    # PyYAML quotes what YAML 1.1 would misread; a YAML 1.2 reader also misreads the likes of 1e3.
    return dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, style=None if _PLAIN.fullmatch(text) else "'"
    )


_Dumper.add_representer(str, _quote_unless_plain)


def _dump(data: object) -> str:
    return yaml.dump(
        data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200
    )


@contextmanager
def _naming_the_cause() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        raise MalformedError(f"{'.'.join(map(str, problem['loc'])) or 'row'}: {problem['msg']}") from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise MalformedError("not valid YAML") from error
    except OSError as error:
        raise MalformedError(error.strerror or "cannot be read") from error
