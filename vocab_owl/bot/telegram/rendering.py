"""A reply as messages that Telegram accepts."""

from dataclasses import dataclass
from html import escape

from vocab_owl.bot.conversation.replies import ButtonRow, PlaceInRound, Reply, Speech, Style, styled

MAX_TEXT_LENGTH = 4096
MAX_CAPTION_LENGTH = 1024
_TAGS = {
    Style.BOLD: "<b>{}</b>",
    Style.SPOILER: "<tg-spoiler>{}</tg-spoiler>",
    Style.FOLDED: "<blockquote expandable>{}</blockquote>",
}


@dataclass(frozen=True, slots=True)
class Message:
    """It is stored as JSON in the outbox, so a new field needs a default."""

    html: str
    rows: tuple[ButtonRow, ...] = ()
    replaces: int | None = None
    file_name: str | None = None
    is_picture: bool = False
    speech: Speech | None = None
    upcoming: tuple[Speech, ...] = ()
    role: PlaceInRound = PlaceInRound.OTHER


def render(reply: Reply, pressed_message: int | None = None) -> list[Message]:
    """Long text is split between lines; buttons and media go with the last part."""
    attachment = reply.attachment
    *first, last = map(
        _html, _split(reply.text, MAX_CAPTION_LENGTH if attachment or reply.speech else MAX_TEXT_LENGTH)
    )
    return [
        *map(Message, first),
        Message(
            last,
            reply.rows,
            replaces=pressed_message if reply.replaces_pressed and not first else None,
            file_name=attachment.name if attachment else None,
            is_picture=bool(attachment and attachment.is_picture),
            speech=reply.speech,
            upcoming=reply.upcoming,
            role=reply.role,
        ),
    ]


def _html(text: str) -> str:
    return styled(escape(text, quote=False), _TAGS)


def _split(text: str, limit: int) -> list[str]:
    parts = []
    while utf16_length(text) > limit:
        head = text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", errors="ignore")
        cut = next((at for at in (head.rfind("\n\n"), head.rfind("\n")) if at > len(head) // 2), len(head))
        parts.append(text[:cut])
        text = text[cut:].lstrip("\n")
    return [part for part in (*parts, text) if part.strip()] or [""]


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
