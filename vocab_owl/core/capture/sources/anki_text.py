"""The `#key:value` lines with which an Anki export describes itself."""

import re
from dataclasses import dataclass

_DIRECTIVE = re.compile(
    r"#(separator|html|columns|if matches|(?:guid|notetype|deck|tags)(?: column)?):(.*)\n"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


@dataclass(frozen=True, slots=True)
class Directives:
    lines: int
    delimiter: str | None
    bookkeeping: frozenset[int]  # the columns, from 0, that hold no field of the note


def read_directives(text: str) -> Directives:
    values, lines, end = {}, 0, 0
    while found := _DIRECTIVE.match(text, end):
        values[found[1]], lines, end = found[2].strip(" "), lines + 1, found.end()
    separator = values.get("separator", "").lower()
    columns = (value.strip() for key, value in values.items() if key.endswith(" column"))
    return Directives(
        lines,
        separator if separator in _SEPARATORS.values() else _SEPARATORS.get(separator),
        frozenset(int(column) - 1 for column in columns if re.fullmatch("[0-9]{1,4}", column)),
    )
