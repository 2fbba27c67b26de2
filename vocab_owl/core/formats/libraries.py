"""new_words.json and known_words.json: bare arrays of words without meanings."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    field_serializer,
    model_validator,
)

from vocab_owl.core.errors import OwlError
from vocab_owl.core.formats import handwritten
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.text import storable

FILE_NAMES = {Library.NEW: "new_words.json", Library.KNOWN: "known_words.json"}

Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200), AfterValidator(storable)]


def _plausible(moment: datetime | None) -> datetime | None:
    """Years 1 and 9999 overflow in a change of time zone."""
    if moment and not 1000 < moment.year < 9500:
        raise ValueError("the year is out of range")
    return moment


class LibraryWord(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Label = ""
    name: Annotated[Label, StringConstraints(min_length=1)]
    pos: Label = ""
    field: Label = "general"
    book: Label = "default"
    added_time: Annotated[
        datetime | None, BeforeValidator(handwritten.moment), AfterValidator(_plausible)
    ] = None

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {
            key: value for key, value in data.items() if value is not None and (value or key != "added_time")
        }

    @field_serializer("added_time")
    def _local_time(self, moment: datetime | None) -> str | None:
        return f"{moment:%Y-%m-%d %H:%M:%S}" if moment else None


def library_of(file_name: str) -> Library:
    """The files do not say which library they are, so the name has to."""
    matches = [library for library in Library if library.value in file_name.lower()]
    if len(matches) != 1:
        raise OwlError(
            f"Cannot tell which library {file_name} is. Name it new_words.json or known_words.json."
        )
    return matches[0]


def parse(rows: object, file_name: str) -> list[LibraryWord]:
    try:
        return TypeAdapter(list[LibraryWord]).validate_python(rows)
    except ValidationError as error:
        problem = error.errors()[0]
        index, *field = problem["loc"]
        fault = _fault(str(field[0]) if field else "", problem["input"], problem["type"])
        raise OwlError(f"{file_name}, word {int(index) + 1}: {fault}.") from error


def render(words: list[LibraryWord]) -> bytes:
    return TypeAdapter(list[LibraryWord]).dump_json(words, indent=2) + b"\n"


def _fault(field: str, value: object, kind: str) -> str:
    if not field:
        return 'write it as {"name": "apple"}'
    if field == "added_time":
        return "added_time is not a time such as 2026-05-13 19:00:00"
    if kind == "missing" or (isinstance(value, str) and not storable(value).strip()):
        return f"{field} is missing or empty"
    return f"{field} must be text of at most 200 characters"
