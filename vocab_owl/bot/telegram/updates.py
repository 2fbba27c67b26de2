"""An update, cut down to what the conversation needs. An oddity in any other field does no harm."""

import logging
from dataclasses import dataclass
from mimetypes import guess_type

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from telegram.constants import ChatType, UpdateType

from vocab_owl.core.text import storable

WANTED_UPDATES = (UpdateType.MESSAGE, UpdateType.CALLBACK_QUERY)
# What a person can send. A message with none of these is Telegram's own note of a pin, a timer or the like.
_CONTENT = frozenset(
    "text caption photo document animation audio checklist contact dice game live_photo location "  # noqa: SIM905
    "paid_media poll rich_message sticker story venue video video_note voice".split()
)

log = logging.getLogger(__name__)


PHOTO_NAME = "照片"


@dataclass(frozen=True, slots=True)
class RemoteFile:
    file_id: str
    name: str
    size: int
    caption: str = ""

    @property
    def seems_a_picture(self) -> bool:
        return self.name == PHOTO_NAME or (guess_type(self.name)[0] or "").startswith("image/")


@dataclass(frozen=True, slots=True)
class Arrival:
    """It is stored as JSON in the inbox, so a new field needs a default."""

    key: str
    learner_id: str
    text: str | None = None
    pressed: str | None = None
    query_id: str | None = None
    message_id: int | None = None  # of the message whose button was pressed
    file: RemoteFile | None = None
    album: str | None = None
    sent_at: int = 0  # Unix time
    is_voice: bool = False


class _Party(BaseModel):
    id: int
    type: str = ChatType.PRIVATE


class _File(BaseModel):
    file_id: str
    file_name: str = "文件"
    file_size: int = 0
    width: int = 0
    height: int = 0


class _Message(BaseModel):
    model_config = ConfigDict(extra="allow")

    message_id: int
    chat: _Party
    date: int = 0
    text: str | None = None
    caption: str | None = None
    photo: list[_File] = []
    document: _File | None = None
    animation: object = None
    media_group_id: str | None = None


class _Query(BaseModel):
    id: str
    sender: _Party = Field(alias="from")
    data: str = ""
    message: _Message | None = None


class _Update(BaseModel):
    update_id: int
    message: _Message | None = None
    callback_query: _Query | None = None


def arrival_of(raw: object) -> Arrival | None:
    """None for what is ignored: groups, edits, pins and the other kinds of update."""
    try:
        update = _Update.model_validate(raw)
    except ValidationError as error:
        log.warning("Skipped an update that is malformed at %s.", error.errors()[0]["loc"])
        return None
    # update_id starts over after a silent week, so it is no key by itself.
    query, message = update.callback_query, update.message
    if query and (query.message is None or query.message.chat.type == ChatType.PRIVATE):
        return Arrival(
            f"{update.update_id}:{query.sender.id}:q{query.id}",
            str(query.sender.id),
            pressed=storable(query.data),
            query_id=query.id,
            message_id=query.message.message_id if query.message else None,
        )
    if message is None or message.chat.type != ChatType.PRIVATE or not _CONTENT & message.model_fields_set:
        return None
    file = _file_of(message)
    return Arrival(
        f"{update.update_id}:{message.chat.id}:m{message.message_id}",
        str(message.chat.id),
        text=None if file else storable(message.text or message.caption or "") or None,
        file=file,
        album=message.media_group_id,
        sent_at=message.date,
        is_voice="voice" in message.model_fields_set,
    )


def _file_of(message: _Message) -> RemoteFile | None:
    caption = storable(message.caption or "")
    if message.photo:
        largest = max(message.photo, key=lambda size: size.width * size.height)
        return RemoteFile(largest.file_id, PHOTO_NAME, largest.file_size, caption)
    if (document := message.document) and not message.animation:  # a GIF arrives as both
        return RemoteFile(document.file_id, storable(document.file_name), document.file_size, caption)
    return None
