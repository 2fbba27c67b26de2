"""The files of an .ielts folder, which other tools read and write too."""

import datetime as dt
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from frontmatter.default_handlers import YAMLHandler
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from vocab_owl.core.decoding import decode
from vocab_owl.core.errors import OwlError
from vocab_owl.core.formats import handwritten, yaml_text
from vocab_owl.core.scheduling.progress import day_name
from vocab_owl.core.text import storable

DAYS = "vocab/days"
DIFFICULT = "vocab/difficult.yaml"
MASTERED = "vocab/mastered.yaml"
REPLACED = "vocab/replaced"
PROFILE = "profile.md"
COACH_NOTES = "coach_notes.md"
MAX_FILE_BYTES = 20 * 2**20

_DAY_FILE = re.compile(r"day(\d{1,6})\.md")

FileWord = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
FileCount = Annotated[int, Field(ge=0, le=1_000_000)]
StudyDate = Annotated[dt.date, Field(gt=dt.date(1970, 1, 1), lt=dt.date(9000, 1, 1))]


class MalformedError(OwlError):
    """Its text is the cause, short enough for a learner to read in chat."""


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class DayTest(_Record):
    total: FileCount = 0
    correct: FileCount = 0
    wrong: tuple[FileWord, ...] = ()


class ReviewDue(_Record):
    from_day: FileCount
    count: FileCount = 0


class DayRecord(_Record):
    day: FileCount
    date: StudyDate
    words_pushed: tuple[FileWord, ...] = ()
    test: DayTest | None = None
    mastered_today: tuple[FileWord, ...] = ()
    difficult_added: tuple[FileWord, ...] = ()
    review_due: tuple[ReviewDue, ...] = ()
    duration_min: FileCount = 0
    notes: str = Field(default="", exclude=True)


class DifficultRow(_Record):
    word: FileWord
    added_day: FileCount | None = None
    review_count: FileCount = 1
    last_correct: bool = False
    last_review: StudyDate | None = None


class MasteredRow(_Record):
    word: FileWord
    mastered_day: FileCount | None = None
    mastered_at: StudyDate | None = None
    source: str = ""


class Profile(_Record):
    goal_band: Annotated[float, Field(ge=0, le=9)] | None = None
    exam_date: StudyDate | None = None


class CoachNote(_Record):
    issue_key: str = ""
    skill: str = ""
    status: str = "active"
    action: str = ""


ListRow = TypeVar("ListRow", DifficultRow, MasteredRow)


@lru_cache(maxsize=4096)  # asked of every file whenever a round ends
def day_number(name: str) -> int | None:
    match = _DAY_FILE.fullmatch(name.rpartition("/")[2])
    return int(match[1]) if match else None


def day_file(number: int) -> str:
    return f"{DAYS}/{day_name(number)}.md"


def present_files(folder: Path) -> list[str]:
    return list(stamps(folder))


def stamps(folder: Path) -> dict[str, str]:
    """The folder's vocabulary files by name, days first and in order."""
    try:
        with os.scandir(folder / DAYS) as entries:
            days = [(day_number(entry.name), entry.name) for entry in entries]
    except OSError:
        days = []
    names = [f"{DAYS}/{name}" for _, name in sorted(day for day in days if day[0] is not None)]
    found, root = {}, str(folder)
    for name in (*names, DIFFICULT, MASTERED):
        try:
            found[name] = stamp(f"{root}/{name}")
        except (FileNotFoundError, NotADirectoryError):
            continue
    return found


def stamp(path: Path | str) -> str:
    """Changes whenever the file does."""
    status = os.stat(path)  # noqa: PTH116  (making a Path costs more than the call)
    return f"{status.st_ino}:{status.st_ctime_ns}:{status.st_mtime_ns}:{status.st_size}"


def read(path: Path) -> str:
    with _naming_the_cause():
        if path.stat().st_size > MAX_FILE_BYTES:
            raise MalformedError("超过 20 MB")
        text = decode(path.read_bytes())
    if text is None:
        raise MalformedError("不是文本文件")
    return storable(text.replace("\r\n", "\n"))


def parse_day(text: str, number: int) -> DayRecord:
    with _naming_the_cause():
        head, notes = _split(text)
        # The file name is what keeps day numbers apart.
        record = DayRecord.model_validate({**_fields(head), "day": number, "notes": notes.lstrip("\n")})
    return record.model_copy(update={"test": record.test and _with_both_counts(record.test)})


def parse_rows(text: str, row: type[ListRow]) -> list[ListRow]:
    with _naming_the_cause():
        items = yaml_text.load(text)
    if items in (None, *handwritten.NULLS):
        return []
    if not isinstance(items, list):
        raise MalformedError("不是列表，每条要以 - 开头")
    rows = []
    for place, item in enumerate(items, 1):
        if not handwritten.is_blank(item):
            with _naming_the_cause(f"第 {place} 条 "):
                rows.append(row.model_validate(handwritten.ielts_row(item)))
    return rows


def parse_profile(text: str) -> Profile:
    """A value that cannot be read, such as an exam date of 待定, counts as not given."""
    profile = Profile()
    for key, value in _optional_front_matter(text).items():
        with suppress(ValidationError):
            profile = Profile.model_validate({**dict(profile), key: value})
    return profile


def check_goal_band(text: str) -> None:
    """An exam may well have no date yet, but a band that cannot be read is worth a warning."""
    with _naming_the_cause():
        Profile(goal_band=_optional_front_matter(text).get("goal_band"))


def parse_vocab_reminders(text: str) -> list[str]:
    """A note that cannot be read is skipped."""
    listed, notes = _optional_front_matter(text).get("notes", []), []
    for fields in listed if isinstance(listed, list) else [listed]:
        with suppress(ValidationError):
            notes.append(CoachNote.model_validate(handwritten.ielts_fields(fields)))
    return [
        note.action
        for note in notes
        if note.action
        and note.status == "active"
        and "vocab" in (note.skill, note.issue_key.partition(":")[0])
    ]


def statements(name: str, text: str) -> set[tuple[str, ...]]:
    """All that a parsable file says, apart from a day's notes."""
    return yaml_text.statements(text if day_number(name) is None else _split(text)[0])


def render_day(record: DayRecord) -> str:
    notes = f"\n{record.notes}" if record.notes else ""
    return f"---\n{yaml_text.dump(record.model_dump(mode='json'))}---\n{notes}"


def render_rows(rows: Sequence[DifficultRow | MasteredRow]) -> str:
    return yaml_text.dump_rows(map(vars, rows))


def _with_both_counts(test: DayTest) -> DayTest:
    total = test.total if "total" in test.model_fields_set else test.correct + len(test.wrong)
    correct = test.correct if "correct" in test.model_fields_set else max(0, total - len(test.wrong))
    return test.model_copy(update={"total": total, "correct": correct})


def _split(text: str) -> tuple[str, str]:
    handler = YAMLHandler()
    if handler.detect(text.lstrip()):
        with suppress(ValueError):
            head, body = handler.split(text)
            return head, body
    raise MalformedError("开头的字段要夹在两行 --- 之间")


def _fields(head: str) -> dict[str, Any]:
    fields = handwritten.ielts_fields(yaml_text.load(head) or {})
    if not isinstance(fields, dict):
        raise MalformedError("开头要写成「字段: 值」")
    return fields


def _optional_front_matter(text: str) -> dict[str, Any]:
    with _naming_the_cause():
        return _fields(_split(text)[0]) if YAMLHandler().detect(text.lstrip()) else {}


@contextmanager
def _naming_the_cause(row: str = "") -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        parts = [f"第 {part + 1} 项" if isinstance(part, int) else part for part in problem["loc"]]
        fault = "没写" if problem["type"] == "missing" else "写得不对"
        raise MalformedError(row + " ".join([*parts, fault])) from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise MalformedError(f"第 {mark.line + 1} 行附近格式不对" if mark else "格式不对") from error
    except OSError as error:
        raise MalformedError(f"打不开：{error.strerror}") from error
