"""An update, cut down to what the conversation needs."""

from dataclasses import dataclass

from telegram import Chat, Message, Update

from vocab_owl.core.text import storable


@dataclass(frozen=True, slots=True)
class RemoteFile:
    file_id: str
    name: str
    size: int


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


def arrival_of(update: Update) -> Arrival | None:
    """None for what is ignored: groups, edits and the other kinds of update."""
    # update_id starts over after a silent week, so it is no key by itself.
    if (query := update.callback_query) and (
        query.message is None or query.message.chat.type == Chat.PRIVATE
    ):
        return Arrival(
            f"{update.update_id}:{query.from_user.id}:q{query.id}",
            str(query.from_user.id),
            pressed=storable(query.data or ""),
            query_id=query.id,
            message_id=query.message.message_id if query.message else None,
        )
    message = update.message
    if message is None or message.chat.type != Chat.PRIVATE:
        return None
    return Arrival(
        f"{update.update_id}:{message.chat.id}:m{message.message_id}",
        str(message.chat.id),
        text=message.text and storable(message.text),
        file=_file_of(message),
        album=message.media_group_id,
    )


def _file_of(message: Message) -> RemoteFile | None:
    if message.photo:
        largest = max(message.photo, key=lambda size: size.width * size.height)
        return RemoteFile(largest.file_id, "照片", largest.file_size or 0)
    if message.document and not message.animation:  # a GIF arrives as both
        document = message.document
        return RemoteFile(document.file_id, storable(document.file_name or "文件"), document.file_size or 0)
    return None
