"""The Bot API calls for one message."""

from contextlib import suppress
from typing import Any, NamedTuple

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram import Message as SentMessage
from telegram.constants import ParseMode
from telegram.error import BadRequest, TelegramError

from vocab_owl.bot.conversation.replies import PlaceInRound
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.telegram.pacing import Pacer
from vocab_owl.bot.telegram.rendering import Message
from vocab_owl.bot.telegram.tasks import Background
from vocab_owl.bot.telegram.voices import Voices

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Shown(NamedTuple):
    message_id: int
    is_text: bool  # Telegram edits text only into text


class Sender:
    def __init__(self, bot: Bot, dialogue: Dialogue, pacer: Pacer) -> None:
        self._bot, self._pacer, self._voices = bot, pacer, Voices(bot, dialogue)
        self._questions: dict[int, Shown] = {}  # each chat's latest
        self._afterwards = Background()

    async def send(self, chat_id: int, message: Message, attachment: bytes | None) -> None:
        shown = await self._show(chat_id, message, attachment)
        for speech in message.upcoming:
            self._afterwards.start(self._voices.make_ahead(speech))
        if message.role is PlaceInRound.OTHER:
            return
        earlier = self._questions.pop(chat_id, None)
        if message.role is PlaceInRound.QUESTION:
            self._questions[chat_id] = shown
        if earlier and earlier.message_id != shown.message_id and self._pacer.take_spare_slot(str(chat_id)):
            self._afterwards.start(self._remove_buttons(chat_id, earlier.message_id))

    async def stop(self) -> None:
        await self._afterwards.stop()

    async def _show(self, chat_id: int, message: Message, attachment: bytes | None) -> Shown:
        rows = [
            [InlineKeyboardButton(button.label, callback_data=button.data) for button in row]
            for row in message.rows
        ]
        options: dict[str, Any] = {
            "chat_id": chat_id,
            "parse_mode": ParseMode.HTML,
            "reply_markup": InlineKeyboardMarkup(rows) if rows else None,
        }
        if message.speech:
            sent = await self._voices.send(message.speech, message.html, options)
        elif attachment:
            sent = await self._send_file(message, attachment, options)
        else:
            options |= {"text": message.html, "link_preview_options": _NO_PREVIEW}
            if message.replaces and await self._edit(chat_id, message.replaces, options):
                return Shown(message.replaces, is_text=True)
            sent = await self._bot.send_message(**options)
        return Shown(sent.message_id, is_text=not (message.speech or attachment))

    async def _send_file(self, message: Message, data: bytes, options: dict[str, Any]) -> SentMessage:
        options = {"filename": message.file_name, "caption": message.html, **options}
        if message.is_picture:
            return await self._bot.send_photo(photo=data, **options)
        if (message.file_name or "").endswith(".mp3"):  # so that it plays in the chat
            return await self._bot.send_audio(audio=data, **options)
        return await self._bot.send_document(document=data, **options)

    async def _edit(self, chat_id: int, message_id: int, options: dict[str, Any]) -> bool:
        """False if the message is gone or is not text, and a new one must do."""
        if self._questions.get(chat_id) == Shown(message_id, is_text=False):
            return False
        try:
            await self._bot.edit_message_text(message_id=message_id, **options)
        except BadRequest as error:
            return "not modified" in error.message.lower()
        return True

    async def _remove_buttons(self, chat_id: int, message_id: int) -> None:
        with suppress(TelegramError):  # a button that stays only gets a notice
            await self._bot.edit_message_reply_markup(chat_id, message_id)
