"""What the owl says, whatever the transport."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

# Bold is marked by two noncharacters. Everything else is plain text, which the transport escapes,
# so no wording can forget to.
_BOLD_ON, _BOLD_OFF = "\ufdd0", "\ufdd1"
_BOLD = re.compile(f"{_BOLD_ON}([^{_BOLD_ON}{_BOLD_OFF}]*){_BOLD_OFF}")
BUTTON_DATA_BYTES = 64


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str


Row = tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    is_picture: bool = False


@dataclass(frozen=True, slots=True)
class Speech:
    word: str
    ipa: str = ""


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    rows: tuple[Row, ...] = ()
    replaces_pressed: bool = False  # it takes the place of the message whose button was pressed
    attachment: Attachment | None = None
    speech: Speech | None = None


def bold(text: str) -> str:
    return f"{_BOLD_ON}{text}{_BOLD_OFF}"


def styled(text: str, before: str = "", after: str = "") -> str:
    """`text` with the transport's own marks around what is bold."""
    marked = _BOLD.sub(lambda match: before + match[1] + after, text)
    return marked.replace(_BOLD_ON, "").replace(_BOLD_OFF, "")


def go(label: str, command: str) -> Button:
    """A button that runs a command, such as "quiz" or "words known"."""
    return Button(label, f"go:{command}")


def in_rows(buttons: Sequence[Button], width: int) -> tuple[Row, ...]:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))


def page_turners(action: str, page: int, pages: int) -> Row:
    turners = [Button("‹ 上一页", f"{action}:{page - 1}")] if page > 0 else []
    return (*turners, Button("下一页 ›", f"{action}:{page + 1}")) if page + 1 < pages else tuple(turners)


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)
