"""Values as people write them, put into the form that the formats require.

What is not recognised is passed on as it is, for validation to name.
"""

import re
from collections.abc import Callable
from math import ceil
from typing import Any

NULLS = ("", "~", "null", "Null", "NULL")

_MOMENT = re.compile(r"(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})(?:日|\b|(?=T))[T ]*(\d{1,2}:.*)?")
_AMOUNT = re.compile(r"(\d{1,6}(?:\.\d+)?) *(?:分钟?|m|mins?|minutes?)?")
_DAY = re.compile(r"day *(\d+)", re.IGNORECASE)
_PARAPHRASE_GROUP = re.compile(r"([A-Za-z][A-Za-z' -]+)(?:[=＝→]|->).+")


def moment(value: Any) -> Any:
    """A year-first date, with or without a time, in ISO form."""
    if not (match := _match(_MOMENT, value)):
        return value
    year, month, day, time = match.groups()
    hour, _, rest = (time or "0:00").partition(":")
    return f"{year}-{month:0>2}-{day:0>2}T{hour:0>2}:{rest}"


def ielts_fields(fields: Any) -> Any:
    """A mapping from an .ielts file. Null fields are left out, so that they take their defaults."""
    if not isinstance(fields, dict):
        return fields
    return {
        key: _READERS[key](value) if key in _READERS else value
        for key, value in fields.items()
        if key == "word" or value not in NULLS
    }


def ielts_row(item: Any, first_field: str = "word") -> Any:
    return ielts_fields({first_field: item} if isinstance(item, str) else item)


def is_blank(item: Any) -> bool:
    """An empty list item, or the "..." of a template. "null" is a word."""
    return item in ("", "~", "...", {})


def _match(pattern: re.Pattern[str], value: Any) -> re.Match[str] | None:
    return pattern.fullmatch(value.strip()) if isinstance(value, str) else None


def _date(value: Any) -> Any:
    return moment(value)[:10] if _match(_MOMENT, value) else value


def _day(value: Any) -> Any:
    return match[1] if (match := _match(_DAY, value)) else value


def _minutes(value: Any) -> Any:
    return ceil(float(match[1])) if (match := _match(_AMOUNT, value)) else value


def _band(value: Any) -> Any:
    return value.removesuffix("分") if isinstance(value, str) else value


def _word(value: Any) -> Any:
    return match[1] if (match := _match(_PARAPHRASE_GROUP, value)) else value


def _items(value: Any) -> list[Any]:
    if isinstance(value, str):
        value = [part.strip() for part in re.split("[,，、]", value)]
    return [item for item in (value if isinstance(value, list) else [value]) if not is_blank(item)]


def _words(value: Any) -> list[Any]:
    return [_word(item.get("word", item) if isinstance(item, dict) else item) for item in _items(value)]


def _reviews(value: Any) -> list[Any]:
    return [ielts_row(item, "from_day") for item in _items(value)]


def _test(value: Any) -> Any:
    return None if value in ([], {}) else ielts_fields(value)


_READERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("date", "last_review", "mastered_at", "exam_date"), _date),
    **dict.fromkeys(("from_day", "added_day", "mastered_day"), _day),
    **dict.fromkeys(("words_pushed", "wrong", "mastered_today", "difficult_added"), _words),
    "word": _word,
    "test": _test,
    "review_due": _reviews,
    "duration_min": _minutes,
    "goal_band": _band,
}
