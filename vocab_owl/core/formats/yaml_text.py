"""YAML in which words such as "null" and "no" stay words, whoever reads it."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

import yaml

from vocab_owl.core.formats.handwritten import NULLS
from vocab_owl.core.text import storable

_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9_ -]*[A-Za-z0-9_-]")
_KEYWORDS = {"null", "true", "false", "yes", "no", "on", "off"}
_COMMENT = re.compile(r"(?<!\S)#.*")


def load(text: str) -> Any:
    """Every scalar is loaded as text, without the control characters that an escape can write."""
    return yaml.load(text, Loader=_Loader)


def dump(data: object) -> str:
    return yaml.dump(
        data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200
    )


def dump_rows(rows: Iterable[Mapping[str, str | int | date]]) -> str:
    """A line a row. PyYAML takes ten times as long, and thousands are written under the database's lock."""
    lines = (", ".join([f"{key}: {_scalar(value)}" for key, value in row.items()]) for row in rows)
    return "".join(f"- {{{line}}}\n" for line in lines) or "[]\n"


def statements(text: str) -> set[tuple[str, ...]]:
    """Each comment, and each value with its keys and its row's word. Order and layout do not count."""
    found: set[tuple[str, ...]] = {(comment.rstrip(),) for comment in _COMMENT.findall(text)}
    waiting: list[tuple[tuple[str, ...], Any]] = [((), load(text))]
    visited = set()  # aliases can repeat a collection any number of times
    while waiting:
        path, node = waiting.pop()
        if isinstance(node, str):
            if node not in NULLS:
                found.add((*path, node.lower().lstrip("0")))
        elif node and id(node) not in visited:
            visited.add(id(node))
            if isinstance(node, list):
                waiting += [(path, item) for item in node]
            else:
                row = (*path, word.lower()) if isinstance(word := node.get("word"), str) else path
                waiting += [(path if key == "word" else (*row, key), value) for key, value in node.items()]
    return found


def _scalar(value: str | int | date) -> str:
    if isinstance(value, str):
        if _is_plain(value):
            return value
        if value.isprintable():
            return "'" + value.replace("'", "''") + "'"
        return yaml.safe_dump(value, default_style='"', width=2**30).rstrip()
    return f"'{value}'" if isinstance(value, date) else str(value).lower()


def _is_plain(text: str) -> bool:
    # PyYAML quotes only what YAML 1.1 would misread; a YAML 1.2 reader also misreads the likes of 1e3.
    return _PLAIN.fullmatch(text) is not None and text.lower() not in _KEYWORDS


class _Loader(yaml.CBaseLoader):
    def construct_scalar(self, node: Any) -> str:
        return storable(node.value)


class _Dumper(yaml.CSafeDumper):
    pass


def _quote_unless_plain(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=None if _is_plain(text) else "'")


_Dumper.add_representer(str, _quote_unless_plain)
