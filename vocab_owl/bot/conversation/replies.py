"""What the owl says, whatever the transport."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

MAX_BUTTON_DATA_BYTES = 64


class Style(StrEnum):
    """The two noncharacters that enclose styled text. The transport escapes all the rest as plain text."""

    BOLD = "\ufdd0\ufdd1"
    SPOILER = "\ufdd2\ufdd3"  # hidden until it is tapped
    FOLDED = "\ufdd4\ufdd5"  # a block that opens when it is tapped

    def around(self, text: str) -> str:
        return text and f"{self[0]}{text}{self[1]}"


_MARKS = "".join(Style)
_ANY_MARK = re.compile(f"[{_MARKS}]")
# Innermost first, and with no stray mark inside, so that the transport's tags always nest.
_SPANS = {style: re.compile(f"{style[0]}([^{_MARKS}]*){style[1]}") for style in Style}


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str


ButtonRow = tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    is_picture: bool = False


@dataclass(frozen=True, slots=True)
class Speech:
    word: str
    ipa: str = ""
    sentence: str = ""  # said in place of the lone word
    slow: bool = False
    shared: bool = False  # the product's own text, so its recording may be kept for every learner


class PlaceInRound(StrEnum):
    """A reply's place in a round. The first two take over from the last question, whose buttons can go."""

    QUESTION = "question"
    CLOSING = "closing"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    rows: tuple[ButtonRow, ...] = ()
    replaces_pressed: bool = False  # it takes the place of the message whose button was pressed
    attachment: Attachment | None = None
    speech: Speech | None = None
    upcoming: tuple[Speech, ...] = ()  # what is likely to be spoken next, to be made ahead
    role: PlaceInRound = PlaceInRound.OTHER


class Remark(NamedTuple):
    """A part of a message, with the buttons that belong to it."""

    text: str = ""
    buttons: ButtonRow = ()


def bold(text: str) -> str:
    return Style.BOLD.around(text)


def styled(text: str, templates: Mapping[Style, str] | None = None) -> str:
    """`text` in the transport's own marks, such as "<b>{}</b>". A style with no template comes out plain."""
    for style, span in _SPANS.items():
        template = (templates or {}).get(style, "{}")
        text = span.sub(template.format(r"\1"), text)
    return _ANY_MARK.sub("", text)


def spoilers(text: str) -> list[str]:
    return re.findall(f"{Style.SPOILER[0]}(.*?){Style.SPOILER[1]}", text, re.DOTALL)


def go(label: str, command: str) -> Button:
    """A button that runs a command, such as "quiz" or "words known"."""
    return Button(label, f"go:{command}")


def in_rows(buttons: Sequence[Button], width: int) -> tuple[ButtonRow, ...]:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))


def page_turners(action: str, page: int, pages: int) -> ButtonRow:
    turners = [Button("‹ 上一页", f"{action}:{page - 1}")] if page > 0 else []
    return (*turners, Button("下一页 ›", f"{action}:{page + 1}")) if page + 1 < pages else tuple(turners)


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)
