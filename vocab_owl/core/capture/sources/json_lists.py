"""A word list in JSON, as typing trainers and home-made apps keep theirs."""

import json
import re
from collections.abc import Iterator
from typing import Any

from vocab_owl.core.capture.notation.headers import Role, hint
from vocab_owl.core.capture.notation.word_classes import clean_part_of_speech, is_part_of_speech
from vocab_owl.core.capture.rows import MAX_COLUMNS
from vocab_owl.core.capture.sources.contents import Sheet
from vocab_owl.core.capture.sources.limits import MAX_DEPTH, TOO_DEEP, Allowance
from vocab_owl.core.draft import UnreadableError
from vocab_owl.core.text import storable

JsonObject = dict[str, Any]

_SPACE = re.compile(r"(?:\s|(?:```|//).*+)*+")  # a chatbot fences its JSON, or puts a comment above it
_MAX_FIELDS = 50  # with more keys, an object is a dictionary in which "word" is one of the words
_RENAMED = (Role.WORD, Role.MEANING, Role.PHONETIC, Role.EXAMPLE)
_NAME_KEYS = ("name", "title", "text")  # of a word where no key says "word", and of a group of words


def read_json(text: str) -> list[Sheet]:
    """Each record is a row, however deep it lies, and each key a column."""
    try:
        found = _Records()
        for value in _values(text):
            found.gather(value, unit="", depth=0)
    except json.JSONDecodeError as error:
        raise UnreadableError(f"这个 JSON 文件在第 {error.lineno} 行损坏了。重新导出一份再发吧。") from error
    except RecursionError as error:
        raise UnreadableError(TOO_DEEP) from error
    keys = list(dict.fromkeys(key for record in found.records for key in record))[:MAX_COLUMNS]
    header = _header(keys)
    # Beside named words and meanings, ids and links would only be taken for more of them.
    keys = [key for key in keys if key in header] if Role.MEANING.value in header.values() else keys
    rows = Allowance().take(enumerate(([_cell(each.get(key)) for key in keys] for each in found.records), 1))
    units = dict(enumerate(found.units, 1)) if len(set(found.units)) > 1 else {}
    return [Sheet("", rows, header=[header.get(key, "") for key in keys] if header else [], units=units)]


class _Records:
    def __init__(self) -> None:
        self.records: list[JsonObject] = []
        self.units: list[str] = []

    def gather(self, value: Any, unit: str, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise UnreadableError(TOO_DEEP)
        if isinstance(value, list):
            self._gather_items(value, unit, depth)
        elif not isinstance(value, dict):
            self._add({"word": value}, unit)
        elif _is_record(value):
            self._add(value, unit)
        elif _is_keyed_by_ids(value):
            self._gather_items(list(value.values()), unit, depth)
        elif groups := {key: each for key, each in value.items() if _is_group(each)}:
            name = next((value[key] for key in ("unit", *_NAME_KEYS) if isinstance(value.get(key), str)), "")
            # An app's backup also holds its decks and its log.
            groups = {key: each for key, each in groups.items() if _holds_words(each)} or groups
            for key, group in groups.items():
                self.gather(group, name or (key if len(groups) > 1 else unit), depth + 1)
        else:  # each key is a word
            for word, details in value.items():
                self._add(
                    {"word": word} | (details if isinstance(details, dict) else {"meaning": details}), unit
                )

    def _gather_items(self, items: list[Any], unit: str, depth: int) -> None:
        """Among records, an object that lacks its word is one too."""
        lists_records = _are_alike(items) or any(
            isinstance(each, dict) and _is_record(each) for each in items
        )
        for each in items:
            if lists_records and isinstance(each, dict):
                self._add(each, unit)
            elif isinstance(each, list) and not _holds_records(each):
                self.gather({str(at): cell for at, cell in enumerate(each)}, unit, depth + 1)
            else:
                self.gather(each, unit, depth + 1)

    def _add(self, record: JsonObject, unit: str) -> None:
        self.records.append(record)
        self.units.append(storable(unit))


def _values(text: str) -> Iterator[Any]:
    """One, or one on each line."""
    decoder, end = json.JSONDecoder(), 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        value, end = decoder.raw_decode(text, space.end())
        yield value


def _is_record(value: JsonObject) -> bool:
    texts = [key for key, each in value.items() if isinstance(each, str)]
    if _names_word(value) or any(key.isdigit() for key in texts):
        return len(value) <= _MAX_FIELDS
    has_groups = any(_holds_records(each) and hint(key) is not Role.MEANING for key, each in value.items())
    return any(key in _NAME_KEYS for key in texts) and not has_groups and len(value) <= _MAX_FIELDS


def _is_keyed_by_ids(value: JsonObject) -> bool:
    records = [each for each in value.values() if isinstance(each, dict)]
    return any(map(_names_word, records)) or (bool(records) and all(map(str.isdigit, value)))


def _are_alike(items: list[Any]) -> bool:
    """Whatever their keys are called, objects that share them are records, unless they hold further lists."""
    if len(items) < 2 or not all(isinstance(each, dict) for each in items[:2]):
        return False
    return len(items[0].keys() & items[1].keys()) > 1 and not any(map(_is_group, items[0].values()))


def _names_word(value: JsonObject) -> bool:
    return any(isinstance(each, str) and hint(key) is Role.WORD for key, each in value.items())


def _holds_words(value: Any) -> bool:
    """Whether, at any depth, a record names its word."""
    if isinstance(value, dict):
        return _names_word(value) or any(map(_holds_words, value.values()))
    return isinstance(value, list) and any(map(_holds_words, value))


def _is_group(value: Any) -> bool:
    """Meanings with no word among them belong to the key that they stand under."""
    items = value if isinstance(value, list) else [value]
    keys = [key for each in items if isinstance(each, dict) for key in each]
    explains = any(hint(key) is Role.MEANING for key in keys) and not any(key in _NAME_KEYS for key in keys)
    return _holds_records(value) and (_holds_words(value) or not explains)


def _holds_records(value: Any) -> bool:
    if isinstance(value, dict):
        return any(_holds_records(each) or _holds_words(each) for each in value.values())
    return isinstance(value, list) and any(isinstance(each, dict | list) for each in value)


def _header(keys: list[str]) -> dict[str, str]:
    """The usual name of each key that has one. Nothing, if no key names the word."""
    roles = {key: role for key in keys if (role := hint(key) or hint(key.removesuffix("s")))}
    if Role.WORD not in roles.values():
        roles |= dict.fromkeys([key for key in _NAME_KEYS if key in keys][:1], Role.WORD)
    if Role.WORD not in roles.values():
        return {}
    return {key: role.value if role in _RENAMED else key for key, role in roles.items()}


def _cell(value: Any) -> str:
    """A list takes a line for each item, and a sense's part of speech goes before its text."""
    if isinstance(value, list):
        return "\n".join(filter(None, map(_cell, value)))
    if isinstance(value, dict):
        texts = [text for text in map(_cell, value.values()) if text and not text.isdigit()]
        parts = [clean_part_of_speech(text) for text in texts if is_part_of_speech(text)]
        return " ".join([*parts, "\n".join(text for text in texts if not is_part_of_speech(text))])
    return "" if value is None else storable(str(value)).strip()
